// Sending a match: the sender's name if it is not known, and then the link in all its forms.

/** @import { NameWanted, Sending } from "../net/types.js" */

import { IS_POCKET, ROOT } from "../lib/address.js";
import { copyFrom, onSubmit, openDialog } from "../lib/dialog.js";
import { closeDialogs } from "../lib/dialog-history.js";
import { find, make, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { drawCode } from "../lib/qr-code.js";
import { go } from "../lib/router.js";
import { HAS_SHARE_SHEET, share } from "../lib/share.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { open as openPaste } from "./paste.js";

/** @typedef {(name?: string) => Promise<Sending | NameWanted>} Ask */

/** @param {string} title @param {{id: string, isNew?: boolean} | {game: string}} what a game that is
 * on the screen, or the rules for a new one */
export async function open(title, what) {
  /** @type {Ask} */
  const ask = (name) =>
    "id" in what ? call("send_match", { id: what.id, name }) : call("new_match", { ...what, name });
  const onward = "game" in what || what.isNew ? say("Play") : say("Done");

  /** @param {Sending} sending */
  async function proceed(sending) {
    await ("game" in what ? go(`/games/${sending.id}`) : closeDialogs());
    showLink(title, sending, onward);
  }

  const answer = await ask();
  if ("path" in answer) await proceed(answer);
  else askName(title, answer.suggestion, ask, proceed);
}

/** @param {string} title @param {string} suggestion @param {Ask} ask
 * @param {(sending: Sending) => Promise<void>} proceed */
function askName(title, suggestion, ask, proceed) {
  const form = find(template("match-name"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  field.value = suggestion;
  onSubmit(form, async () => {
    const name = field.value.trim();
    if (!name) return say("Type the name that your friends know you by.");
    const answer = await ask(name);
    if ("path" in answer) await proceed(answer);
  });
  openDialog(title, form);
  field.focus();
  field.select();
}

/** @param {string} title @param {Sending} sending @param {string} onward the closing button's words */
function showLink(title, sending, onward) {
  const dialog = openDialog(title, template("match-link"));
  const field = /** @type {HTMLInputElement} */ (find(dialog, ".link-field input"));
  const hints = /** @type {HTMLInputElement} */ (find(dialog, ".options input"));
  const { id, message, name } = sending;
  const address = IS_POCKET ? ROOT.href : sending.address && `${sending.address}/`;
  const whole = () => `${message}\n${field.value}`;

  /** @param {Sending} latest */
  async function draw({ path, hints: allowed }) {
    const url = `${address ?? "Rollwise"}#${path}`;
    field.value = url;
    hints.checked = Boolean(allowed);
    find(dialog, ".options label").hidden = allowed === null;
    write(dialog, ".copy", say("Copy"));
    write(dialog, ".copy-all", say("Copy the message"));
    const place = find(dialog, ".code-place");
    place.replaceChildren();
    const code = await call("qr_code", { url }).then(drawCode, (error) =>
      make("p", { class: "aside" }, error.message),
    );
    if (field.value === url) place.replaceChildren(code);
  }

  async function chooseHints() {
    const answer = await call("send_match", { id, hints: hints.checked }).catch(report);
    if (answer && "path" in answer) draw(answer);
    else hints.checked = !hints.checked;
  }

  function rename() {
    /** @type {Ask} */
    const ask = (name) =>
      call("send_match", { id, name, hints: sending.hints === null ? null : hints.checked });
    askName(say("Change name"), name, ask, async (renamed) => {
      await closeDialogs();
      showLink(title, renamed, onward);
    });
  }

  write(dialog, ".message", message);
  write(dialog, ".error", sending.left_out ?? "");
  write(dialog, ".onward", onward);
  find(dialog, ".unreachable").hidden = address !== null;
  find(dialog, ".share").hidden = !navigator.share;
  find(dialog, ".copy-all").hidden = HAS_SHARE_SHEET;
  const main = find(dialog, HAS_SHARE_SHEET ? ".share" : ".copy-all");
  main.classList.replace("plain", "primary");
  copyFrom(field, find(dialog, ".copy"));
  copyFrom(field, find(dialog, ".copy-all"), whole);
  field.addEventListener("focus", () => field.select());
  hints.addEventListener("change", chooseHints);
  // Once the link has left, friends would play by other terms than the sender.
  for (const way of dialog.querySelectorAll(".copy, .copy-all, .share"))
    way.addEventListener("click", () => hints.toggleAttribute("disabled", true));
  find(dialog, ".share").addEventListener("click", async () => {
    if (!(await share(whole()))) field.focus();
  });
  find(dialog, ".rename").addEventListener("click", rename);
  find(dialog, ".paste").addEventListener("click", openPaste);
  draw(sending);
  main.focus();
}
