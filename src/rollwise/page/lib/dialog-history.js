// Each open dialog has an entry in the browser's history, so that Back closes it.

import { within } from "./patience.js";

const RETURN_SECONDS = 3;

/** @returns {HTMLDialogElement[]} from the lowest up */
const openDialogs = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);
/** How many dialogs the present entry stands for. @returns {number} */
const depth = () => history.state?.dialogs ?? 0;

/** Set while the browser is going back over entries. @type {Promise<void> | undefined} */
let returning;
let arrive = () => {};
/** @type {(wasForDialogs: boolean) => void} */
let tell = () => {};

/** Told after each step back or forward. @param {typeof tell} listener */
export function onTravel(listener) {
  tell = listener;
}

/** Adds entries, or goes back over them, until there is one for each open dialog. */
export async function matchHistory() {
  const { length } = openDialogs();
  if (!returning && depth() > length) returning = goBack(depth() - length);
  if (returning) return returning;
  while (depth() < length) history.pushState({ ...history.state, dialogs: depth() + 1 }, "");
}

/** @param {number} steps */
async function goBack(steps) {
  const arrival = new Promise((resolve) => {
    arrive = () => resolve(null);
  });
  history.go(-steps);
  // A browser may have dropped the earlier entries, and then says nothing.
  await within(RETURN_SECONDS, arrival).catch(() =>
    history.replaceState({ ...history.state, dialogs: 0 }, ""),
  );
  returning = undefined;
  await matchHistory();
}

/** Resolves once the history is back at the screen's own entry. */
export async function closeDialogs() {
  do {
    for (const dialog of openDialogs()) dialog.close();
    await matchHistory();
  } while (openDialogs().length);
}

addEventListener("popstate", async () => {
  const wasForDialogs = Boolean(returning) || depth() !== openDialogs().length;
  if (returning) arrive();
  else for (const dialog of openDialogs().slice(depth()).reverse()) dialog.close();
  await matchHistory(); // Forward may have reached the entry of a dialog that is gone
  tell(wasForDialogs);
});
