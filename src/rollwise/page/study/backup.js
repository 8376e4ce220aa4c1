// The owner's way to move everything to another device: one file out, and one file in.

/** @import { Restored, View } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { openDialog } from "../lib/dialog.js";
import { find, make } from "../lib/dom.js";
import { inARow } from "../lib/figures.js";
import { download, offerUpload } from "../lib/files.js";
import { plural, say } from "../lib/messages.js";
import { clearNotice, notify } from "../lib/notices.js";
import { backupName } from "../lib/saving.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {HTMLElement} card */
export function offerBackup(card) {
  find(card, ".back-up").addEventListener("click", () =>
    download(call("back_up", {}), backupName()),
  );
  offerUpload(find(card, ".restore"), find(card, "input"), restore);
}

/** @param {File} file */
async function restore(file) {
  notify(say("Restoring…"), { lasting: true });
  const done = await call("restore", { content: file }).finally(clearNotice).catch(report);
  if (!done) return;
  const { added, differing, copies } = done;
  const ids = differing.flatMap((id, place) => [id, copies[place]]);
  const views = await Promise.all(ids.map((id) => call("view_game", { id }).catch(() => null)));
  const body = make(
    "div",
    { class: "body restored", tabindex: "0" },
    ...remarksOn(done).map((text) => make("p", {}, text)),
  );
  const links = ids.map((id, place) =>
    drawCopy(place % 2 ? say("The backup’s copy") : say("This device’s copy"), id, views[place]),
  );
  if (links.length) body.append(make("ul", {}, ...links));
  const content = new DocumentFragment();
  const close = make("button", { type: "button", class: "primary dismiss" }, say("Done"));
  content.append(body, make("footer", {}, close));
  const title = added
    ? plural("Restored {count} game", "Restored {count} games", added)
    : say("Nothing new to restore");
  openDialog(title, content);
  close.focus();
}

/** @param {Restored} restored */
function remarksOn({ added, known, differing, damaged, renamed, rulesets }) {
  const remarks = [
    // Translators: under the heading "Restored 3 games".
    added ? say("Their players, Bests, lessons and practice came too.") : "",
    known ? plural("Already here: {count} game.", "Already here: {count} games.", known) : "",
    ...renamed,
    ...rulesets,
    damaged.length
      ? plural(
          "Damaged in the backup, and left out: {count} game.",
          "Damaged in the backup, and left out: {count} games.",
          damaged.length,
        )
      : "",
    differing.length
      ? plural(
          "{count} game went differently on the two devices. Both copies are kept, and only the first to be finished counts.",
          "{count} games went differently on the two devices. Both copies are kept, and only the first to be finished counts.",
          differing.length,
        )
      : "",
  ].filter(Boolean);
  return remarks.length ? remarks : [say("That backup holds no games.")];
}

/** @param {string} label @param {string} id @param {View | null} view */
function drawCopy(label, id, view) {
  const link = linkTo(make("a", { class: "link" }, label), `/games/${id}`);
  return make("li", {}, link, make("p", { class: "aside" }, view ? describe(view) : ""));
}

/** @param {View} view */
function describe({ rules, players, finished, game }) {
  // Translators: a player and their score.
  const totals = inARow(players.map(({ name, total }) => say("{name} {total}", { name, total })));
  const slots = { game: rules.name, totals };
  // Translators: one copy of a game, as in "Crag · Ann 120, Bo 98 · unfinished".
  if (!finished) return say("{game} · {totals} · unfinished", slots);
  return game.counted
    ? say("{game} · {totals} · counted", slots)
    : say("{game} · {totals} · not counted", slots);
}
