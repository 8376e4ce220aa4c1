// The review's steps from one key moment to the next.

/** @import { PlayerReview } from "../net/types.js" */

import { enable, find, make, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";

/** The nearest on each side, going round at the ends.
 * @param {PlayerReview} player @param {number} place */
export function neighboursOf({ key_moments }, place) {
  const others = key_moments.filter((each) => each !== place);
  return {
    back: others.findLast((each) => each < place) ?? others.at(-1),
    on: others.find((each) => each > place) ?? others.at(0),
  };
}

/** @param {HTMLElement} nav @param {PlayerReview} player @param {number} place */
export function drawKeyMoments(nav, player, place) {
  const { key_moments, moments, best_find } = player;
  const slots = { number: key_moments.indexOf(place) + 1, all: key_moments.length };
  nav.hidden = !player.graded;
  nav.classList.toggle("none", !key_moments.length);
  const between = slots.all ? say("Key moments") : say("Well played: no move was a mistake");
  write(nav, "b", slots.number ? say("Key moment {number} of {all}", slots) : between);
  find(nav, ".marks").replaceChildren(
    ...key_moments.map((each) =>
      make("i", {
        class: each === place ? "here" : "",
        "data-grade": each === best_find ? "find" : (moments[each].grade ?? ""),
      }),
    ),
  );
  for (const [side, to] of Object.entries(neighboursOf(player, place)))
    enable(find(nav, `.${side}`), to !== undefined);
}
