// For a turn with no dice: a row's points, to be picked from those that it can pay.

/** @import { Game } from "../table/game.js" */

import { openDialog } from "../lib/dialog.js";
import { make } from "../lib/dom.js";

/** @param {number} points @param {number} extra */
export const writePoints = (points, extra) => (extra ? `${points}+${extra}` : String(points));

/** @param {Game} game @param {string} key */
export function openScorePad(game, key) {
  const { pad, rules, players, seat, step } = game.view;
  /** @param {number[][]} entries */
  const drawKeys = (entries) =>
    make(
      "div",
      { class: "points" },
      ...entries.map(([points, extra]) => {
        const text = writePoints(points, extra);
        const button = make("button", { type: "button", class: "plain" }, text);
        button.addEventListener("click", () => {
          dialog.close();
          if (game.view.step === step) game.send(`score ${key} ${text}`);
        });
        return button;
      }),
    );
  const withExtra = pad[key].filter(([, extra]) => extra);
  const body = make(
    "div",
    { class: "body score-pad" },
    drawKeys(pad[key].filter(([, extra]) => !extra)),
  );
  if (withExtra.length)
    body.append(make("p", { class: "aside" }, "With the extra bonus"), drawKeys(withExtra));
  const row = rules.categories.find((each) => each.key === key)?.name;
  const dialog = openDialog(
    players.length > 1 ? `${row} for ${players[seat ?? 0].name}` : `${row}`,
    body,
  );
}
