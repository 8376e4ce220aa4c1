/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Draws a list again only when its items have changed, and the focus stays on its link or button.
 * @template T @param {Element} list @param {T[]} items
 * @param {(item: T, place: number) => Node} draw @param {unknown} more what else it is drawn from */
export function refill(list, items, draw, more = null) {
  const content = JSON.stringify([items, more]);
  if (shown.get(list) === content) return;
  shown.set(list, content);
  const focused = list.contains(document.activeElement) && purposeOf(document.activeElement);
  list.replaceChildren(...items.map(draw));
  const again = [...list.querySelectorAll("a, button")].find((each) => purposeOf(each) === focused);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** @param {Element | null} control */
const purposeOf = (control) =>
  control?.getAttribute("href") ?? control?.getAttribute("aria-label") ?? control?.textContent;
