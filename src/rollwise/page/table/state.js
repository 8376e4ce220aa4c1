// All that the table is drawn from. Each feature keeps its own part up to date, and asks for a redraw.

/** @import { Ending, Hint, Meter } from "../net/types.js" */
/** @import { Game } from "./game.js" */

import { settings } from "../coach/settings.js";
import { recall } from "../lib/storage.js";
import { isMuted } from "./sound.js";

/** Kept here too, for a browser that stores nothing. @type {Set<string>} */
const learnt = new Set(recall("learnt"));

/** @typedef {ReturnType<typeof newState>} TableState */

/** @param {Game} game */
export function newState(game) {
  return {
    game,
    settings,
    /** The hint that is open. It is "warming" until the coach is ready. */
    hint: /** @type {Hint | "warming" | null} */ (null),
    meter: /** @type {Meter | null} */ (null),
    /** What the coach says of a finished game. */
    ending: /** @type {Ending | null} */ (null),
    /** In a match: the column that the player chose to compare theirs with. */
    compared: 0,
    /** A seat whose sheet is being looked at out of its turn. */
    peek: /** @type {number | null} */ (null),
    /** A seat that has just scored, and is shown long enough to see that. */
    glance: /** @type {number | null} */ (null),
    /** Until a computer's roll ends the chance to undo. */
    undoSeconds: 0,
    /** The steps of a first game that need no more prompting. */
    learnt,
    muted: isMuted(),
    /** With real dice: whether each roll is entered, or only a turn's last. */
    everyRoll: recall("every-roll") === true,
  };
}
