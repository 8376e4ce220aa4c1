/** @import { Code } from "../net/types.js" */

import { find, template } from "./dom.js";

const QUIET = 3; // blank squares round the code, which a camera needs

/** @param {Code} code */
export function drawCode({ rows }) {
  const picture = find(template("qr-code"), "svg");
  const size = rows.length + 2 * QUIET;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  picture.setAttribute("viewBox", `${-QUIET} ${-QUIET} ${size} ${size}`);
  find(picture, "path").setAttribute("d", squares.join(""));
  return picture;
}
