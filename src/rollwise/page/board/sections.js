// The empty tables of a score sheet: its headings, its rows and their names.

/** @import { RowView as Row } from "../net/types.js" */
/** @import { SheetState } from "./state.js" */

import { drawDie } from "../lib/dice.js";
import { make } from "../lib/dom.js";
import { inARow } from "../lib/figures.js";
import { say, sayAs } from "../lib/messages.js";
import { colourOf, drawMark, drawTags } from "../lib/player.js";

/** The height of each kind of row. */
const SHARES = { category: 1, extra: 1, bonus: 1.6, total: 0.7 };
const LONGEST_BESIDE_DICE = 9; // characters of a caption. A longer one needs its whole line

/** With two columns or fewer, each section is a table, so that they can stand side by side.
 * @param {SheetState} state @param {number[]} seats the columns to show */
export function buildSections({ rules, columns }, seats) {
  /** @param {keyof typeof SHARES} kind @param {...(Node | string)} label */
  const line = (kind, ...label) =>
    make(
      "tr",
      { class: kind },
      make("th", { scope: "row" }, ...label),
      ...seats.map(() => make("td")),
    );
  const [{ total, upper, extra }] = columns;
  const upperFirst = Boolean(rules.categories[0].face);
  const sections = [upperFirst, !upperFirst].flatMap((isUpper) => {
    const rows = rules.categories.filter((row) => Boolean(row.face) === isUpper);
    const lines = rows.map((row) => {
      const made = line("category", buildLabel(row));
      made.dataset.key = row.key;
      return made;
    });
    if (!lines.length) return [];
    if (isUpper && rules.bonus && upper !== undefined)
      lines.push(line("bonus", ...buildBonus(rules.bonus.pays)));
    // Translators: the two sections of a score sheet: Ones to Sixes, and the rest.
    return { name: isUpper ? say("Numbers") : say("Patterns"), lines };
  });
  const last = sections[sections.length - 1].lines;
  if (rules.repeat?.bonus && extra !== undefined) last.push(line("extra", say("Extra bonus")));
  if (total !== undefined) last.push(line("total", say("Total")));
  const heights = sections.map(({ lines }) =>
    lines.reduce(
      (sum, each) => sum + SHARES[/** @type {keyof typeof SHARES} */ (each.className)],
      0,
    ),
  );
  sections[1]?.lines[0].classList.add("opens-section");
  if (total !== undefined && sections[0].lines.length === sections[1]?.lines.length)
    sections[0].lines.at(-1)?.classList.add("beside-total");
  // Translators: heads the names of a score sheet's rows.
  const whole = { name: sayAs("sheet", "Rows"), lines: sections.flatMap(({ lines }) => lines) };
  const tables = (seats.length > 2 ? [whole] : sections).map(({ name, lines }) =>
    make(
      "table",
      { "aria-label": name },
      make("colgroup", {}, make("col"), make("col", { class: "player", span: `${seats.length}` })),
      make("thead", {}, make("tr", {}, ...buildHeadings(name))),
      make("tbody", {}, ...lines),
    ),
  );

  /** @param {string} section */
  function buildHeadings(section) {
    const players = seats.map((seat) => {
      const { name = say("Points"), bot } = columns[seat];
      const tags = drawTags(columns[seat].tags);
      const label = bot
        ? say("{name}, computer", { name })
        : inARow([name, ...tags.map(({ title }) => title)]);
      const attributes = { scope: "col", class: colourOf(seat), title: label, "aria-label": label };
      return make(
        "th",
        attributes,
        bot ? drawMark(seat, bot) : "",
        ...tags,
        make("span", {}, name),
      );
    });
    return [make("th", { scope: "col" }, section), ...players];
  }

  return {
    tables,
    isInTwo: sections.length === 2,
    stackedRows: heights.reduce((sum, each) => sum + each) + 0.3,
    splitRows: Math.max(...heights),
    split: upperFirst ? "45fr 55fr" : "55fr 45fr", // patterns have the longer names
  };
}

/** @param {Row} row */
function buildLabel({ name, caption, face, dice }) {
  const drawn = { class: "pattern", role: "img", "aria-label": inARow(dice) };
  const pattern = dice.length ? make("span", drawn, ...dice.map((each) => drawDie(each))) : "";
  const [byName, byCaption] = caption.length > LONGEST_BESIDE_DICE ? [pattern, ""] : ["", pattern];
  const small = caption && make("small", {}, byCaption, caption);
  const words = make("span", {}, name, ...(byName ? [" ", byName] : []), small, make("em"));
  return make("span", { class: "label" }, face ? drawDie(face) : "", words);
}

/** @param {number} points */
function buildBonus(points) {
  const meter = make("span", { class: "meter", "aria-hidden": "true" }, make("span"));
  const figures = [make("span", { class: "count" }), " ", make("span", { class: "par" })];
  return [
    say("Bonus"),
    " ",
    // Translators: in small type beside "Bonus", on the score sheet.
    make("small", {}, say("pays {points}", { points })),
    make("span", { class: "progress" }, ...figures, meter),
  ];
}
