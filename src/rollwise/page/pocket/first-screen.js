// What can be shown before Python has started: the screen that was last open, and the help.

/** @import { View } from "../net/types.js" */

import { addressOf, here, ROOT } from "../lib/address.js";
import { recall, remember } from "../lib/storage.js";
import { BUILD } from "./build.js";

const KEY = `screen ${ROOT.pathname}`;

/** An app that is opened from its icon goes back to the table that was left in play. */
export function returnToTable() {
  const view = recall("localStorage", KEY)?.view;
  if (location.hash || !view || view.finished) return;
  history.replaceState(null, "", addressOf("/"));
  history.pushState(null, "", addressOf(`/games/${view.id}`));
}

/** @param {string} name @param {Record<string, unknown>} given @returns {Promise<unknown>} */
export async function earlyAnswer(name, given) {
  const last = recall("localStorage", KEY);
  const own = last?.build === BUILD.name ? last : {};
  if (name === "view_game") return own.view?.id === given.id ? own.view : undefined;
  if (name === "home" && !given.more) return last ? own.home : published("home");
  return name === "rules_help" ? published(`help-${given.game}`) : undefined;
}

/** @param {{home: unknown} | {view: View} | {}} screen */
export function noteScreen(screen) {
  if ("view" in screen && here().path !== `/games/${screen.view.id}`) return;
  if ("home" in screen && here().path !== "/") return;
  remember("localStorage", KEY, { build: BUILD.name, ...screen });
}

/** What `make site` got from a new host. @param {string} name */
async function published(name) {
  const response = await fetch(new URL(`../answers/${name}.json`, import.meta.url)).catch(
    () => null,
  );
  return response?.ok ? response.json() : undefined;
}
