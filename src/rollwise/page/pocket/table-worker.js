// The worker that runs the host, and owns the games.

/** @import { How } from "./engine.js" */
/** @import { Trouble } from "./rescue.js" */

import { BUILD } from "./build.js";
import { NotDownloaded } from "./downloads.js";
import { addModules, startPython } from "./engine.js";
import { Files } from "./files.js";
import { Displaced, Keeper } from "./keeper.js";
import { learn, wordsOf } from "./language.js";
import { linkToPage } from "./messages.js";
import { HOME } from "./pieces.js";
import { isFull, shelves } from "./shelves.js";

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

/** @param {Promise<unknown>} storing @returns {Promise<"" | "full" | "lost">} why it failed */
async function troubleWith(storing) {
  try {
    await storing;
    return "";
  } catch (error) {
    if (isFull(error)) return "full";
    await (error instanceof Displaced
      ? page.ask("displaced")
      : page.ask("stuck", troubleIn(error)));
    return "lost";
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
  const words = wordsOf(how.language);
  try {
    const onProgress = (/** @type {number} */ share) => page.ask("progress", share);
    python = await startPython(HOME, page, { ...how, onProgress });
  } catch (error) {
    if (error instanceof NotDownloaded) return "download";
    throw error;
  }
  const wasMended = await taking;
  const language = learn(python, await words);
  const browser = forPython(new Files(python.FS));
  const made = python.pyimport("rollwise.pocket.carrier").Carrier(browser, language);
  const trouble = await made.open();
  if (trouble) return trouble;
  carrier = made;
  shelves.addEventListener("cleared", () => check().then(() => page.ask("cleared")));
  if (wasMended) check().then(() => page.ask("mended"));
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
        () => true,
        () => {
          rest = undefined;
          return false;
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
