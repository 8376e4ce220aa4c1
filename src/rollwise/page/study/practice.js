// A puzzle at a time: try first, and see the answer on request.

import { offerSides } from "../coach/advice.js";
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
  const { choice, rules, puzzle, previews, played, learning, mastered, topic, tip } = practice;
  const screen = find(template("practice"), ".practice");
  const board = find(screen, ".moment");
  /** @type {Set<number>} */
  let held = new Set();
  /** The row that is picked, and not yet confirmed. */
  let picked = "";

  /** @param {string | null} move null to be shown the answer */
  async function attempt(move) {
    const verdict = await call("answer_puzzle", { game: choice.game, puzzle, move }).catch(report);
    if (!verdict) return;
    const { right, words, hint } = verdict;
    write(
      screen,
      ".card h2",
      hint ? `${right ? "Yes" : "Best"}: ${hint.options[0].label}` : "Not the best",
    );
    const before = hint && played && `In the game, the move was “${played}”.`;
    write(screen, ".verdict", [hint?.reason, before, words].filter(Boolean).join(" "));
    find(screen, ".verdict").scrollIntoView({ block: "nearest" });
    if (!hint) {
      puzzle.against = move; // so that the answer explains this try
      return;
    }
    find(screen, ".compared").append(offerSides(hint.compare, rules));
    held = new Set(hint.hold);
    board.replaceChildren(
      ...drawPosition(rules, { ...puzzle, previews, held: [...held], move: hint.options[0].move }),
    );
    find(screen, ".reveal").hidden = true;
    find(screen, ".next").hidden = false;
    find(screen, ".next").focus();
  }

  // A tap only picks, and this button answers, so that a slip of the finger is no wrong answer.
  const confirm = make("button", { type: "button", class: "primary" });
  const canConfirm = () => Boolean(picked || (puzzle.rolls_left && held.size < puzzle.dice.length));
  confirm.addEventListener("click", () => {
    const faces = [...held].map((place) => puzzle.dice[place]).sort();
    if (canConfirm()) attempt(picked ? `score ${picked}` : `hold ${faces.join("") || "none"}`);
  });

  function drawPick() {
    for (const [place, die] of board.querySelectorAll(".dice button").entries()) {
      die.setAttribute("aria-pressed", String(held.has(place)));
      find(die, ".die").classList.toggle("held", held.has(place));
    }
    for (const row of board.querySelectorAll("button.open")) {
      const isPicked = row.classList.toggle("chosen", row.getAttribute("data-key") === picked);
      row.setAttribute("aria-pressed", String(isPicked));
    }
    const row = rules.categories.find(({ key }) => key === picked);
    const rolling = held.size ? "Roll the rest" : "Roll them all";
    confirm.textContent = row
      ? `Score ${previews[picked]} in ${row.name}`
      : puzzle.rolls_left
        ? rolling
        : "Pick a row";
    enable(confirm, canConfirm());
  }

  const press = {
    /** @param {number} place */
    die(place) {
      if (!held.delete(place)) held.add(place);
      picked = "";
      drawPick();
    },
    /** @param {string} key */
    row(key) {
      picked = picked === key ? "" : key;
      held.clear();
      drawPick();
    },
  };
  board.append(...drawPosition(rules, { ...puzzle, previews, held: [] }, press));
  if (rules.bonus)
    find(board, ".felt p").append(` · ${puzzle.upper} of ${rules.bonus.at} for the bonus`);
  if (puzzle.extra_bonus) find(board, ".felt p").append(" · extra bonus due");
  find(board, ".felt").append(confirm);
  drawPick();
  find(board, ".felt").prepend(make("p", { class: "ask" }, "Find the best move"));
  if (topic)
    find(screen, ".whose").append(make("h2", {}, topic), make("p", { class: "aside" }, tip ?? ""));
  else drawChoice(find(screen, ".whose"), choice);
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
  write(screen, ".source", puzzle.source ? `From one of your games. ${progress}` : madeUp).hidden =
    Boolean(asked.lesson);
  find(screen, ".reveal").addEventListener("click", () => attempt(null));
  const following = new URLSearchParams({ ...asked, player: choice.player, game: choice.game });
  if (asked.lesson) following.set("number", String(Number(asked.number ?? 1) + 1));
  const again = practice.is_last
    ? `/lessons?game=${choice.game}&after=${asked.lesson}`
    : `/practice?${following}`;
  if (practice.is_last) write(screen, ".next", "Back to the lessons");
  find(screen, ".next").hidden = true;
  find(screen, ".next").addEventListener(
    "click",
    once(() => go(again, { replace: true })),
  );
  mount(screen, "Practice · Rollwise");
  find(screen, "h1").focus();
}
