// Carries calls and streams to the host in a worker. On the site, it takes the place of net/http.js.

/** @import { Name, News } from "../net/transport.js" */

import { find } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { catchUp, setTrouble } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { earlyAnswer, noteScreen, returnToTable } from "./first-screen.js";
import { claimGames } from "./one-tab.js";
import { noteMove } from "./safekeeping.js";
import { followUpdates, install, isInstalled } from "./updates.js";
import { Stopped, startWorker } from "./workers.js";

const UNSTARTED = "Rollwise could not be loaded. Check your connection. This page keeps trying.";
const RETRY_MS = 2000;
const QUIET_MS = 3000; // after starting: if there has been no roll by then, the chores begin anyway

/** @type {Set<{id: string, onNews: (news: News) => void}>} */
const watchers = new Set();
/** @type {ReturnType<typeof startWorker> | undefined} */
let table;
/** @type {Promise<ReturnType<typeof startWorker>> | undefined} */
let coach;
let isUp = false;
let hasGames = false;
let losses = 0;
let displaced = () => {};
let started = gate();
/** What the first roll does not need waits for this. */
const settled = gate();

function gate() {
  let open = () => {};
  const passed = new Promise((resolve) => {
    open = () => resolve(null);
  });
  return { open, passed };
}

/** @param {number | null} share null once there is nothing to wait for */
function showProgress(share) {
  const loading = find(document, "#loading");
  loading.hidden = share === null;
  if (share) find(loading, "progress").setAttribute("value", String(0.95 * share));
}

async function start() {
  if (table || !hasGames) return;
  const served = {
    progress: showProgress,
    askCoach,
    tell,
    displaced: () => displaced(),
    warn: (/** @type {string} */ sentence) => notify(sentence, { lasting: true }),
  };
  const worker = startWorker("table", served, () => restart(isUp ? 0 : RETRY_MS));
  table = worker;
  showProgress(isInstalled() ? null : 0);
  try {
    await worker.ask("start", isInstalled());
  } catch (error) {
    if (!(error instanceof Stopped)) console.error(error);
    if (table === worker) restart(RETRY_MS);
    return;
  }
  isUp = true;
  started.open();
  showProgress(null);
  setTrouble("");
  catchUp();
  setTimeout(settled.open, QUIET_MS);
}

function stop() {
  if (isUp) started = gate();
  isUp = false;
  table?.stop();
  table = undefined;
  showProgress(null);
}

/** @param {number} delay */
function restart(delay) {
  stop();
  if (delay) setTrouble(UNSTARTED);
  setTimeout(start, delay);
}

/** @param {Uint8Array} question @returns {Promise<Uint8Array | undefined>} */
async function askCoach(question) {
  coach ??= settled.passed.then(async () => {
    const worker = startWorker("coach");
    await worker.ask("start").catch(worker.stop);
    return worker;
  });
  const asked = coach;
  try {
    return await (await asked).ask("answer", question);
  } catch (error) {
    if (!(error instanceof Stopped)) reportError(error);
    (await asked).stop();
    if (coach === asked) coach = undefined;
  }
}

/** @param {string} id @param {string} text */
function tell(id, text) {
  const news = JSON.parse(text);
  noteScreen(news.view ? news : {});
  for (const watcher of watchers) if (watcher.id === id) watcher.onNews(news);
}

async function doChores() {
  const worker = startWorker("chores");
  await Promise.allSettled([install(), worker.ask("doChores")]);
  worker.stop();
}

/** @param {Name} name @param {Record<string, unknown>} given @returns {Promise<any>} */
export async function call(name, { content, ...given }) {
  const early = !isUp && (await earlyAnswer(name, given));
  if (early) return early;
  const before = losses;
  while (!isUp) await started.passed;
  // Another tab has had the games since this was tapped.
  if (losses > before && name === "make_move") throw new Refusal(0, "That move was not made.");
  if (["hint", "review", "next_puzzle", "advisor", "history", "skip_computers"].includes(name))
    settled.open();
  let status;
  let body;
  try {
    [status, body] = await (table?.ask("call", name, JSON.stringify(given), content) ?? []);
  } catch (error) {
    if (error instanceof Stopped) throw new Refusal(0, "Rollwise was interrupted. Try that again.");
    reportError(error);
    throw new Refusal(500, "Something went wrong. Try that again.");
  }
  if (typeof body !== "string") return new Blob([body]);
  const answer = JSON.parse(body);
  if (status !== 200) throw new Refusal(status, answer.error);
  if (name === "home" && !given.more) noteScreen({ home: answer });
  if (name === "view_game") noteScreen({ view: answer });
  if (name === "make_move") {
    noteMove(answer);
    settled.open();
  }
  return answer;
}

/** @param {string} id @param {(news: News) => void} onNews @param {() => void} _onBreak */
export function watch(id, onNews, _onBreak) {
  const watcher = { id, onNews };
  watchers.add(watcher);
  if (isUp) {
    call("watch_game", { id }).then(
      (view) => watchers.has(watcher) && onNews({ view }),
      () => {}, // the table asks for its view too, and is told why there is none
    );
  }
  return () => void watchers.delete(watcher);
}

export function connect() {
  returnToTable();
  followUpdates(() => hasGames);
  displaced = claimGames(
    () => {
      hasGames = true;
      start();
    },
    () => {
      hasGames = false;
      losses++;
      stop();
    },
  );
  // A page that was kept for Back has lost its workers and its claim, and may show an old game.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  settled.passed.then(doChores);
  addEventListener("online", () => settled.passed.then(doChores));
}

/** They are on the device, or on their way there. */
export async function checkFilesCanLoad() {}
