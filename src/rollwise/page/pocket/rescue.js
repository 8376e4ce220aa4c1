// When Rollwise cannot start: why, another try, and the games as a file. It needs no Python, and
// the service worker has it and all that it imports within itself, where nothing can clear them.

import { confirmed } from "../lib/dialog.js";
import { find, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { backupName, saveFile } from "../lib/saving.js";
import { empty, HOME, read, soundest } from "./pieces.js";
import { reloadOnce } from "./reloading.js";
import { updateAtOnce } from "./updates.js";

/** Each trouble's heading, and what it means. */
const WORDS = {
  download: [
    "Rollwise could not be loaded",
    "Part of it is not on this device. Go online, and it will carry on by itself.",
  ],
  failed: ["Rollwise could not start", "Closing other apps or restarting this device may help."],
  refused: [
    "This browser will not let Rollwise store your games",
    "Allow this site to keep data, or leave private browsing.",
  ],
  lost: [
    "Rollwise cannot reach its storage",
    "Earlier moves are safe. If trying again does not help, close Rollwise and open it again.",
  ],
  newer: [
    "Your games are from a newer Rollwise",
    "They were left as they are. Go online, and Rollwise will update itself.",
  ],
  damaged: [
    "The games on this device are damaged",
    "They were left as they are. Save them first. Then start afresh, and restore a backup under History.",
  ],
};
const SAVED = "Keep that file. Any Rollwise can read it: choose History, and then Restore.";
const RETRY_MS = 2000;

/** @typedef {keyof typeof WORDS} Trouble */

const screen = find(document, "#trouble");
/** @type {Trouble | undefined} */
let shown;
let isPageBroken = false;

/** @returns {Promise<BlobPart[] | undefined>} */
async function storedDatabase() {
  const games = await read("games").catch(() => undefined);
  const folder = await soundest(games).catch(() => games?.folder);
  return folder?.get(`${HOME}/rollwise.db`)?.map(({ bytes }) => bytes);
}

/** @param {Trouble} trouble */
export async function showTrouble(trouble) {
  updateAtOnce(); // a newer build may be the cure, or be all that the host still has
  if (trouble === shown || (shown && isPageBroken)) return;
  shown = trouble;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  screen.hidden = false;
  find(screen, ".afresh").hidden = true;
  const main = trouble === "damaged" ? ".save" : ".again";
  for (const way of screen.querySelectorAll("button")) {
    way.classList.toggle("primary", way.matches(main));
    way.classList.toggle("plain", !way.matches(main));
  }
  write(screen, ".why", WORDS[trouble][1]);
  write(screen, "h1", WORDS[trouble][0]).focus();
  find(screen, ".save").hidden = !(await storedDatabase());
}

export function hideTrouble() {
  if (isPageBroken) return;
  shown = undefined;
  screen.hidden = true;
}

async function saveGames() {
  const pieces = await storedDatabase();
  if (pieces) saveFile(pieces, backupName());
  const isDamaged = shown === "damaged";
  write(screen, ".outcome", pieces ? (isDamaged ? "" : SAVED) : "Your games could not be read.");
  find(screen, ".afresh").hidden = !isDamaged;
}

async function startAfresh() {
  const text = "The damaged games will be removed from this device. The file that you saved stays.";
  if (!(await confirmed({ title: "Start afresh?", text, yes: "Start afresh", no: "Cancel" })))
    return;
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

find(screen, ".save").addEventListener("click", once(saveGames));
find(screen, ".afresh").addEventListener("click", once(startAfresh));
find(screen, ".again").addEventListener("click", () => location.reload());
find(document, "script[src$='/main.js']").addEventListener("error", breakPage);
addEventListener("load", () => {
  const links = document.querySelectorAll("link[rel=stylesheet]:not([data-later])");
  if (![...links].every((link) => hasRules(/** @type {HTMLLinkElement} */ (link)))) breakPage();
});
