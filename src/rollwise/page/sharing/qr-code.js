// A link for another device: as a QR code, and as text to copy.

/** @import { Link } from "../net/types.js" */

import { copyFrom } from "../lib/dialog.js";
import { find, make, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";

const QUIET = 3; // blank squares round the code, which a camera needs

/** @param {Link} link */
export function drawLink({ codes }) {
  if (!codes.length) {
    return make(
      "p",
      { class: "error" },
      say("This computer is on no network. Join one, and try again."),
    );
  }
  const box = find(template("link"), ".shared-link");
  const field = /** @type {HTMLInputElement} */ (find(box, "input"));
  const other = find(box, ".other");
  let shown = -1;

  function showNext() {
    shown = (shown + 1) % codes.length;
    const { url, rows } = codes[shown];
    const size = rows.length + 2 * QUIET;
    const squares = rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
      ),
    );
    find(box, "svg").setAttribute("viewBox", `${-QUIET} ${-QUIET} ${size} ${size}`);
    find(box, "path").setAttribute("d", squares.join(""));
    field.value = url;
  }

  showNext();
  other.hidden = codes.length === 1;
  other.addEventListener("click", showNext);
  field.addEventListener("focus", () => field.select());
  copyFrom(field, find(box, ".copy"));
  return box;
}
