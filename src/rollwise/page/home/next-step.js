// The one thing that the coach would have a player do next.

/** @import { HomeStep, Step } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { write } from "../lib/dom.js";

/** @param {Step} step */
export function pathOfStep({ kind, player, game, lesson }) {
  if (lesson) return `/lesson?${new URLSearchParams({ player, game, lesson })}`;
  return kind === "puzzles" ? `/practice?${new URLSearchParams({ player, game })}` : "/";
}

/** @param {HTMLElement} link @param {HomeStep | null} next */
export function drawNextStep(link, next) {
  link.hidden = !next;
  if (!next) return;
  write(link, "span", next.label);
  write(linkTo(link, pathOfStep(next.step)), "b", next.title);
}
