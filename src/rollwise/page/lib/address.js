// A screen's path, such as /games/ID, and where it stands in the browser's address.

/** The pocket edition has no server, so there the path comes after a #. */
export const IS_POCKET = document.documentElement.dataset.edition === "pocket";

/** The site's own root, which may lie under any path. */
export const ROOT = new URL("../../", import.meta.url);

/** A match is never sent to a host, so its path comes after the # in both editions. */
const MATCH = "/match/";

export const isAtMatchLink = () => location.hash.startsWith(`#${MATCH}`);

export function here() {
  const { hash, pathname, search } = location;
  const whole =
    IS_POCKET || isAtMatchLink()
      ? hash.slice(1)
      : pathname.slice(ROOT.pathname.length - 1) + search;
  const [path, query] = whole.split("?");
  return { path: path || "/", query: new URLSearchParams(query) };
}

/** @param {string} path */
export function addressOf(path) {
  if (IS_POCKET) return `#${path}`;
  return ROOT.pathname + (path.startsWith(MATCH) ? `#${path}` : path.slice(1));
}

/** @template {Element} Link @param {Link} link @param {string} path */
export function linkTo(link, path) {
  link.setAttribute("href", addressOf(path));
  link.setAttribute("data-to", path);
  return link;
}
