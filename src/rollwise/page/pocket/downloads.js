// Fetching the site's own files, on a connection that may go silent without ever failing.

import { patience } from "../lib/patience.js";

const SILENT_SECONDS = 20;

export class NotDownloaded extends Error {}

const plainFetch = fetch.bind(globalThis);

/** The response comes as soon as it begins, and its content once it is whole.
 * @param {RequestInfo | URL} address
 * @param {RequestInit & {onBytes?: (count: number) => void}} how */
export async function beginDownload(address, { onBytes, ...options } = {}) {
  const line = new AbortController();
  const silence = patience(SILENT_SECONDS, () => line.abort());
  /** @param {unknown} cause @returns {never} */
  function fail(cause) {
    silence.end();
    throw new NotDownloaded(`${address} could not be downloaded.`, { cause });
  }
  /** @param {Response} response */
  async function read({ body, headers }) {
    const reader = body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      silence.renew();
      parts.push(part.value);
      onBytes?.(part.value.length);
    }
    silence.end();
    return new Blob(parts, { type: headers.get("content-type") ?? "" });
  }
  const response = await plainFetch(address, { ...options, signal: line.signal }).catch(fail);
  if (!response.ok) fail(response.status);
  return { response, content: read(response.clone()).catch(fail) };
}

/** @param {RequestInfo | URL} address @param {Parameters<typeof beginDownload>[1]} how */
export async function download(address, how = {}) {
  return (await beginDownload(address, how)).content;
}
