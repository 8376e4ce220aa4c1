// Gives a worker's Python the page's language. No snapshot holds one, so this follows every start.

import { download } from "./downloads.js";
import { unzipped } from "./engine.js";

/** A language's compiled catalogue, or nothing if it is English or is out of reach. */
export async function wordsOf(code = "en") {
  if (code === "en") return;
  /** @param {RequestCache} cache */
  const get = (cache) =>
    download(new URL(`../languages/${code}.bin`, import.meta.url), { cache }).then(unzipped);
  return get("default")
    .catch(() => get("reload"))
    .then(
      (content) => ({ code, content }),
      () => undefined, // to play in English is better than not to play
    );
}

/** @param {any} python @param {Awaited<ReturnType<typeof wordsOf>>} words
 * @returns {string} the language that Python can now speak */
export function learn(python, words) {
  if (!words) return "en";
  python.pyimport("rollwise.language.catalogues").install(words.code, python.toPy(words.content));
  return words.code;
}
