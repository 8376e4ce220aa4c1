// Hands the player a file.

import { today } from "./days.js";
import { make } from "./dom.js";

/** With no type, a phone guesses one and adds its ending to the name.
 * @type {Record<string, string>} */
const TYPES = { txt: "text/plain;charset=utf-8", csv: "text/csv;charset=utf-8" };

let last = "";

export const backupName = () => `rollwise-${today()}.backup`;

/** @param {BlobPart[]} parts @param {string} name */
export function saveFile(parts, name) {
  // Not after some time, as nothing tells when the player has answered the phone's question.
  URL.revokeObjectURL(last);
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  last = URL.createObjectURL(new Blob(parts, { type }));
  make("a", { href: last, download: name }).click();
}
