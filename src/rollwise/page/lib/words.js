// Figures and labels that several screens write the same way.

/** @type {Record<string, string>} */
const FRACTIONS = { 0.25: "¼", 0.33: "⅓", "0.50": "½", 0.67: "⅔", 0.75: "¾" };

/** @param {number} count @param {string} thing */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** A shared first place is a share of a win. @param {number} wins */
export function tally(wins) {
  const fraction = FRACTIONS[(wins % 1).toFixed(2)];
  return fraction ? `${Math.floor(wins) || ""}${fraction}` : String(Number(wins.toFixed(2)));
}

/** @param {number} number @param {number} digits */
export function signed(number, digits = 1) {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) ? `${number > 0 ? "+" : "−"}${size}` : size;
}

/** @param {number} most @param {number} seated */
export function seatingLabel(most, seated) {
  if (most === 1) return "Change player";
  return seated === 1 ? "Add players" : "Change players";
}

/** Initials, or else the first letters; with the seat's number where two would be the same.
 * @param {string[]} names */
export function shortNames(names) {
  const short = names.map((name) => {
    const words = name.split(/\s+/).slice(0, 3);
    if (words.length === 1) return [...name].slice(0, 3).join("");
    return words.map((word) => (/^\d+$/.test(word) ? word : [...word][0])).join("");
  });
  return short.map((text, seat) =>
    short.indexOf(text) === short.lastIndexOf(text)
      ? text
      : `${[...text].slice(0, 2).join("")}${seat + 1}`,
  );
}
