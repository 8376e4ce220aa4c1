// IndexedDB: one database for the games, and one for what can be fetched or made again.

export const SITE = new URL("../../", import.meta.url);

/** @type {Map<string, Promise<IDBDatabase>>} */
const opened = new Map();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
function open(name) {
  const request = indexedDB.open(`rollwise ${name} ${SITE.pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore("items");
  return result(request);
}

/** All or nothing. It resolves once the transaction is on the disk.
 * @template T @param {"games" | "spare"} name @param {IDBTransactionMode} mode
 * @param {(items: IDBObjectStore) => T | Promise<T>} work
 * @param {IDBTransactionDurability} durability */
export async function transact(name, mode, work, durability = "strict") {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const begin = async () => {
      const database = opened.get(name) ?? open(name);
      opened.set(name, database);
      return (await database).transaction("items", mode, { durability });
    };
    // iOS drops the connection of an app that was in the background.
    const begun = await begin().catch(() => {
      opened.delete(name);
      return begin();
    });
    transaction = begun;
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const worked = (async () => work(begun.objectStore("items")))();
    return (await Promise.all([worked, ended]))[0];
  } catch (error) {
    opened.delete(name);
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

/** Spare things are done without if storage fails. @param {string} key @returns {Promise<any>} */
export function takeSpare(key) {
  return transact("spare", "readonly", (items) => result(items.get(key))).catch(() => undefined);
}

/** @param {string} key @param {unknown} value */
export async function keepSpare(key, value) {
  await transact("spare", "readwrite", (items) => items.put(value, key), "relaxed").catch(() => {});
}

/** @param {(key: string) => boolean} isWanted @returns {Promise<IDBValidKey[]>} the keys left */
export function tidySpare(isWanted) {
  return transact("spare", "readwrite", async (items) => {
    const keys = (await result(items.getAllKeys())).map(String);
    for (const key of keys) if (!isWanted(key)) items.delete(key);
    return keys.filter(isWanted);
  }).catch(() => []);
}
