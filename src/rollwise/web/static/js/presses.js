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

/** Drop the second half of a double click that began on something now gone.
 * @param {HTMLElement} element */
export function ignoreStrayClicks(element) {
  const shown = performance.now();
  element.addEventListener(
    "click",
    (event) => {
      if (event.detail < 2 || event.timeStamp - shown > DOUBLE_PRESS_MS) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
