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
  const { added, known, differing, copies, damaged, renamed, rulesets } = done;
  const sentences = [
    added ? "Their players, Bests and practice came too." : "",
    known ? `Already here: ${counted(known, "game")}.` : "",
    ...renamed,
    ...rulesets,
    damaged.length
      ? `Damaged in the backup, and left out: ${counted(damaged.length, "game")}.`
      : "",
    differing.length
      ? `${counted(differing.length, "game")} went differently on the two devices. Both copies are kept, and only the first to be finished counts.`
      : "",
  ].filter(Boolean);
  const body = make(
    "div",
    { class: "body restored" },
    ...sentences.map((text) => make("p", {}, text)),
  );
  if (!sentences.length) body.append(make("p", {}, "That backup holds no games."));
  const links = differing.flatMap((id, place) => [
    drawCopy("This device’s", id),
    drawCopy("The backup’s", copies[place]),
  ]);
  if (links.length) body.append(make("ul", {}, ...(await Promise.all(links))));
  const content = new DocumentFragment();
  const close = make("button", { type: "button", class: "primary dismiss" }, "Done");
  content.append(body, make("footer", {}, close));
  openDialog(added ? `Restored ${counted(added, "game")}` : "Nothing new to restore", content);
  close.focus();
}

/** @param {string} whose @param {string} id */
async function drawCopy(whose, id) {
  const view = await call("view_game", { id }).catch(() => undefined);
  const link = linkTo(make("a", { class: "link" }, `${whose} copy`), `/games/${id}`);
  const totals = view?.players.map(({ name, total }) => `${name} ${total}`).join(", ");
  const state = view?.game.marks.includes("not counted") ? "not counted" : "counted";
  const facts = view ? [view.rules.name, totals, view.finished ? state : "unfinished"] : [];
  return make("li", {}, link, make("p", { class: "aside" }, facts.join(" · ")));
}
