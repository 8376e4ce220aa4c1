// The owner's way to move everything to another device: one file out, and one file in.

import { linkTo } from "../lib/address.js";
import { openDialog } from "../lib/dialog.js";
import { find, make } from "../lib/dom.js";
import { clearNotice, notify } from "../lib/notices.js";
import { backupName } from "../lib/saving.js";
import { counted } from "../lib/words.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { download } from "./study.js";

/** @param {HTMLElement} card @param {() => void} restored */
export function offerBackup(card, restored) {
  const picker = /** @type {HTMLInputElement} */ (find(card, "input"));
  find(card, ".back-up").addEventListener("click", () =>
    download(call("back_up", {}), backupName()),
  );
  find(card, ".restore").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await restore(picker.files[0]);
    picker.value = "";
    restored();
  });
}

/** @param {File} file */
async function restore(file) {
  notify("Restoring…", { lasting: true });
  const done = await call("restore", { content: file }).finally(clearNotice).catch(report);
  if (!done) return;
  const { added, known, differing, copies, damaged, rulesets } = done;
  const sentences = [
    added ? "Their players, Bests and practice came too." : "",
    known ? `Already here: ${counted(known, "game")}.` : "",
    ...rulesets,
    damaged.length
      ? `Damaged in the backup, and left out: ${counted(damaged.length, "game")}.`
      : "",
    differing.length
      ? `${counted(differing.length, "game")} went differently on the two devices. Both copies are kept, and the one that finished first counts.`
      : "",
  ].filter(Boolean);
  const body = make("div", { class: "body" }, ...sentences.map((text) => make("p", {}, text)));
  if (!sentences.length) body.append(make("p", {}, "That backup holds no games."));
  /** @param {string} text @param {string} id */
  const link = (text, id) => linkTo(make("a", { class: "link" }, text), `/games/${id}`);
  const links = differing.map((id, place) =>
    make("li", {}, link("This device’s copy", id), " · ", link("The backup’s copy", copies[place])),
  );
  if (links.length) body.append(make("ul", {}, ...links));
  const content = new DocumentFragment();
  const close = make("button", { type: "button", class: "primary dismiss" }, "Done");
  content.append(body, make("footer", {}, close));
  openDialog(added ? `Restored ${counted(added, "game")}` : "Nothing new to restore", content);
  close.focus();
}
