// Browser storage for small comforts. It may be switched off, and then they are only forgotten.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @param {Shelf} shelf @param {string} key @returns {any} */
export function recall(shelf, key) {
  try {
    return JSON.parse(window[shelf].getItem(`rollwise.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Shelf} shelf @param {string} key @param {unknown} value */
export function remember(shelf, key, value) {
  try {
    window[shelf].setItem(`rollwise.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
