/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Draws a list again only when its items have changed, so that it keeps the focus meanwhile.
 * @template T @param {Element} list @param {T[]} items
 * @param {(item: T, place: number) => Node} draw @param {unknown} more what else it is drawn from */
export function refill(list, items, draw, more = null) {
  const content = JSON.stringify([items, more]);
  if (shown.get(list) === content) return;
  shown.set(list, content);
  list.replaceChildren(...items.map(draw));
}
