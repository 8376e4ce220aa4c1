import { make } from "./dom.js";

/** Fills a `table.figures`, and leaves its caption.
 * @param {HTMLElement} table @param {string[]} headings of the names, and then of each figure
 * @param {{name: Node | string, figures: string[], kind?: string}[]} rows */
export function drawFigures(table, headings, rows) {
  const lines = rows.map(({ name, figures, kind = "" }) =>
    make(
      "tr",
      { class: kind },
      make("th", { scope: "row" }, name),
      ...figures.map((text, place) => make("td", { "data-label": headings[place + 1] }, text)),
    ),
  );
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  table.replaceChildren(
    ...table.querySelectorAll("caption"),
    make("thead", {}, head),
    make("tbody", {}, ...lines),
  );
}
