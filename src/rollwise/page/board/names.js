// Players' names where there is little room for them.

/** Initials, or else the first letters. Two that would be the same keep their ends, as Grandma and
 * Grandpa do in G…ma and G…pa, or failing that get their seats' numbers.
 * @param {string[]} names */
function shortNames(names) {
  const starts = names.map((name) => {
    const words = name.split(/\s+/).slice(0, 3);
    if (words.length === 1) return [...name].slice(0, 3).join("");
    return words.map((word) => (/^\d+$/.test(word) ? word : [...word][0])).join("");
  });
  const ends = names.map(([first, ...rest]) => `${first}…${rest.slice(-2).join("")}`);
  /** @param {string[]} texts @param {number} seat */
  const isOwn = (texts, seat) => texts.indexOf(texts[seat]) === texts.lastIndexOf(texts[seat]);
  return starts.map((start, seat) => {
    if (isOwn(starts, seat)) return start;
    return isOwn(ends, seat) ? ends[seat] : `${[...start].slice(0, 2).join("")}${seat + 1}`;
  });
}

/** Writes each name in the last child of its box. One that overflows is marked `tight`, for the
 * styles to make room, and if it still does, it is shortened so that it differs from the others.
 * @param {Element[]} boxes @param {string[]} names */
export function fitNames(boxes, names) {
  const short = shortNames(names);
  const overflowing = () => boxes.filter((box) => box.scrollWidth > box.clientWidth);
  /** @param {Element} box @param {string[]} from */
  const name = (box, from) => box.lastElementChild?.replaceChildren(from[boxes.indexOf(box)]);
  for (const box of boxes) {
    box.classList.remove("tight");
    name(box, names);
  }
  for (const box of overflowing()) box.classList.add("tight");
  for (const box of overflowing()) name(box, short);
}
