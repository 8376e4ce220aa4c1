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

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
scope.onmessage = () => scope.skipWaiting();
