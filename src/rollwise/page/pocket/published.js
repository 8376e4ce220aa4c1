/** An answer that `make site` got from a new host, in the page's language.
 * @param {string} name @returns {Promise<any>} undefined if it does not come */
export function published(name) {
  // Some hosts would take a plus for a space.
  const path = `../answers/${document.documentElement.lang}/${name.replaceAll("+", "_")}.json`;
  return fetch(new URL(path, import.meta.url))
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}
