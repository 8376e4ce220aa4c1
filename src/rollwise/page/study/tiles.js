import { make } from "../lib/dom.js";

/** A figure that is not known has no tile.
 * @param {HTMLElement} list @param {[string, string | null][]} figures each after its name */
export function drawTiles(list, figures) {
  list.replaceChildren(
    ...figures.flatMap(([name, figure]) =>
      figure === null ? [] : make("div", {}, make("dt", {}, name), make("dd", {}, figure)),
    ),
  );
}
