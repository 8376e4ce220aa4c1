// A score sheet for paper: blank, or with a finished game on it.

/** @import { Game } from "../table/game.js" */
/** @import { PlayerView as Player, RulesView as Rules } from "../net/types.js" */

import { dayOf } from "../lib/days.js";
import { make } from "../lib/dom.js";
import { say, sayAs } from "../lib/messages.js";

const COLUMNS = 6; // on one page

/** While a finished table is being printed, its sheet stands in for it.
 * @param {HTMLElement} table @param {Game} game @param {AbortSignal} signal */
export function printInPlaceOf(table, game, signal) {
  /** @param {boolean} printing */
  function show(printing) {
    const { rules, players, finished } = game.view;
    const { status } = game.view.viewer;
    const { started_at } = game.view.game;
    const date = dayOf(started_at);
    table.nextElementSibling?.remove();
    if (!printing || !finished) return;
    table.after(drawPrinted(rules, players, players.length > 1 ? `${status} · ${date}` : date));
  }
  const paper = matchMedia("print");
  addEventListener("beforeprint", () => show(true), { signal });
  addEventListener("afterprint", () => show(paper.matches), { signal });
  paper.addEventListener("change", () => show(paper.matches), { signal });
  show(paper.matches);
}

/** @param {Rules} rules @param {Player[]} players none for a blank sheet @param {string} outcome */
export function drawPrinted(rules, players = [], outcome = "") {
  const pages = [];
  for (let first = 0; first < Math.max(1, players.length); first += COLUMNS) {
    const seated = players.length
      ? players.slice(first, first + COLUMNS)
      : Array(COLUMNS).fill(null);
    const heading = make(
      "header",
      {},
      make("h2", {}, rules.name),
      make("p", {}, outcome || say("Date")),
    );
    heading.classList.toggle("blank", !outcome);
    pages.push(
      make(
        "section",
        {},
        heading,
        drawTable(rules, seated),
        make("footer", {}, [...rules.house_rules, "Rollwise"].join(" · ")),
      ),
    );
  }
  const printed = make("div", { class: "printed" }, ...pages);
  printed.style.setProperty("--lines", String(pages[0].querySelectorAll("tr").length));
  return printed;
}

/** @param {Rules} rules @param {(Player | null)[]} seated */
function drawTable({ categories, bonus, repeat, max_players }, seated) {
  /** @param {string} name @param {string} note @param {(player: Player) => number | undefined} read */
  const line = (name, note, read, kind = "") =>
    make(
      "tr",
      { class: kind },
      make("th", { scope: "row" }, name, make("small", {}, note)),
      ...seated.map((player) => make("td", {}, String((player && read(player)) ?? ""))),
    );
  const lastUpper = categories.findLast((row) => row.face);
  const lines = categories.flatMap((row) => [
    line(
      row.name,
      // Translators: what a number row pays, in small type under its name.
      row.note || say("sum of the dice that show {face}", { face: row.face ?? 0 }),
      ({ scores }) => scores[row.key],
    ),
    ...(bonus && row === lastUpper
      ? [
          line(say("Numbers in all"), "", ({ upper }) => upper, "sum"),
          line(
            say("Bonus"),
            say("{points} for {needed} or more", { points: bonus.pays, needed: bonus.at }),
            (player) => player.bonus,
            "sum",
          ),
        ]
      : []),
  ]);
  if (repeat?.bonus)
    lines.push(
      line(
        say("Extra bonus"),
        say("{points} each", { points: repeat.bonus }),
        ({ extra }) => extra,
        "sum",
      ),
    );
  const names = seated.map((player, place) => {
    // Translators: on a printed sheet, a player who left before the end.
    if (player) return player.left ? say("{name} (left)", { name: player.name }) : player.name;
    return max_players === 1 ? say("Game {number}", { number: place + 1 }) : "";
  });
  return make(
    "table",
    {},
    make(
      "thead",
      {},
      make(
        "tr",
        {},
        make("th", { scope: "col" }, max_players === 1 ? sayAs("sheet", "Row") : say("Player")),
        ...names.map(drawName),
      ),
    ),
    make(
      "tbody",
      {},
      ...lines,
      line(say("Total"), "", ({ total }) => total, "sum total"),
    ),
  );
}

/** Its longest word sets its size, so that none has to break. @param {string} name */
function drawName(name) {
  const cell = make(
    name ? "th" : "td",
    {},
    make("span", { class: "name" }, make("span", {}, name)),
  );
  const letters = Math.max(1, ...name.split(/\s+/).map((word) => [...word].length));
  cell.style.setProperty("--letters", String(letters));
  return cell;
}
