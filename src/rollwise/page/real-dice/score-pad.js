// For a turn with no dice: a row's points, to be picked from those that it can pay.

/** @import { Game } from "../table/game.js" */

import { openDialog } from "../lib/dialog.js";
import { make } from "../lib/dom.js";
import { say } from "../lib/messages.js";

/** @param {number} points @param {number} extra */
export const writePoints = (points, extra) => (extra ? `${points}+${extra}` : String(points));

/** @param {Game} game @param {string} key */
export function openScorePad(game, key) {
  const { pad, rules } = game.view;
  const keys = (/** @type {number[][]} */ entries) =>
    make("div", { class: "points" }, ...entries.map((entry) => drawKey(key, entry)));
  const extras = withExtra(pad[key]);
  const parts = [keys(pad[key].filter(([, extra]) => !extra))];
  if (extras.length)
    parts.push(make("p", { class: "aside" }, say("With the extra bonus")), keys(extras));
  openPad(game, rules.categories.find((each) => each.key === key)?.name ?? "", parts);
}

/** The extra bonus comes with a score in some other row, so that is what is picked.
 * @param {Game} game @returns {boolean} whether it can be earned now */
export function openExtraPad(game) {
  const { pad, rules } = game.view;
  const keys = rules.categories.flatMap(({ key, name }) =>
    withExtra(pad[key] ?? []).map((entry) => drawKey(key, entry, name)),
  );
  if (!keys.length) return false;
  const question = make("p", {}, say("The dice also fill a row. Which one?"));
  openPad(game, say("Extra bonus"), [question, make("div", { class: "points named" }, ...keys)]);
  return true;
}

/** @param {number[][]} entries */
const withExtra = (entries) => entries.filter(([, extra]) => extra);

/** @param {string} key @param {number[]} entry @param {string} [name] */
function drawKey(key, [points, extra], name) {
  const text = writePoints(points, extra);
  const label = name ? [make("small", {}, name), " ", text] : [text];
  return make("button", { type: "button", class: "plain", value: `${key} ${text}` }, ...label);
}

/** @param {Game} game @param {string} title @param {HTMLElement[]} parts */
function openPad(game, title, parts) {
  const { players, seat, step } = game.view;
  const body = make("div", { class: "body score-pad" }, ...parts);
  for (const button of body.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      dialog.close();
      if (game.view.step === step) game.send(`score ${button.value}`);
    });
  }
  const dialog = openDialog(players.length > 1 ? titleFor(title, players[seat ?? 0]) : title, body);
}

/** @param {string} row @param {{name: string, is_you: boolean}} player */
function titleFor(row, { name, is_you }) {
  // Translators: heads a pad of points, as in "Chance for Bo".
  return is_you ? say("{row} for you", { row }) : say("{row} for {name}", { row, name });
}
