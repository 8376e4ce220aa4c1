// When Rollwise cannot start: why, another try, and the games as a file. It needs no Python, and
// the service worker has it and all that it imports within itself, where nothing can clear them.

import { confirmed } from "../lib/dialog.js";
import { closeDialogs } from "../lib/dialog-history.js";
import { find, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { loadLanguage, say } from "../lib/messages.js";
import { backupName, saveFile } from "../lib/saving.js";
import { empty, HOME, read, soundest } from "./pieces.js";
import { reloadOnce } from "./reloading.js";
import { updateAtOnce } from "./updates.js";

/** Each trouble's heading, and what it means. */
const words = () => ({
  download: [
    say("Rollwise could not be loaded"),
    say("Part of it is not on this device. Go online, and it will carry on by itself."),
  ],
  failed: [
    say("Rollwise could not start"),
    say("Closing other apps or restarting this device may help."),
  ],
  refused: [
    say("This browser will not let Rollwise store your games"),
    say("Allow this site to keep data, or leave private browsing."),
  ],
  lost: [
    say("Rollwise cannot reach its storage"),
    say("Earlier moves are safe. If trying again does not help, close Rollwise and open it again."),
  ],
  newer: [
    say("Your games are from a newer Rollwise"),
    say("They were left as they are. Go online, and Rollwise will update itself."),
  ],
  damaged: [
    say("The games on this device are damaged"),
    say(
      "They were left as they are. Save them first. Then start afresh, and restore a backup under History.",
    ),
  ],
});
const RETRY_MS = 2000;

/** @typedef {keyof ReturnType<typeof words>} Trouble */

const screen = find(document, "#trouble");
/** `saving` is how the last try at saving the games went.
 * @type {{trouble?: Trouble, hasGames?: boolean, saving?: "saved" | "unreadable"}} */
let state = {};
let isPageBroken = false;

/** @returns {Promise<BlobPart[] | undefined>} */
async function storedDatabase() {
  const games = await read("games").catch(() => undefined);
  const folder = await soundest(games).catch(() => games?.folder);
  return folder?.get(`${HOME}/rollwise.db`)?.map(({ bytes }) => bytes);
}

function draw() {
  const { trouble, hasGames, saving } = state;
  screen.hidden = !trouble;
  if (!trouble) return;
  const isDamaged = trouble === "damaged";
  const [heading, why] = words()[trouble];
  write(screen, "h1", heading);
  write(screen, ".why", why);
  for (const way of screen.querySelectorAll("button")) {
    const isMain = way.matches(isDamaged ? ".save" : ".again");
    way.classList.toggle("primary", isMain);
    way.classList.toggle("plain", !isMain);
  }
  find(screen, ".save").hidden = !hasGames;
  find(screen, ".afresh").hidden = !(isDamaged && saving);
  const outcomes = {
    saved: isDamaged
      ? ""
      : say("Keep that file. Any Rollwise can read it: choose History, and then Restore."),
    unreadable: say("Your games could not be read."),
  };
  write(screen, ".outcome", saving ? outcomes[saving] : "");
}

/** @param {typeof state} changes */
function change(changes) {
  state = { ...state, ...changes };
  draw();
}

/** @param {Trouble} trouble */
export async function showTrouble(trouble) {
  updateAtOnce(); // a newer build may be the cure, or be all that the host still has
  if (trouble === state.trouble || (state.trouble && isPageBroken)) return;
  closeDialogs();
  change({ trouble, saving: undefined });
  find(screen, "h1").focus();
  change({ hasGames: Boolean(await storedDatabase()) });
}

export function hideTrouble() {
  if (!isPageBroken) change({ trouble: undefined });
}

async function saveGames() {
  const pieces = await storedDatabase();
  if (pieces) saveFile(pieces, backupName());
  change({ saving: pieces ? "saved" : "unreadable" });
}

async function startAfresh() {
  const isWanted = await confirmed({
    title: say("Start afresh?"),
    text: say("The damaged games will be removed from this device. The file that you saved stays."),
    yes: say("Start afresh"),
    no: say("Cancel"),
  });
  if (!isWanted) return;
  await Promise.allSettled([empty("games"), empty("copy")]);
  history.replaceState(null, "", "#/");
  location.reload();
}

/** A browser asks for a script or a stylesheet only once, so only a reload can mend the page. */
function breakPage() {
  if (isPageBroken) return;
  showTrouble("download");
  isPageBroken = true;
  reloadWhenWhole();
}

async function reloadWhenWhole() {
  /** @type {NodeListOf<HTMLLinkElement>} */
  const links = document.querySelectorAll("link[rel=stylesheet], link[rel=modulepreload]");
  let wasMissing = false;
  for (const { href } of links) {
    while (!(await fetch(href).catch(() => undefined))?.ok) {
      wasMissing = true;
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
  if (wasMissing) location.reload();
  else reloadOnce(false); // nothing was seen to change, so this must not loop
}

/** @param {HTMLLinkElement} link */
function hasRules({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}

loadLanguage().then(draw); // trouble does not wait for it, as the network may be the trouble
find(screen, ".save").addEventListener("click", once(saveGames));
find(screen, ".afresh").addEventListener("click", once(startAfresh));
find(screen, ".again").addEventListener("click", () => location.reload());
find(document, "script[src$='/main.js']").addEventListener("error", breakPage);
addEventListener("load", () => {
  const links = document.querySelectorAll("link[rel=stylesheet]:not([data-later])");
  if (![...links].every((link) => hasRules(/** @type {HTMLLinkElement} */ (link)))) breakPage();
});
