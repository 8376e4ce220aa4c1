// Opens the dialogs whose code is fetched on demand.

/** @import { Game } from "./game.js" */
/** @import { Entrant, Offer, Rules, View } from "./types.js" */

import { report } from "./api.js";
import { fetchPart } from "./parts.js";

let opening = false;

/** A second press while the code is on its way opens nothing.
 * @template T @param {Parameters<typeof fetchPart>[0]} part @param {() => Promise<T>} code
 * @param {(module: T) => unknown} open */
async function opens(part, code, open) {
  if (opening) return;
  opening = true;
  try {
    await open(await fetchPart(part, code));
  } catch (error) {
    report(error);
  } finally {
    opening = false;
  }
}

/** @param {string} owner `games/ID` or `rules/KEY` @param {Game} [game] */
export const showHelp = (owner, game) =>
  opens(
    "dialogs",
    () => import("./help.js"),
    ({ openHelp }) => openHelp(owner, game),
  );

/** @param {Rules} rules @param {Entrant[]} seated @param {{untouched?: View, real?: boolean}} more */
export const showSeating = (rules, seated, more = {}) =>
  opens(
    "dialogs",
    () => import("./seating.js"),
    ({ openSeating }) => openSeating(rules, seated, more),
  );

/** @param {Offer} offer @param {() => void} changed */
export const showHouseRules = (offer, changed) =>
  opens(
    "dialogs",
    () => import("./house-rules.js"),
    ({ openHouseRules }) => openHouseRules(offer, changed),
  );

/** @param {Game} game */
export const showRoster = (game) =>
  opens(
    "company",
    () => import("./roster.js"),
    ({ openRoster }) => openRoster(game),
  );

/** @param {Rules} rules @param {Entrant[]} seated @param {string} [replaces] */
export const showInvite = (rules, seated, replaces) =>
  opens(
    "company",
    () => import("./invite.js"),
    ({ openInvite }) => openInvite(rules, seated, replaces),
  );

/** @param {number} most @param {number} seated */
export function seatingLabel(most, seated) {
  if (most === 1) return "Change player";
  return seated === 1 ? "Add players" : "Change players";
}
