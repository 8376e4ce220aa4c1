// IndexedDB: one database for the games, one for a copy of them, and one for what can be fetched
// or made again.

import { within } from "../lib/patience.js";

export const SITE = new URL("../../", import.meta.url);

/** It sends "cleared" when the browser or the player empties a database that is open. */
export const shelves = new EventTarget();

const SPARE_SECONDS = { read: 10, write: 60 };

/** @typedef {"games" | "copy" | "spare"} Shelf */

/** @type {Map<string, Promise<IDBDatabase>>} */
const opened = new Map();

/** @param {unknown} error */
export const isFull = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name @returns {Promise<IDBDatabase>} */
async function open(name) {
  const request = indexedDB.open(`rollwise ${name} ${SITE.pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore("items");
  const database = await result(request);
  if (!database.objectStoreNames.length) {
    // Its making was cut short, so it holds nothing and never could.
    database.close();
    await result(indexedDB.deleteDatabase(database.name));
    return open(name);
  }
  database.onclose = database.onversionchange = () => {
    database.close();
    opened.delete(name);
    shelves.dispatchEvent(new Event("cleared"));
  };
  return database;
}

/** All or nothing. It resolves once the transaction is on the disk.
 * @template T @param {Shelf} name @param {IDBTransactionMode} mode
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

/** Spare things are done without if storage fails or is silent.
 * @param {string} key @returns {Promise<any>} */
export function takeSpare(key) {
  const taking = transact("spare", "readonly", (items) => result(items.get(key)));
  return within(SPARE_SECONDS.read, taking).catch(() => undefined);
}

/** @param {string} key @param {unknown} value */
export function keepSpare(key, value) {
  const keeping = transact("spare", "readwrite", (items) => items.put(value, key), "relaxed");
  return within(SPARE_SECONDS.write, keeping);
}

/** @param {(key: string) => boolean} isWanted @returns {Promise<IDBValidKey[]>} the keys left */
export function tidySpare(isWanted) {
  const tidying = transact("spare", "readwrite", async (items) => {
    const keys = (await result(items.getAllKeys())).map(String);
    for (const key of keys) if (!isWanted(key)) items.delete(key);
    return keys.filter(isWanted);
  });
  return within(SPARE_SECONDS.read, tidying).catch(() => []);
}
