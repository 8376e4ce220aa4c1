// For a turn with no dice: a row's points, to be picked from those that it can pay.

/** @import { Game } from "../table/game.js" */

import { openDialog } from "../lib/dialog.js";
import { make } from "../lib/dom.js";

/** @param {number} points @param {number} extra */
export const writePoints = (points, extra) => (extra ? `${points}+${extra}` : String(points));

/** @param {Game} game @param {string} key */
export function openScorePad(game, key) {
  const { pad, rules } = game.view;
  openPad(game, rules.categories.find((each) => each.key === key)?.name ?? "", [
    { key, entries: pad[key].filter(([, extra]) => !extra) },
    { key, entries: withExtra(pad[key]), heading: "With the extra bonus" },
  ]);
}

/** The extra bonus comes with a score in some other row, so that is what is picked.
 * @param {Game} game @returns {boolean} whether it can be earned now */
export function openExtraPad(game) {
  const { pad, rules } = game.view;
  const groups = rules.categories
    .map(({ key, name }) => ({ key, entries: withExtra(pad[key] ?? []), heading: name }))
    .filter(({ entries }) => entries.length);
  if (groups.length) openPad(game, "Extra bonus", groups, "Which row do the dice go in?");
  return groups.length > 0;
}

/** @param {number[][]} entries */
const withExtra = (entries) => entries.filter(([, extra]) => extra);

/** @param {Game} game @param {string} title
 * @param {{key: string, entries: number[][], heading?: string}[]} groups @param {string} [question] */
function openPad(game, title, groups, question) {
  const { players, seat, step } = game.view;
  const body = make("div", { class: "body score-pad" });
  if (question) body.append(make("p", { class: "question" }, question));
  for (const { key, entries, heading } of groups.filter(({ entries }) => entries.length)) {
    const keys = entries.map(([points, extra]) => {
      const text = writePoints(points, extra);
      const button = make("button", { type: "button", class: "plain" }, text);
      if (question) button.ariaLabel = `${heading}: ${text}`;
      button.addEventListener("click", () => {
        dialog.close();
        if (game.view.step === step) game.send(`score ${key} ${text}`);
      });
      return button;
    });
    if (heading) body.append(make("p", { class: "aside" }, heading));
    body.append(make("div", { class: "points" }, ...keys));
  }
  const whose = players.length > 1 ? ` for ${players[seat ?? 0].name}` : "";
  const dialog = openDialog(title + whose, body);
}
