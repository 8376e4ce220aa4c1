// An installed app has no address bar, so links are pasted here. So are dice codes.

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { call } from "../net/transport.js";
import { goToOwnGame } from "./challenge.js";

export function open() {
  const form = find(template("paste"), "form");
  const field = /** @type {HTMLTextAreaElement} */ (find(form, "textarea"));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
  onSubmit(form, () => follow(field.value));
  openDialog(say("Paste a link"), form);
  field.focus();
}

/** @param {string} text */
async function follow(text) {
  if (/(\/|%(25)?2F)match(\/|%)/i.test(text)) {
    const opened = await call("open_link", { text });
    return opened.id ? goToOwnGame(opened, false) : go(opened.path);
  }
  const position = /\/advisor\?\S*[^\s.,;:!?)>\]"'”’]/.exec(text);
  if (position) return go(position[0]);
  return go(`/games/${(await call("start_shared_dice", { code: text })).id}`);
}
