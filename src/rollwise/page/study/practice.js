// A puzzle at a time: try first, and see the answer on request.

import { here } from "../lib/address.js";
import { enable, find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { go, mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { drawChoice, drawPosition, whenWarm } from "./study.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const asked = Object.fromEntries(here().query);
  const practice = await whenWarm(() => call("next_puzzle", asked), signal);
  if (!practice) return;
  const { choice, rules, puzzle, previews, played, learning, mastered } = practice;
  const screen = find(template("practice"), ".practice");
  const board = find(screen, ".moment");
  /** @type {Set<number>} */
  let held = new Set();

  /** @param {string | null} move null to be shown the answer */
  async function attempt(move) {
    const verdict = await call("answer_puzzle", { game: choice.game, puzzle, move }).catch(report);
    if (!verdict) return;
    const { right, words, hint } = verdict;
    write(
      screen,
      "h2",
      hint ? `${right ? "Yes" : "Best"}: ${hint.options[0].label}` : "Not the best",
    );
    const before = hint && played && `In the game, the move was “${played}”.`;
    write(screen, ".verdict", [hint?.reason, before, words].filter(Boolean).join(" "));
    find(screen, ".verdict").scrollIntoView({ block: "nearest" });
    if (!hint) return;
    held = new Set(hint.hold);
    board.replaceChildren(
      ...drawPosition(rules, { ...puzzle, previews, held: [...held], move: hint.options[0].move }),
    );
    find(screen, ".reveal").hidden = true;
    find(screen, ".next").hidden = false;
    find(screen, ".next").focus();
  }

  const roll = make("button", { type: "button", class: "primary" }, "Roll them all");
  roll.hidden = !puzzle.rolls_left;
  roll.addEventListener("click", () => {
    const faces = [...held].map((place) => puzzle.dice[place]).sort();
    if (held.size < puzzle.dice.length) attempt(`hold ${faces.join("") || "none"}`);
  });

  /** @param {number} place */
  function toggle(place) {
    if (!held.delete(place)) held.add(place);
    const die = board.querySelectorAll(".dice button")[place];
    die.setAttribute("aria-pressed", String(held.has(place)));
    find(die, ".die").classList.toggle("held", held.has(place));
    roll.textContent = held.size ? "Roll the rest" : "Roll them all";
    enable(roll, held.size < puzzle.dice.length);
  }

  const press = { die: toggle, row: (/** @type {string} */ key) => attempt(`score ${key}`) };
  board.append(...drawPosition(rules, { ...puzzle, previews, held: [] }, press));
  if (rules.bonus)
    find(board, ".felt p").append(` · ${puzzle.upper} of ${rules.bonus.at} for the bonus`);
  if (puzzle.extra_bonus) find(board, ".felt p").append(" · extra bonus due");
  find(board, ".felt").append(roll);
  find(board, ".felt").prepend(make("p", { class: "ask" }, "Find the best move"));
  drawChoice(find(screen, ".whose"), choice);
  write(
    screen,
    ".verdict",
    puzzle.rolls_left
      ? "Hold dice and roll the rest, or pick a row to score."
      : "Pick a row to score.",
  );
  const progress = `${learning} to master, and ${mastered} mastered.`;
  const madeUp =
    learning + mastered
      ? `None of your own mistakes is due, so this one is made up. ${progress}`
      : "This one is made up. Finish a game, and your own mistakes will come back here.";
  write(screen, ".source", puzzle.source ? `From one of your games. ${progress}` : madeUp);
  find(screen, ".reveal").addEventListener("click", () => attempt(null));
  const again = `/practice?${new URLSearchParams({ player: choice.player, game: choice.game })}`;
  find(screen, ".next").hidden = true;
  find(screen, ".next").addEventListener(
    "click",
    once(() => go(again, { replace: true })),
  );
  mount(screen, "Practice · Rollwise");
  find(screen, "h1").focus();
}
