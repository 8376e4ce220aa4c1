// Keeps the games in storage, and a copy beside them, for the one tab that plays.

/** @import { Folder } from "./pieces.js" */

import { within } from "../lib/patience.js";
import { empty, read, soundest, write } from "./pieces.js";
import { isFull, result, tidySpare, transact } from "./shelves.js";

const MAKING_ROOM_SECONDS = 10;
const TRIES = { whileClearing: 120, otherwise: 4 };
const PAUSE_MS = 250;
const COPY_MS = 100; // after a move, so that a quick run of them does not queue behind their copies

/** Another tab has taken the games over. */
export class Displaced extends Error {}

export class Keeper {
  /** What storage was last given, and so what to write back if it is cleared. @type {Folder} */
  folder = new Map();
  #owner = Math.random();
  /** Whose the games were, while there has been no room to say that they are ours.
   * @type {unknown} */
  #formerOwner = this.#owner;
  #isSound = true;
  #isCopySound = false;
  #hasRoomForCopy = true;
  #copyTimer = 0;
  /** @type {Promise<unknown>} */
  #storing = Promise.resolve();
  /** @type {Promise<unknown>} */
  #copying = Promise.resolve();

  /** From now on, a tab that has not noticed is refused. It says whether the copy was needed. */
  async takeOver() {
    await transact("games", "readwrite", (items) => items.put(this.#owner, "owner"), "relaxed")
      // With storage full, the games can still be read and backed up.
      .catch((error) => isFull(error) || Promise.reject(error));
    const games = await read("games");
    this.#formerOwner = games.owner;
    this.folder = (await soundest(games)) ?? games.folder;
    this.#isSound = games.isWhole;
    return this.folder !== games.folder;
  }

  /** With no `folder`, it only sees that storage still has the last one. @param {Folder} [folder] */
  store(folder) {
    const stored = this.#storing.then(async () => {
      const wanted = folder ?? this.folder;
      await this.#write(wanted).catch(async (error) => {
        if (!isFull(error) || !folder) throw error;
        await this.#makeRoom();
        await this.#write(wanted);
      });
      this.folder = wanted;
      clearTimeout(this.#copyTimer);
      this.#copyTimer = setTimeout(() => {
        this.#copying = this.#copying.then(() => this.#copy(wanted)).catch(() => {});
      }, COPY_MS);
    });
    this.#storing = stored.catch(() => {});
    return stored;
  }

  /** @param {Folder} folder */
  async #write(folder, tries = 1) {
    try {
      await this.#writeOnce(folder);
    } catch (error) {
      // While it is being cleared, storage turns everything away, and memory has the only copy.
      const isClearing = error instanceof DOMException && error.name === "AbortError";
      const isFinal = isFull(error) || error instanceof Displaced;
      if (isFinal || tries >= (isClearing ? TRIES.whileClearing : TRIES.otherwise)) throw error;
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
      await this.#write(folder, tries + 1);
    }
  }

  /** @param {Folder} folder */
  async #writeOnce(folder) {
    await transact("games", "readwrite", async (items) => {
      const owner = await result(items.get("owner")); // none, if storage has been cleared
      if (![this.#owner, this.#formerOwner, undefined].includes(owner)) throw new Displaced();
      if (owner !== this.#owner) items.put(this.#owner, "owner");
      await write(items, folder, this.#isSound);
    });
    this.#isSound = true;
  }

  /** A move matters more than a copy, or a quick launch. */
  async #makeRoom() {
    this.#hasRoomForCopy = false;
    const emptied = within(MAKING_ROOM_SECONDS, empty("copy"));
    await Promise.allSettled([emptied, tidySpare(() => false)]);
  }

  /** No move waits for it. @param {Folder} folder */
  async #copy(folder) {
    if (folder !== this.folder || !this.#hasRoomForCopy) return;
    const isSound = this.#isCopySound || (await read("copy")).isWhole;
    await transact("copy", "readwrite", (items) => write(items, folder, isSound), "relaxed");
    this.#isCopySound = true;
  }
}
