// Shows the screen that the address names, without loading the page again.

import { onReturn } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { addressOf, here, linkTo } from "./address.js";
import { closeDialogs, onTravel } from "./dialog-history.js";
import { find, template, write } from "./dom.js";
import { fetchPart } from "./lazy.js";
import { say } from "./messages.js";
import { clearAnnouncement, clearNotice } from "./notices.js";

/** @typedef {(signal: AbortSignal, ...parts: string[]) => Promise<unknown>} Screen */

/** @type {[RegExp, Screen][]} */
let routes = [];
let current = new AbortController();
let shown = "";

/** @param {[RegExp, Screen][]} screens */
export function startRouter(screens) {
  routes = screens;
  onTravel((wasForDialogs) => (wasForDialogs && here().path === shown) || route());
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-to]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.hasAttribute("data-back")) history.back();
    else go(link.getAttribute("data-to") ?? "/");
  });
  route();
}

/** @param {string} path @param {{replace?: boolean}} options */
export async function go(path, { replace = false } = {}) {
  current.abort();
  await closeDialogs();
  const how = replace || path === here().path ? "replaceState" : "pushState";
  history[how](how === "pushState" ? { from: here().path } : history.state, "", addressOf(path));
  return route();
}

/** A screen away from the table.
 * @param {Parameters<typeof fetchPart>[0]} part @param {() => Promise<{show: Screen}>} code
 * @returns {Screen} */
export function later(part, code) {
  return async (signal, ...parts) => (await fetchPart(part, code)).show(signal, ...parts);
}

/** @param {Node} screen @param {string} title */
export function mount(screen, title) {
  document.title = title;
  find(document, "#screen").replaceChildren(screen);
  // The arrow leads to where the player came from. A game in play is left for the home page.
  const back = document.querySelector(".bar > a");
  const from = history.state?.from ?? "/";
  const isTable = back?.closest(".table");
  if (!back || from === "/" || (isTable && !/^\/history|review$/.test(from))) return;
  linkTo(back, from).setAttribute("data-back", "");
  // Translators: the arrow that leads to the screen before.
  back.setAttribute("title", write(back, "span", say("Back")).textContent ?? "");
}

async function route() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  clearNotice();
  clearAnnouncement();
  closeDialogs();
  shown = here().path;
  try {
    const path = shown;
    const [pattern, screen] = routes.find(([pattern]) => pattern.test(path)) ?? [];
    if (!pattern || !screen) throw new Refusal(404, say("There is no page at this address."));
    await screen(signal, ...(pattern.exec(path) ?? []).slice(1));
    if (!signal.aborted) dispatchEvent(new Event("screen"));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    showMissing(error);
    onReturn(route, signal);
  }
}

/** @param {Refusal} refusal */
function showMissing({ status, message }) {
  const screen = template("missing");
  const heading = write(
    screen,
    "h1",
    status ? say("That can’t be opened") : say("Waiting for Rollwise"),
  );
  write(
    screen,
    "p",
    status ? message : say("This page will carry on as soon as Rollwise is back."),
  );
  find(screen, "a").hidden = !status || here().path === "/";
  mount(screen, "Rollwise");
  heading.focus();
}
