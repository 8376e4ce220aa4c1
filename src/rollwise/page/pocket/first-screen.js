// What can be shown before Python has started: the home page, the table that was left, and the help.

/** @import { Home, View } from "../net/types.js" */

import { addressOf, here, ROOT } from "../lib/address.js";
import { recall, remember } from "../lib/storage.js";
import { BUILD } from "./build.js";
import { checksum } from "./checksum.js";
import { published } from "./published.js";

const [TABLE, HOME] = ["screen", "home"].map((name) => `${name} ${ROOT.pathname}`);
const DAY_MS = 24 * 3600 * 1000;

/** The table that was drawn before Python could say how it stands. @type {View | undefined} */
let guess;

/** The page's: English, if its catalogue did not come. */
const language = () => document.documentElement.lang;

/** @param {unknown} content */
const sumOf = (content) =>
  checksum(new TextEncoder().encode(JSON.stringify([BUILD.name, language(), content])));

/** @param {string} key @param {object} content */
function note(key, content) {
  remember(key, { ...content, sum: sumOf(content) });
}

/** Nothing if it is damaged, or is another build's or language's. @param {string} key */
function noted(key) {
  const { sum, ...content } = recall(key) ?? {};
  return sum === sumOf(content) ? content : {};
}

/** An app that is opened from its icon goes back to the table that was left in play. */
export function returnToTable() {
  const view = recall(TABLE)?.view;
  if (location.hash || !view?.id || view.finished) return;
  history.replaceState(null, "", addressOf("/"));
  history.pushState(null, "", addressOf(`/games/${view.id}`));
}

/** @param {string} name @param {Record<string, unknown>} given @returns {Promise<unknown>} */
export async function earlyAnswer(name, given) {
  if (name === "view_game") {
    const { view } = noted(TABLE);
    guess = view?.id === given.id ? view : undefined;
    return guess;
  }
  if (name === "home" && !given.more) {
    const { home, day } = noted(HOME);
    if (home)
      return onAnotherDay(home, (Date.parse(String(given.day ?? day)) - Date.parse(day)) / DAY_MS);
    const isNew = [HOME, TABLE].every((key) => !recall(key));
    return isNew ? published("home") : undefined;
  }
  return name === "rules_help" ? published(`help-${given.game}`) : undefined;
}

/** Nobody has played a new day's dice, and only yesterday's game keeps a streak alive.
 * @param {Home} home @param {number} later in days @returns {Home} */
function onAnotherDay(home, later) {
  if (!later) return home;
  const daily = home.daily.map(({ streak, games, ...player }) => ({
    ...player,
    streak: later === 1 && games.some(({ total }) => total !== null) ? streak : 0,
    games: games.map((game) => ({ ...game, total: null, unfinished: false })),
  }));
  return { ...home, daily };
}

/** Whether what was drawn early is further on than the game is, as after it was put back.
 * @param {View} view */
export function wasGuessedWrong(view) {
  const isWrong = guess?.id === view.id && guess.version > view.version;
  if (guess?.id === view.id) guess = undefined;
  return isWrong;
}

/** @param {View} view */
export function noteTable(view) {
  if (here().path === `/games/${view.id}`) note(TABLE, { view });
}

export function forgetTable() {
  note(TABLE, {});
}

export function isAtPlay() {
  return here().path.startsWith("/games/") && recall(TABLE)?.view?.finished === false;
}

/** @param {Home} home @param {unknown} day */
export function noteHome(home, day) {
  note(HOME, { home, day });
  if (here().path === "/") forgetTable();
}
