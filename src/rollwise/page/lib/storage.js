// Browser storage for small comforts. It may be switched off, and then they are only forgotten.

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`rollwise.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`rollwise.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
