// A browser may clear the storage of a site that is not installed. So ask it not to, and say so once.

/** @import { View } from "../net/types.js" */

import { here } from "../lib/address.js";
import { choose } from "../lib/dialog.js";
import { say } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";

const GAMES_BEFORE_SUGGESTING = 3;

let hasAsked = false;
/** @type {any} */
let installation;

/** @param {View} view after a move that was saved */
export function noteMove({ id, finished }) {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
  if (!finished) return;
  const ids = new Set(recall("finished")).add(id);
  remember("finished", [...ids].slice(-GAMES_BEFORE_SUGGESTING));
}

async function suggest() {
  const isDue = recall("finished")?.length >= GAMES_BEFORE_SUGGESTING;
  const isApp = matchMedia("(display-mode: standalone)").matches;
  if (!isDue || isApp || here().path !== "/" || recall("suggested")) return;
  remember("suggested", true);
  const why = say(
    "Your games are stored in this browser, which may clear them if you stay away for a while. Add Rollwise to your home screen from the browser’s Share or main menu, or keep a backup. On an iPhone the home screen app starts empty, so back up here and restore there.",
  );
  const answers = {
    later: say("Not now"),
    // Translators: a button that leads to saving the games as a file.
    back: say("Back up"),
    ...(installation && { install: say("Install") }),
  };
  const choice = await choose(say("Keep your games safe"), why, answers, "later");
  if (choice === "back") go("/files?back-up");
  if (choice === "install") installation.prompt();
}

addEventListener("beforeinstallprompt", (event) => {
  installation = event;
});
addEventListener("screen", suggest);
