// A decision of a review, set as a puzzle.

/** @import { MomentView as Moment, RulesView } from "../net/types.js" */

import { say } from "../lib/messages.js";
import { call } from "../net/transport.js";
import { answers } from "../net/working.js";
import { Puzzle } from "./puzzle.js";

/** @param {{id: string, seat: number, place: number, player: string}} whose @param {RulesView} rules
 * @param {Moment} moment @param {{label: string, go: () => void}} onward @param {AbortSignal} signal */
export function setSecondTry({ player, ...which }, rules, moment, onward, signal) {
  const open = rules.categories.map(({ key }) => key).filter((key) => !(key in moment.scores));
  const before = say("In the game, the move was “{move}”.", { move: moment.label });

  /** @param {string | null} move */
  async function answer(move) {
    for await (const verdict of answers(() => call("try_again", { ...which, move }), signal))
      if (!("working" in verdict)) return { verdict, before, next: onward.label };
    return null;
  }

  const board = { ...moment, open };
  const onNext = async () => onward.go();
  return new Puzzle({ rules, board, player, answer, onNext }, signal).element;
}
