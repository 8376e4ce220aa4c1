// Who is at the table, with the tally of wins and a way to leave.

/** @import { Game } from "./game.js" */

import { confirmed, openDialog } from "./dialog.js";
import { counted, make } from "./dom.js";
import { tally } from "./result.js";

/** @param {Game} game */
export function openRoster(game) {
  const { players } = game.view;
  const hasTally = players.some((player) => player.wins);
  const items = players.map(({ name, total, wins, left, may_leave, bot }, seat) => {
    const won = `${tally(wins)} ${wins > 0 && wins <= 1 ? "win" : "wins"}`;
    const facts = [
      bot && `${bot} computer`,
      counted(total, "point"),
      hasTally && won,
      left && "left the game",
    ];
    const aside = make("p", { class: "aside" }, facts.filter(Boolean).join(" · "));
    const item = make("li", {}, make("div", {}, make("b", {}, name), aside));
    if (may_leave) {
      const attributes = { type: "button", class: "plain", "aria-label": `Leave: ${name}` };
      item.appendChild(make("button", attributes, "Leave")).addEventListener("click", () => {
        dialog.close();
        leave(game, seat);
      });
    }
    return item;
  });
  const dialog = openDialog(
    "Players",
    make("ul", { class: "body roster-list", tabindex: "0" }, ...items),
  );
}

/** @param {Game} game @param {number} seat */
async function leave(game, seat) {
  const { name } = game.view.players[seat];
  const text = `${name} will take no more turns and cannot rejoin this game. The rest play on.`;
  if (await confirmed({ title: "Leave the game?", text, yes: "Leave", no: "Stay" })) {
    game.send("leave", { seat });
  }
}
