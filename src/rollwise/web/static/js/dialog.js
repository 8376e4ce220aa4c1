import { find, template, write } from "./dom.js";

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
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {{title: string, text: string, yes: string, no: string}} question
 * @returns {Promise<boolean>} */
export function confirmed({ title, text, yes, no }) {
  const content = template("confirm");
  write(content, ".body", text);
  const decline = write(content, ".dismiss", no);
  write(content, ".primary", yes).addEventListener("click", () => dialog.close("yes"));
  const dialog = openDialog(title, content);
  decline.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
