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
