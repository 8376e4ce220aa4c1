// How the page fits its screen: text that is large for it, and parts that scroll.

import { make } from "./dom.js";

const LEAST_REM = { across: 19, down: 17.5 }; // in which a table fits without scrolling

export const isLargeText = () => document.documentElement.classList.contains("large-text");

/** A media query would miss some of the ways in which phones enlarge text. */
export function watchTextSize() {
  const rem = document.body.appendChild(make("span", { class: "one-rem" }));
  function check() {
    const { clientWidth, classList } = document.documentElement;
    // The screen's height, as a keyboard may take half of the window's.
    const height = document.activeElement?.matches("input, textarea") ? Infinity : innerHeight;
    const size = rem.offsetWidth;
    classList.toggle(
      "large-text",
      clientWidth / size < LEAST_REM.across || height / size < LEAST_REM.down,
    );
  }
  new ResizeObserver(check).observe(rem);
  addEventListener("resize", check);
  check();
}

/** Shades each edge of `frame` that `scroller` has more beyond.
 * @param {HTMLElement} scroller @param {HTMLElement} frame */
export function showScrolling(scroller, frame) {
  function mark() {
    const { scrollLeft, scrollWidth, clientWidth, scrollTop, scrollHeight, clientHeight } =
      scroller;
    frame.classList.toggle("more-before", scrollLeft > 1);
    frame.classList.toggle("more-after", scrollLeft < scrollWidth - clientWidth - 1);
    frame.classList.toggle("more-below", scrollTop < scrollHeight - clientHeight - 2);
  }
  const observer = new ResizeObserver(mark);
  for (const box of [scroller, ...scroller.children]) observer.observe(box);
  scroller.addEventListener("scroll", mark);
}
