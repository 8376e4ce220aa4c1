// The worker that runs the host, and owns the games.

import { BUILD } from "./build.js";
import { addModules, startPython } from "./engine.js";
import { Displaced, Files, HOME, read, takeOver } from "./files.js";
import { linkToPage } from "./messages.js";
import { tidySpare } from "./shelves.js";

const FULL =
  "That was not saved, as this device’s storage is full. Earlier moves are safe. Free some space and try again.";
const REFUSED =
  "This browser will not let Rollwise store your games. Allow this site to keep data, or leave private browsing, and try again.";
const OFFLINE = "Part of Rollwise has not been downloaded yet. Go online once, and try again.";

/** @type {any} */
let python;
/** @type {any} */
let carrier;
/** @type {Promise<unknown> | undefined} */
let rest;

const page = linkToPage({ start, call });

/** @param {Promise<unknown>} work @returns {Promise<string>} why it failed, or "" */
async function troubleWith(work) {
  try {
    await work;
    return "";
  } catch (error) {
    if (error instanceof Displaced) await page.ask("displaced");
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

/** @param {boolean} isCached whether the files are on the device, so that there is no progress */
async function start(isCached) {
  let isOurs = false;
  /** @type {unknown} */
  let refusal;
  const take = async () => {
    // With storage full, the games can still be read and backed up.
    if (!isOurs)
      await takeOver().then(
        () => (isOurs = true),
        (error) => (refusal = error),
      );
    return read();
  };
  /** Read while Python starts. @type {ReturnType<typeof read> | undefined} */
  let early = take();
  early.catch(() => {});
  const onProgress = (/** @type {number} */ share) => page.ask("progress", share);
  python = await startPython(HOME, { onProgress, isCached });
  const files = new Files(python.FS);
  carrier = python.pyimport("rollwise.pocket.carrier").Carrier({
    load() {
      const stored = early ?? take();
      early = undefined;
      return troubleWith(stored.then((found) => files.replace(found)));
    },
    save: () =>
      troubleWith(
        files.save().catch(async (error) => {
          if (!isOurs) throw refusal;
          if (error?.name !== "QuotaExceededError") throw error;
          await tidySpare(() => false); // a move matters more than a quick launch
          await files.save();
        }),
      ),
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
  });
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
