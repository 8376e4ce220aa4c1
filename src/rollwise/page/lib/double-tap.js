// The server answers faster than a finger lifts, so a double click would make two moves.

export const DOUBLE_PRESS_MS = 450;

/** Wrap an action so that presses count once while it runs.
 * @param {() => Promise<unknown>} action */
export function once(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await action().finally(() => {
      running = false;
    });
  };
}

/** Drop the second half of a double click when the first half changed what is under it. */
export function ignoreStrayClicks() {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  function check(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.detail < 2) {
      first = target.closest("button, a") ?? target;
    } else if (
      !first?.getClientRects().length ||
      first.closest("dialog") !== target.closest("dialog")
    ) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener("click", check, { capture: true });
}
