// Serves one whole build from the device. `make site` puts it at the site's root, with the build's
// name and the hash of each file in place of the next line.
const BUILD = { name: "", files: { "": "" } };

const scope = /** @type {any} */ (self);
const PREFIX = `rollwise ${scope.registration.scope} `;
const CACHE = PREFIX + BUILD.name;

/** If any file is missing or cut short, this build is not installed and the old one goes on. */
async function install() {
  const cache = await caches.open(CACHE);
  // A file's address changes with its content, so one that an older build has is still right.
  const files = Object.entries(BUILD.files).map(async ([path, integrity]) =>
    cache.put(path, (await caches.match(path)) ?? (await fetch(path, { integrity }))),
  );
  await Promise.all(files);
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.name)) throw new Error("It is another build.");
  await cache.put("./", page);
}

/** Until the page is loaded again, it may still be the old build's. Later builds' are on their way. */
async function removeOlderBuilds() {
  const builds = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(
    builds.slice(0, Math.max(0, builds.indexOf(CACHE))).map((name) => caches.delete(name)),
  );
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const where = request.mode === "navigate" ? { cacheName: CACHE } : {};
  return (await caches.match(address, { ...where, ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(scope.clients.claim());
scope.onfetch = (/** @type {any} */ event) => {
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(removeOlderBuilds());
};
scope.onmessage = () => scope.skipWaiting();
