// The page's one way to the host: every call, and every stream.

/** @import { View, operations } from "./types.js" */

import * as carrier from "./http.js";

/** @typedef {keyof operations} Name */
/** @template T @typedef {[NonNullable<T>] extends [never] ? unknown : NonNullable<T>} OrNone */
/** @template {Name} N @typedef {operations[N] extends {requestBody?: {content: infer C}}
 *   ? C extends {"application/json": infer Body} ? Body
 *   : C extends {"application/octet-stream": unknown} ? {content: Blob} : unknown : unknown} Body */
/** @template {Name} N @typedef {OrNone<operations[N]["parameters"]["path"]>
 *   & OrNone<operations[N]["parameters"]["query"]> & Body<N>} Arguments */
/** @template {Name} N @typedef {operations[N]["responses"] extends
 *   {200: {content: infer C}} | {201: {content: infer C}}
 *   ? C extends {"application/json": infer Json} ? Json : Blob : unknown} Answer */

/** What a stream says. With neither a view nor `gone`, it only shows that it is alive.
 * @typedef {{view?: View, gone?: boolean}} News */

/** Run one of the operations in host/operations.py. It rejects with a `Refusal`.
 * @template {Name} N @param {N} name @param {Arguments<N>} given @returns {Promise<Answer<N>>} */
export function call(name, given) {
  return carrier.call(name, /** @type {Record<string, unknown>} */ (given));
}

/** `watch(id, onNews, onBreak)` follows a game, and gives the function that stops it. */
export const { watch, connect, checkFilesCanLoad } = carrier;
