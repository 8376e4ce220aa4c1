import { Refusal } from "../net/refusal.js";
import { matchHistory } from "./dialog-history.js";
import { find, make, template, write } from "./dom.js";
import { once } from "./double-tap.js";
import { showScrolling } from "./fit.js";
import { say } from "./messages.js";

let opened = 0;

/** Open a dialog over the screen. It is removed when it closes.
 * @param {string} title @param {Node} content @param {string} kind */
export function openDialog(title, content, kind = "small") {
  const dialog = /** @type {HTMLDialogElement} */ (find(template("dialog"), "dialog"));
  const heading = write(dialog, "h2", title);
  heading.id = `dialog-${++opened}`;
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.classList.add(kind);
  dialog.append(content);
  for (const button of dialog.querySelectorAll(".dismiss")) {
    button.addEventListener("click", () => dialog.close());
  }
  // A stray tap outside must not throw away a list of typed names.
  if (!dialog.querySelector("form")) {
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }
  const body = dialog.querySelector(".body:has(+ footer)");
  if (body instanceof HTMLElement) showScrolling(body, find(dialog, "footer"));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  matchHistory();
  // The close event comes a frame late, when the player may be going somewhere else already.
  new MutationObserver(matchHistory).observe(dialog, { attributeFilter: ["open"] });
  return dialog;
}

/** Resolves to the id of the answer pressed, or to "" if the dialog is closed.
 * @template {string} Id @param {string} title @param {string} text
 * @param {Record<Id, string>} answers their labels by id, with the main one last
 * @param {NoInfer<Id>} safe the one that gets the focus @returns {Promise<Id | "">} */
export async function choose(title, text, answers, safe) {
  const buttons = Object.entries(answers).map(([value, label], place, all) => {
    const kind = place === all.length - 1 ? "primary" : "plain";
    const button = make("button", { type: "button", class: kind, value }, String(label));
    button.addEventListener("click", () => dialog.close(value));
    return button;
  });
  const content = new DocumentFragment();
  content.append(make("p", { class: "body" }, text), make("footer", {}, ...buttons));
  const dialog = openDialog(title, content);
  buttons.find(({ value }) => value === safe)?.focus({ preventScroll: true });
  await new Promise((closed) => dialog.addEventListener("close", closed));
  await matchHistory(); // or going back could cancel a reload that the answer leads to
  return /** @type {Id | ""} */ (dialog.returnValue);
}

/** @param {{title: string, text: string, yes: string, no: string}} question */
export async function confirmed({ title, text, yes, no }) {
  return (await choose(title, text, { no, yes }, "no")) === "yes";
}

/** The text is shown selected as well, as not every browser lets a page use the clipboard.
 * @param {string} title @param {string} about @param {string} text */
export function offerToCopy(title, about, text) {
  const field = make("textarea", { readonly: "", rows: "3", "aria-label": say("Link") }, text);
  // Translators: a button that copies some text.
  const copy = make("button", { type: "button", class: "primary" }, say("Copy"));
  copyFrom(field, copy);
  const content = new DocumentFragment();
  content.append(
    make("div", { class: "body" }, make("p", {}, about), field),
    make("footer", {}, copy),
  );
  openDialog(title, content);
  field.select();
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {HTMLElement} button
 * @param {() => string} text if it is more than the field shows */
export function copyFrom(field, button, text = () => field.value) {
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.clipboardData?.setData("text/plain", text());
    event.preventDefault();
  }
  button.addEventListener("click", async () => {
    field.select();
    // Over plain HTTP there is no `navigator.clipboard`.
    document.addEventListener("copy", fill);
    const copying =
      navigator.clipboard?.writeText(text()).then(
        () => true,
        () => false,
      ) ?? document.execCommand("copy");
    document.removeEventListener("copy", fill);
    button.textContent = (await copying) ? say("Copied") : say("Copy it by hand");
  });
}

/** A refusal, or a sentence that `action` returns, is shown in the form, which keeps its typing.
 * @param {HTMLElement} form @param {() => Promise<unknown>} action */
export function onSubmit(form, action) {
  const submit = once(async () => {
    const objection = await action().catch((error) => {
      if (error instanceof Refusal) return error.message;
      throw error;
    });
    write(form, ".error", typeof objection === "string" ? objection : "");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}
