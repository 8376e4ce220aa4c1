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
