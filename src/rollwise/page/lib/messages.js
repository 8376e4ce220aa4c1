// Marks a message for gettext, and gives it in the player's language. See docs/messages.md.
// Call these when drawing, as the catalogue comes after the modules have run.

import { within } from "./patience.js";

/** @typedef {Record<string, string | number>} Slots */

const LOADING_SECONDS = 20;

/** Attributes that people read or hear. scripts/messages.py has the same list. */
const WORDED = ["aria-label", "title", "placeholder", "alt", "data-title", "data-label"];

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};

/** The first of the browser's that Rollwise has. Someone who wants de-AT gets de. */
export const LANGUAGE = (() => {
  const offered = (document.documentElement.dataset.languages ?? "en").split(" ");
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const codes = wanted.map((tag) =>
    offered.find((code) => code.toLowerCase() === tag.toLowerCase()),
  );
  return codes.find(Boolean) ?? "en";
})();

const plurals = new Intl.PluralRules(LANGUAGE);

/** For dates: the language with the browser's own region, as en-GB puts the day first. */
export const LOCALE =
  navigator.languages.find((tag) => `${tag}-`.startsWith(`${LANGUAGE}-`) && isProper(tag)) ??
  LANGUAGE;

/** A browser may offer a tag that its own `Intl` refuses, such as en-US@posix. @param {string} tag */
function isProper(tag) {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** @type {Promise<void> | undefined} */
let loading;

/** Without its catalogue the page is in English, which is better than no page. */
export function loadLanguage() {
  loading ??= LANGUAGE === "en" ? Promise.resolve() : fetchCatalogue().catch(() => {});
  return loading;
}

async function fetchCatalogue() {
  const file = new URL(`../languages/${LANGUAGE}.json`, import.meta.url);
  catalogue = await within(
    LOADING_SECONDS,
    fetch(file).then((answer) => answer.json()),
  );
  document.documentElement.lang = LANGUAGE;
  translate(document.body);
}

/** @param {string} message @param {Slots} slots */
export function say(message, slots = {}) {
  return filled(found(message) ?? message, slots);
}

/** For English that has two meanings.
 * @param {string} context @param {string} message @param {Slots} slots */
export function sayAs(context, message, slots = {}) {
  return filled(found(`${context}|${message}`) ?? message, slots);
}

/** The slot `{count}` is filled too, unless it is given.
 * @param {string} one @param {string} many @param {number} count @param {Slots} slots */
export function plural(one, many, count, slots = {}) {
  const forms = Object.hasOwn(catalogue, one) ? catalogue[one] : undefined;
  const own = typeof forms === "object" && (forms[plurals.select(count)] ?? forms.other);
  return filled(own || (count === 1 ? one : many), { count, ...slots });
}

/** A message whose slots may be elements, such as a link, as children for `append`.
 * @param {string} message @param {Record<string, Node | string | number>} slots */
export function sayWith(message, slots) {
  return (found(message) ?? message).split(/{(\w+)}/).map((part, at) => {
    const slot = at % 2 ? slots[part] : part;
    return slot instanceof Node ? slot : String(slot);
  });
}

/** In markup, each run of text is a message, in the `data-context` of its element.
 * @param {Element | DocumentFragment} root */
export function translate(root) {
  if (LANGUAGE === "en") return;
  for (const element of root.querySelectorAll(":not([translate=no], [translate=no] *)")) {
    const context = element.getAttribute("data-context");
    /** @param {string | null} text */
    const said = (text) => {
      const english = (text ?? "").trim().replace(/\s+/g, " ");
      return found(context ? `${context}|${english}` : english);
    };
    for (const name of WORDED) {
      const own = said(element.getAttribute(name));
      if (own) element.setAttribute(name, own);
    }
    for (const node of element.childNodes) {
      const own = node instanceof Text && said(node.data);
      if (own) node.data = node.data.replace(/\S(.*\S)?/s, () => own);
    }
  }
}

/** @param {string} key */
function found(key) {
  return typeof catalogue[key] === "string" ? catalogue[key] : undefined;
}

/** @param {string} message @param {Slots} slots */
function filled(message, slots) {
  return message.replace(/{(\w+)}/g, (whole, name) => String(slots[name] ?? whole));
}
