// Parts of the page that the first roll does not need. Each is fetched when first wanted.

import { report } from "../net/refusal.js";
import { checkFilesCanLoad } from "../net/transport.js";
import { make } from "./dom.js";

const AWAY_FROM_THE_TABLE = ["coach/advisor.css", "study/study.css"];

/** Each part's markup and styles. */
const PARTS = {
  seating: ["home/seating.html"],
  help: ["help/help.html", "help/help.css"],
  advisor: ["coach/advisor.html", ...AWAY_FROM_THE_TABLE],
  study: ["study/study.html", ...AWAY_FROM_THE_TABLE, "study/lessons.css", "lib/chart.css"],
  sharing: ["sharing/sharing.html", ...AWAY_FROM_THE_TABLE, "sharing/sharing.css"],
  "real-dice": ["real-dice/real-dice.html", ...AWAY_FROM_THE_TABLE, "real-dice/real-dice.css"],
};

/** @typedef {keyof typeof PARTS} Part */

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();
let opening = false;

/** @template T @param {Part} part @param {() => Promise<T>} code */
export async function fetchPart(part, code) {
  await checkFilesCanLoad();
  for (const file of PARTS[part]) {
    const add = file.endsWith(".css") ? addStyles : addMarkup;
    if (!loaded.has(file)) loaded.set(file, add(new URL(`../${file}`, import.meta.url).href));
  }
  return (await Promise.all([code(), ...PARTS[part].map((file) => loaded.get(file))]))[0];
}

/** A dialog's `open`. A second press while its code is on the way opens nothing.
 * @template {unknown[]} A @param {Part} part
 * @param {() => Promise<{open: (...given: A) => unknown}>} code
 * @returns {(...given: A) => Promise<void>} */
export function dialogIn(part, code) {
  return async (...given) => {
    if (opening) return;
    opening = true;
    try {
      await (await fetchPart(part, code)).open(...given);
    } catch (error) {
      report(error);
    } finally {
      opening = false;
    }
  };
}

/** @param {string} href */
async function addMarkup(href) {
  const markup = await (await fetch(href)).text();
  document.body.append(...new DOMParser().parseFromString(markup, "text/html").head.children);
}

/** @param {string} href */
function addStyles(href) {
  const link = document.head.appendChild(make("link", { rel: "stylesheet", href }));
  return new Promise((done) => link.addEventListener("load", done));
}
