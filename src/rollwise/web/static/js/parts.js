// Parts of the page that the first roll does not need. Each is fetched when first wanted.

import { request } from "./api.js";
import { make } from "./dom.js";

/** Each part's markup is in a file of its name. These are its styles. */
const STYLES = {
  dialogs: ["help"],
  study: ["advisor", "study", "chart"],
  company: ["advisor", "study", "company"],
  real: ["advisor", "study", "real"],
};

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

/** @template T @param {keyof typeof STYLES} part @param {() => Promise<T>} code */
export async function fetchPart(part, code) {
  // A browser remembers a module that failed to load, so first make sure that the server is there.
  await request("GET", "/health");
  const files = [`${part}.html`, ...STYLES[part].map((name) => `css/${name}.css`)];
  for (const file of files) {
    if (!loaded.has(file)) loaded.set(file, (file.endsWith(".css") ? addStyles : addMarkup)(file));
  }
  return (await Promise.all([code(), ...files.map((file) => loaded.get(file))]))[0];
}

/** @param {string} file */
async function addMarkup(file) {
  const markup = await (await fetch(`/static/${file}`)).text();
  document.body.append(...new DOMParser().parseFromString(markup, "text/html").head.children);
}

/** @param {string} file */
function addStyles(file) {
  const link = document.head.appendChild(
    make("link", { rel: "stylesheet", href: `/static/${file}` }),
  );
  return new Promise((done) => link.addEventListener("load", done));
}
