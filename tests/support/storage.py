"""What the site keeps in a browser, reached with none of its own code."""

# Script for a page of the site's origin.
SHELVES = """
const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});
const named = (name) => `rollwise ${name} ${location.pathname.replace(/[^/]*$/, "")}`;
const shelf = async (name, work) => {
    const opening = indexedDB.open(named(name));
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    const database = await done(opening);
    const transaction = database.transaction("items", "readwrite");
    const ended = new Promise((resolve) => (transaction.oncomplete = resolve));
    const answer = await work(transaction.objectStore("items"));
    await ended;
    database.close();
    return answer;
};
"""


def on_shelves(page, script, given=None):
    """The body of an async function of `given`, which may use `SHELVES`."""
    return page.evaluate(f"async (given) => {{ {SHELVES} {script} }}", given)


def stored_by(page):
    """The games and the local storage, as JSON."""
    return on_shelves(
        page,
        """const games = await shelf("games", async (items) => {
            const values = await done(items.getAll());
            return (await done(items.getAllKeys())).map((key, place) => {
                const value = values[place];
                return value.buffer ? { key, bytes: value.toBase64() } : { key, value };
            });
        });
        return { games, local: { ...localStorage } };""",
    )


def put_back(page, stored):
    on_shelves(
        page,
        """Object.assign(localStorage, given.local);
        await shelf("games", (items) => {
            for (const { key, bytes, value } of given.games)
                items.put(bytes ? Uint8Array.fromBase64(bytes) : value, key);
        });""",
        stored,
    )


# A part is [store, key]. A key of null stands for the whole store.
_PARTS = """
const SHELF_NAMES = ["games", "copy", "spare"];
const registration = () => navigator.serviceWorker.getRegistration();
const cache = async () => caches.open((await caches.keys()).at(-1));
const textOf = async (value) =>
    value instanceof ArrayBuffer || ArrayBuffer.isView(value)
        ? new Uint8Array(await crypto.subtle.digest("SHA-256", value)).toHex()
        : JSON.stringify(value);
"""


def everything_in(page):
    """A digest of each stored part, by its store and its key as JSON. A snapshot has none, as it
    is large and no two are alike."""
    found = on_shelves(
        page,
        _PARTS
        + """const found = Object.entries(localStorage).map((item) => ["local", ...item]);
        for (const name of SHELF_NAMES) {
            const [keys, values] = await shelf(name, async (items) => {
                const keys = await done(items.getAllKeys());
                const read = (key) => (/snapshot/.test(key) ? null : done(items.get(key)));
                return [keys, await Promise.all(keys.map(read))];
            });
            for (const [at, key] of keys.entries())
                found.push([name, key, await textOf(values[at])]);
        }
        const files = (await caches.keys()).length ? await (await cache()).keys() : [];
        await Promise.all(files.map(async ({ url }) => {
            const content = await (await caches.match(url))?.arrayBuffer();
            found.push(["cache", url, await textOf(content)]);
        }));
        if ((await registration())?.active) found.push(["worker", "", ""]);
        return found.map(([store, key, digest]) => [store, JSON.stringify(key), digest]);""",
    )
    return {(store, key): digest for store, key, digest in found}


def harm(page, store, keys, how, share=0.5):
    """`how` is "damage", "cut" or "delete", and `share` says where. No `keys` means the store."""
    on_shelves(
        page,
        _PARTS
        + """const { store, keys, how, share } = given;
        const harmed = (value) => {
            if (value instanceof ArrayBuffer) return harmed(new Uint8Array(value)).buffer;
            if (typeof value === "string")
                return new TextDecoder().decode(harmed(new TextEncoder().encode(value)));
            if (typeof value === "number") return value * share;
            if (!value.buffer) {
                const entries = Object.entries(value), at = Math.floor(entries.length * share);
                const rest = how === "cut" ? [] : entries.slice(at).map(([key]) => [key, "0"]);
                return Object.fromEntries([...entries.slice(0, at), ...rest]);
            }
            const at = Math.floor(value.length * share);
            const end = at + Math.min(65536, value.length / 8);
            return how === "cut"
                ? value.slice(0, at)
                : value.map((byte, place) => (place >= at && place <= end ? +!byte : byte));
        };
        if (store === "worker") await (await registration()).unregister();
        else if (!keys && store === "local") localStorage.clear();
        else if (!keys && store === "cache")
            for (const name of await caches.keys()) await caches.delete(name);
        else if (!keys) await done(indexedDB.deleteDatabase(named(store)));
        else for (const key of keys.map((each) => JSON.parse(each))) {
            if (store === "local") {
                if (how === "delete") localStorage.removeItem(key);
                else localStorage[key] = harmed(localStorage[key]);
            } else if (store === "cache") {
                const files = await cache(), old = await files.match(key);
                const content = harmed(await old.arrayBuffer());
                if (how === "delete") await files.delete(key);
                else await files.put(key, new Response(content, old));
            } else await shelf(store, async (items) => {
                if (how === "delete") items.delete(key);
                else items.put(harmed(await done(items.get(key))), key);
            });
        }""",
        {"store": store, "keys": keys, "how": how, "share": share},
    )
