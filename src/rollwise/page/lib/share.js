// The device's own list of apps to send some text with.

/** A computer's is seldom what its user wants. */
export const HAS_SHARE_SHEET = "share" in navigator && !matchMedia("(hover: hover)").matches;

/** False if it could not be shown. A link goes in the text, as some apps drop one or the other.
 * @param {string} text */
export function share(text) {
  return navigator.share({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}
