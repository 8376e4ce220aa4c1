// The worker that runs the host, and owns the games.

/** @import { How } from "./engine.js" */
/** @import { Trouble } from "./rescue.js" */

import { BUILD } from "./build.js";
import { NotDownloaded } from "./downloads.js";
import { addModules, startPython } from "./engine.js";
import { Files } from "./files.js";
import { Displaced, Keeper } from "./keeper.js";
import { linkToPage } from "./messages.js";
import { HOME } from "./pieces.js";
import { isFull, shelves } from "./shelves.js";

const FULL =
  "That was not saved, as this device’s storage is full. Earlier moves are safe. Free some space and try again.";
const UNSAVED = "That was not saved. Earlier moves are safe.";
const OFFLINE = "Part of Rollwise has not been downloaded yet. Go online once, and try again.";
const MENDED = "Your games were damaged, so Rollwise has put them back from its own copy.";

const keeper = new Keeper();
/** @type {any} */
let python;
/** @type {any} */
let carrier;
/** @type {Promise<unknown> | undefined} */
let rest;

const page = linkToPage({ start, call, check });

/** @param {unknown} error from storage @returns {Trouble} */
function troubleIn(error) {
  const isRefused = error instanceof DOMException && error.name === "SecurityError";
  return isRefused || !globalThis.indexedDB ? "refused" : "lost";
}

/** @param {Promise<unknown>} storing @returns {Promise<string>} why it failed, or "" */
async function troubleWith(storing) {
  try {
    await storing;
    return "";
  } catch (error) {
    if (isFull(error)) return FULL;
    await (error instanceof Displaced
      ? page.ask("displaced")
      : page.ask("stuck", troubleIn(error)));
    return UNSAVED;
  }
}

/** Writes the games back if they have been cleared, and finds out if storage has stopped working. */
async function check() {
  if (carrier) await troubleWith(keeper.store());
}

/** @param {How} how @returns {Promise<Trouble | "">} */
async function start(how) {
  const taking = keeper.takeOver(); // while Python starts
  taking.catch((error) => page.ask("stuck", troubleIn(error)));
  try {
    const onProgress = (/** @type {number} */ share) => page.ask("progress", share);
    python = await startPython(HOME, page, { ...how, onProgress });
  } catch (error) {
    if (error instanceof NotDownloaded) return "download";
    throw error;
  }
  const wasMended = await taking;
  const made = python.pyimport("rollwise.pocket.carrier").Carrier(forPython(new Files(python.FS)));
  const trouble = await made.open();
  if (trouble) return trouble;
  carrier = made;
  shelves.addEventListener("cleared", () => check().then(() => page.ask("cleared")));
  if (wasMended) check().then(() => page.ask("warn", MENDED));
  return "";
}

/** See `Browser` in pocket/carrier.py. @param {Files} files */
function forPython(files) {
  return {
    load: () => files.layOut(keeper.folder),
    async save() {
      const folder = files.changed();
      if (!folder) return "";
      return troubleWith(keeper.store(folder).then(() => void page.ask("stored")));
    },
    async load_the_rest() {
      rest ??= addModules(python, BUILD.rest);
      return rest.then(
        () => "",
        () => {
          rest = undefined;
          return OFFLINE;
        },
      );
    },
    /** @param {any} question */
    async ask_coach(question) {
      const answer = await page.ask("askCoach", question.toJs());
      return answer && python.toPy(answer);
    },
    /** @param {string} id @param {string} news */
    tell: (id, news) => void page.ask("tell", id, news),
    /** @param {string} sentence */
    warn: (sentence) => void page.ask("warn", sentence),
  };
}

/** @param {string} name @param {string} given @param {Blob} [file] */
async function call(name, given, file) {
  const content = file && python.toPy(new Uint8Array(await file.arrayBuffer()));
  try {
    const answer = await carrier.call(name, given, content);
    const [status, body] = answer.toJs();
    answer.destroy();
    return [status, body];
  } catch (error) {
    if (!(error instanceof python.ffi.PythonError)) close(); // Python itself has stopped
    throw error;
  } finally {
    content?.destroy();
  }
}
