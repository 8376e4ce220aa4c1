// What is written in a score sheet's rows.

/** @import { RowView as Row } from "../net/types.js" */
/** @import { SheetState } from "./state.js" */

import { enable, find, make, setText, write } from "../lib/dom.js";
import { figure, signed } from "../lib/figures.js";
import { plural, say, sayAs } from "../lib/messages.js";

/** @param {HTMLTableRowElement} line @param {Row} row @param {SheetState} state
 * @param {number[]} seats the columns that are shown */
export function drawRow(line, row, state, seats) {
  const { columns, mode = "play", turn = 0, previews = {}, marks = {} } = state;
  const { key } = row;
  const isOffered = mode === "fill" || (state.offered?.includes(key) ?? key in previews);
  const reader = columns[seats.length === 1 ? seats[0] : (turn ?? 0)];
  line.classList.toggle("choice", mode !== "still" && isOffered && seats.includes(turn ?? -1));
  line.classList.toggle("filled", turn !== null && key in reader.scores);
  line.classList.toggle("picked", state.picked === key);
  if (marks[key]) line.dataset.mark = marks[key];
  else delete line.dataset.mark;
  write(line, "em", markInWords(marks[key]));
  for (const [place, seat] of seats.entries()) {
    const cell = line.cells[place + 1];
    const points = columns[seat].scores[key];
    cell.classList.toggle("fresh", columns[seat].fresh?.includes(key) ?? false);
    if (mode === "fill") drawSwitch(cell, row, points !== undefined);
    else if (points === null) cell.replaceChildren(drawTick());
    else if (points !== undefined) setText(cell, figure(points));
    else if (seat === turn) drawOffer(cell, row, state, isOffered);
    else setText(cell, "");
  }
}

/** @param {string | undefined} mark */
function markInWords(mark) {
  // Translators: in a review, a small tag on the row that the player chose.
  if (mark === "played") return sayAs("row", "played");
  // Translators: in a review, a small tag on the row that would have been better.
  return mark === "better" ? sayAs("row", "better") : "";
}

function drawTick() {
  // Translators: said of a row on a score sheet that has been used.
  return make("span", { class: "tick", role: "img", "aria-label": sayAs("row", "filled") });
}

/** The one that is there is kept, so that the focus survives a move.
 * @param {HTMLElement} cell @param {string} kind */
function buttonIn(cell, kind) {
  if (!cell.querySelector(`button.${kind}`))
    cell.replaceChildren(make("button", { type: "button", class: kind }));
  return find(cell, "button");
}

/** @param {HTMLElement} cell @param {Row} row @param {boolean} isFilled */
function drawSwitch(cell, { name }, isFilled) {
  Object.assign(buttonIn(cell, "tick"), { ariaLabel: name, ariaPressed: String(isFilled) });
}

/** @param {HTMLElement} cell @param {Row} row @param {SheetState} state @param {boolean} isOffered */
function drawOffer(cell, { key, name: row }, { mode, previews, picked, paused }, isOffered) {
  const points = previews?.[key];
  if (mode === "still") cell.replaceChildren(make("span", { class: "preview" }));
  const offer = mode === "still" ? find(cell, "span") : buttonIn(cell, "preview");
  setText(offer, points === undefined ? "" : figure(points));
  offer.classList.toggle("pays", isOffered && Boolean(points));
  if (mode === "still") return;
  offer.tabIndex = isOffered ? 0 : -1;
  offer.ariaPressed = mode === "pick" ? String(picked === key) : null;
  enable(offer, isOffered && !paused);
  // Translators: said of a row on a score sheet that has not been used yet.
  if (!isOffered) offer.ariaLabel = say("{row}: open", { row });
  else if (points === undefined) offer.ariaLabel = say("{row}: enter points", { row });
  else offer.ariaLabel = plural("{row}: {count} point", "{row}: {count} points", points, { row });
}

/** The rows for bonuses and the total, where the sheet has them.
 * @param {HTMLElement} sheet @param {SheetState} state @param {number[]} seats */
export function drawSums(sheet, { rules, columns, turn = 0, extraDue }, seats) {
  for (const [place, seat] of seats.entries()) {
    const { bonus, extra, total = 0 } = columns[seat];
    const [bonusCell, extraCell, totalCell] = ["bonus", "extra", "total"].map(
      (kind) => sheet.querySelectorAll(`.${kind} td`)[place],
    );
    const due = seat === turn && extraDue;
    if (bonusCell) setText(bonusCell, typeof bonus === "number" ? figure(bonus) : "");
    if (extraCell) setText(extraCell, due ? signed(due, 0) : extra ? figure(extra) : "");
    extraCell?.classList.toggle("due", Boolean(due));
    if (totalCell) setText(totalCell, figure(total));
  }
  const progress = /** @type {HTMLElement | null} */ (sheet.querySelector(".progress"));
  if (!progress || !rules.bonus) return;
  const { upper = 0, par = "" } = columns[seats.length === 1 ? seats[0] : (turn ?? 0)];
  progress.hidden = turn === null && seats.length > 1; // it would be nobody's
  // Translators: how far the number rows are towards the bonus, as in "41 of 63".
  write(progress, ".count", say("{points} of {needed}", { points: upper, needed: rules.bonus.at }));
  write(progress, ".par", par);
  progress.style.setProperty("--share", String(Math.min(1, upper / rules.bonus.at)));
}
