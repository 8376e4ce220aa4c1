// The worker that has NumPy and the coach's tables.

/** @import { How } from "./engine.js" */

import { BUILD } from "./build.js";
import { NotDownloaded } from "./downloads.js";
import { addModules, startPython } from "./engine.js";
import { learn, wordsOf } from "./language.js";
import { linkToPage } from "./messages.js";
import { getTable } from "./tables.js";

const HOME = "/coach";

/** @type {any} */
let python;
/** @type {any} */
let coach;

const page = linkToPage({ start, answer });

/** @param {How} how @returns {Promise<"" | "download">} what went wrong */
async function start(how) {
  const words = wordsOf(how.language);
  try {
    python = await startPython(HOME, page, how);
    await addModules(python, BUILD.coach);
  } catch (error) {
    if (error instanceof NotDownloaded) return "download";
    throw error;
  }
  python.FS.mkdirTree(`${HOME}/cache`);
  const has = (/** @type {string} */ name) => BUILD.tables.includes(name);
  const language = learn(python, await words);
  coach = python.pyimport("rollwise.pocket.coach").Coach({ has, fetch: fetchTable }, language);
  return "";
}

/** @param {string} name */
async function fetchTable(name) {
  const table = await getTable(name).catch(() => undefined);
  if (table) python.FS.writeFile(`${HOME}/cache/${name}`, table.content, { canOwn: true });
  return Boolean(table);
}

/** @param {Uint8Array} question */
async function answer(question) {
  const asked = python.toPy(question);
  const answered = await coach.answer(asked).finally(() => asked.destroy());
  const content = answered.toJs();
  answered.destroy();
  return content;
}
