// Files that a screen hands over, or takes in.

import { report } from "../net/refusal.js";
import { saveFile } from "./saving.js";

/** @param {Promise<Blob>} coming @param {string} name */
export async function download(coming, name) {
  const file = await coming.catch(report);
  if (file) saveFile([file], name);
}

/** The button stands for a hidden file input, which cannot be styled or worded.
 * @param {HTMLElement} button @param {HTMLElement} input @param {(file: File) => Promise<void>} take */
export function offerUpload(button, input, take) {
  const picker = /** @type {HTMLInputElement} */ (input);
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await take(picker.files[0]);
    picker.value = "";
  });
}
