// Text reaches the page only as text nodes, so a name can never become markup.

import { linkTo } from "./address.js";
import { translate } from "./messages.js";

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement} */
export function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {string} id @returns {DocumentFragment} */
export function template(id) {
  const source = /** @type {HTMLTemplateElement} */ (find(document, `template#${id}`));
  const copy = document.importNode(source.content, true);
  translate(copy);
  for (const link of copy.querySelectorAll("a[href^='/']")) {
    linkTo(link, link.getAttribute("href") ?? "/");
  }
  // A screen with a title gets the top bar, and in it whatever comes before its main part.
  const screen = copy.firstElementChild;
  if (screen instanceof HTMLElement && screen.dataset.title !== undefined) {
    const bar = find(template("bar"), ".bar");
    write(bar, "h1", screen.dataset.title);
    bar.append(...screen.querySelectorAll(":scope > :not(main)"));
    screen.prepend(bar);
  }
  return copy;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {ParentNode} parent @param {string} selector @param {string | number} text */
export function write(parent, selector, text) {
  return setText(find(parent, selector), text);
}

/** Text that is there already is left, which spares the browser laying it out again.
 * @template {Element} E @param {E} element @param {string | number} text */
export function setText(element, text) {
  if (element.firstElementChild || element.textContent !== String(text))
    element.textContent = String(text);
  return element;
}

/** Unlike `disabled`, this keeps the focus and lets a press be told why it did nothing.
 * @param {Element} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @param {string} name of a symbol in index.html */
export function drawIcon(name) {
  const icon = find(template("icon"), "svg");
  find(icon, "use").setAttribute("href", `#${name}`);
  return icon;
}
