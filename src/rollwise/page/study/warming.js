// The screen that stands in for a review or a puzzle while the coach gets ready.

/** @import { Working } from "../net/types.js" */

import { warmingInWords } from "../coach/advice.js";
import { find, template, write } from "../lib/dom.js";
import { percent } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { answers } from "../net/working.js";

/** The first answer that can be shown, or null if the player has left.
 * @template {object} T @param {() => Promise<T | Working>} ask @param {AbortSignal} signal */
export async function whenWarm(ask, signal) {
  const screen = find(template("missing"), "main");
  for await (const answer of answers(ask, signal)) {
    if (!("working" in answer)) return answer;
    const working = say("Working out the chances: {share}", { share: percent(answer.progress) });
    write(screen, "p", answer.progress >= 0.005 ? working : warmingInWords());
    if (screen.isConnected) continue;
    mount(screen, "Rollwise");
    write(screen, "h1", say("Warming up…")).focus();
  }
  return null;
}
