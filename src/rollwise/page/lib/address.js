// A screen's path, such as /games/ID, and where it stands in the browser's address.

/** The pocket edition has no server, so there the path comes after a #. */
export const IS_POCKET = document.documentElement.dataset.edition === "pocket";

/** The site's own root, which may lie under any path. */
export const ROOT = new URL("../../", import.meta.url);

export function here() {
  const { hash, pathname, search } = location;
  const whole = IS_POCKET ? hash.slice(1) : pathname.slice(ROOT.pathname.length - 1) + search;
  const [path, query] = whole.split("?");
  return { path: path || "/", query: new URLSearchParams(query) };
}

/** @param {string} path */
export function addressOf(path) {
  return IS_POCKET ? `#${path}` : ROOT.pathname + path.slice(1);
}

/** @template {Element} Link @param {Link} link @param {string} path */
export function linkTo(link, path) {
  link.setAttribute("href", addressOf(path));
  link.setAttribute("data-to", path);
  return link;
}
