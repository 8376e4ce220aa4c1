import { notify } from "../lib/notices.js";

export class Refusal extends Error {
  /** @param {number} status as in HTTP, or 0 when nothing answered @param {string} sentence */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/** Tell the player why something did not happen. @param {unknown} error @returns {undefined} */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status) notify(error.message, { lasting: error.status >= 500 });
}
