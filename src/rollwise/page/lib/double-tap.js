// A finger often lands twice. The second tap must not repeat a move, or hit what the first uncovered.

export const DOUBLE_PRESS_MS = 450;

const SAME_PLACE_PX = { finger: 28, mouse: 5 };
const MEANT_TO_REPEAT = "[data-repeats] button, [data-repeats] button *, input, select, textarea";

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

/** It goes by time and place, as iOS gives every click a `detail` of 1. */
export function ignoreStrayClicks() {
  /** @type {{x: number, y: number, at: number, target: Element, wasRepeatable: boolean} | undefined} */
  let first;
  let reach = SAME_PLACE_PX.finger;
  /** @param {MouseEvent} event */
  function check(event) {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const target = /** @type {Element} */ (event.target);
    const isPassedOn = first?.at === at && first.target !== target; // as a label does to its field
    if (!event.detail || isPassedOn) return;
    const isSecond =
      first && at - first.at < DOUBLE_PRESS_MS && Math.hypot(x - first.x, y - first.y) < reach;
    const isRepeatable = target.matches(MEANT_TO_REPEAT);
    // Another switch that was there all along is a choice of its own, however near.
    const wasThere = isSecond && first && isNeighbour(first.target, target, first.x, first.y);
    if (isSecond && !wasThere && !(isRepeatable && first?.wasRepeatable)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = { x, y, at, target, wasRepeatable: isRepeatable };
    }
  }
  // Safari says that every click is a mouse's, but tells the truth when the pointer goes down.
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      reach = SAME_PLACE_PX[pointerType === "mouse" ? "mouse" : "finger"];
    },
    { capture: true },
  );
  addEventListener("input", ({ target }) => {
    if (target !== first?.target && !first?.target.closest("label")) first = undefined; // typed since
  });
  addEventListener("click", check, { capture: true });
}

/** Whether the first is still where it was tapped, and the second is another control.
 * @param {Element} first @param {Element} second @param {number} x @param {number} y */
function isNeighbour(first, second, x, y) {
  const [one, other] = [first, second].map((each) =>
    each.closest("label, summary, [aria-pressed]"),
  );
  return one && other && one !== other && one.contains(document.elementFromPoint(x, y));
}
