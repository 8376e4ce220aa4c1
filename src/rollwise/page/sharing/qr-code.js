// A link for another device: as a QR code, and as text to copy.

/** @import { Link } from "../net/types.js" */

import { copyFrom } from "../lib/dialog.js";
import { find, make, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { drawCode } from "../lib/qr-code.js";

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
    find(box, ".qr-code").replaceWith(drawCode(codes[shown]));
    field.value = codes[shown].url;
  }

  showNext();
  other.hidden = codes.length === 1;
  other.addEventListener("click", showNext);
  field.addEventListener("focus", () => field.select());
  copyFrom(field, find(box, ".copy"));
  return box;
}
