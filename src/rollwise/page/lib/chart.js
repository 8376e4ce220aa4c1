// A line chart. It is drawn at the size that it is shown, so its figures stay legible on a phone.

const HEIGHT = 190;
const EDGE = { left: 36, right: 10, top: 10, bottom: 22 };

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} text */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * @typedef {object} Line
 * @property {string} label what a screen reader is told
 * @property {{value: number | null, kind?: string, dot?: boolean, tick?: string}[]} points
 *   `kind` styles the stretch that leads to a point, and `tick` is written beneath it
 * @property {number | null} [mark] a level to compare with
 * @property {boolean} [percent] whether to show it all, from 0% to 100%
 * @property {number} [chosen]
 * @property {(place: number) => void} [choose]
 */

export class Chart {
  /** @type {Line | undefined} */
  #line;

  /** @param {HTMLElement} place */
  constructor(place) {
    this.place = place;
    new ResizeObserver(() => this.#line && this.draw(this.#line)).observe(place);
    place.addEventListener("pointerdown", (event) => this.#point(event));
    place.addEventListener("pointermove", (event) => event.buttons && this.#point(event));
  }

  get #span() {
    return this.place.clientWidth - EDGE.left - EDGE.right;
  }

  /** @param {PointerEvent} event */
  #point(event) {
    const share =
      (event.clientX - this.place.getBoundingClientRect().left - EDGE.left) / this.#span;
    this.#line?.choose?.(Math.round(share * (this.#line.points.length - 1)));
  }

  /** @param {Line} line */
  draw(line) {
    this.#line = line;
    const { points, mark, chosen, percent } = line;
    const values = [...points.map(({ value }) => value), mark, ...(percent ? [0, 100] : [])].filter(
      (value) => typeof value === "number",
    );
    const width = this.place.clientWidth;
    if (!values.length || !width) return;
    const range = Math.max(...values) - Math.min(...values);
    const step = [1, 2, 5, 10, 20, 50, 100, 500].find((size) => range <= 4 * size) ?? 5000;
    const low = Math.floor(Math.min(...values) / step) * step;
    const high = Math.max(low + step, Math.ceil(Math.max(...values) / step) * step);
    /** @param {number} place */
    const x = (place) =>
      EDGE.left + this.#span * (points.length > 1 ? place / (points.length - 1) : 0.5);
    /** @param {number} value */
    const y = (value) =>
      EDGE.top + ((HEIGHT - EDGE.top - EDGE.bottom) * (high - value)) / (high - low);
    /** @param {number} value @param {string} kind */
    const level = (value, kind) =>
      shape("path", { class: kind, d: `M${EDGE.left} ${y(value)}h${this.#span}` });

    const svg = shape("svg", { width, height: HEIGHT, role: "img", "aria-label": line.label });
    for (let value = low; value <= high; value += step) {
      svg.append(
        level(value, "grid"),
        shape(
          "text",
          { class: "level", x: EDGE.left - 6, y: y(value) + 4 },
          `${value}${percent ? "%" : ""}`,
        ),
      );
    }
    if (typeof mark === "number") svg.append(level(mark, "mark"));
    if (chosen !== undefined) {
      svg.append(
        shape("path", { class: "cursor", d: `M${x(chosen)} ${EDGE.top}V${HEIGHT - EDGE.bottom}` }),
      );
    }
    for (const [place, { value, kind = "", dot, tick }] of points.entries()) {
      const before = points[place - 1]?.value;
      if (tick)
        svg.append(
          shape("text", { x: Math.min(x(place), width - 4 * tick.length), y: HEIGHT - 5 }, tick),
        );
      if (value === null) continue;
      if (typeof before === "number") {
        svg.append(
          shape("path", {
            class: `stretch ${kind}`,
            d: `M${x(place - 1)} ${y(before)}L${x(place)} ${y(value)}`,
          }),
        );
      }
      if (dot) svg.append(shape("circle", { class: kind, cx: x(place), cy: y(value), r: 3.5 }));
    }
    this.place.replaceChildren(svg);
  }
}
