// Gets all that offline play needs onto the device, checks it at each launch, and says how it stands.

import { here, ROOT } from "../lib/address.js";
import { find, make } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { patience, within } from "../lib/patience.js";
import { installing, isInstalled, registration, workers } from "./updates.js";
import { startWorker } from "./workers.js";

const words = () => ({
  unknown: "",
  coming: say("Getting ready to play offline…"),
  ready: say("Ready to play offline"),
  download: say("Not ready to play offline: the download stopped."),
  full: say("Not ready to play offline: storage is full."),
  unable: isSecureContext
    ? say("In this browser window, Rollwise plays only online.")
    : say("Rollwise plays only online here, as this site has no HTTPS."),
});
const RETRY_MS = 30_000;
const SILENT_SECONDS = 60;
const SNAPSHOT_SECONDS = 300;
const FILES_SHARE = 0.75; // of the download; the rest is the main games' tables

/** @typedef {keyof ReturnType<typeof words>} State */

/** What the service worker says as it fills its cache. */
const news = new BroadcastChannel(`rollwise offline ${ROOT.href}`);
/** @type {State} */
let state = isInstalled() ? "unknown" : "coming";
const shares = { files: 0, tables: 0 };
let isPreparing = false;
let isWantedAgain = false;
let hasWarned = false;
let retry = 0;
/** @type {Promise<unknown>} */
let chores = Promise.resolve();

/** The home page's line. */
class OfflineLine extends HTMLElement {
  connectedCallback() {
    if (this.dataset.state === state) return;
    this.dataset.state = state;
    const again = make("button", { type: "button", class: "link" }, say("Try again"));
    again.addEventListener("click", prepareForOffline);
    this.textContent = words()[state];
    if (hasFailed()) this.append(" ", again);
  }
}
customElements.define("offline-line", OfflineLine);

const hasFailed = () => state === "download" || state === "full";

/** @param {State} next @param {Partial<typeof shares>} progress */
function show(next, progress = {}) {
  state = next;
  Object.assign(shares, progress);
  const bar = /** @type {HTMLProgressElement} */ (find(document, "#offline-bar"));
  bar.hidden = state !== "coming";
  bar.value = FILES_SHARE * shares.files + (1 - FILES_SHARE) * shares.tables;
  /** @type {OfflineLine | null} */ (document.querySelector("offline-line"))?.connectedCallback();
}

/** @returns {Promise<State | "">} what went wrong */
async function keepFiles() {
  if (!workers) return "unable";
  /** @type {(trouble: State | "") => void} */
  let settle = () => {};
  const outcome = new Promise((resolve) => {
    settle = resolve;
  });
  const silence = patience(SILENT_SECONDS, () => settle("download"));
  let found = await registration();
  const isUpdate = (/** @type {{isInstall: boolean}} */ said) => said.isInstall && found?.active;
  news.onmessage = ({ data }) => {
    if (isUpdate(data)) return; // which goes on unseen, as this build still plays
    silence.renew();
    if (data.trouble || (data.isDone && !data.isInstall)) settle(data.trouble ?? "");
    else if (data.isDownloading) show("coming", { files: data.share });
  };
  async function installAndCheck() {
    if (!found?.active) found = await workers?.register(new URL("service-worker.js", ROOT));
    if (!found?.active) await installing(found?.installing ?? null);
    const worker = found?.active ?? found?.waiting;
    if (worker) worker.postMessage({ check: document.documentElement.lang });
    else setTimeout(settle, 1000, "download"); // unless its own word of why is on its way
  }
  installAndCheck().catch(({ name }) => settle(name === "TypeError" ? "download" : "unable"));
  return outcome.finally(() => {
    silence.end();
    news.onmessage = null;
  });
}

/** The snapshot is made meanwhile, but is no part of the promise.
 * @returns {Promise<State | "">} what went wrong */
function keepTables() {
  return new Promise((resolve) => {
    chores = chores.then(async () => {
      const progress = (/** @type {number} */ tables) => show(state, { tables });
      const worker = startWorker("chores", { progress });
      const kept = worker.askUnlessHung("keepTables").catch(() => "download");
      resolve(kept);
      // With no room for the tables, a snapshot would only crowd out the games.
      if ((await kept) !== "full")
        await within(SNAPSHOT_SECONDS, worker.ask("makeSnapshot")).catch(() => {});
      worker.stop();
    });
  });
}

export async function prepareForOffline() {
  isWantedAgain = isPreparing;
  if (isPreparing) return;
  isPreparing = true;
  clearTimeout(retry);
  show(hasFailed() ? "coming" : state);
  const [files, tables] = await Promise.all([keepFiles(), keepTables()]);
  show(files || tables || "ready");
  isPreparing = false;
  if (isWantedAgain) return void prepareForOffline();
  if (state === "download") retry = setTimeout(prepareForOffline, RETRY_MS);
  if (!hasFailed() || hasWarned || here().path === "/") return;
  hasWarned = true;
  if (!find(document, "#notice").children.length) notify(words()[state]);
}

/** Something may have been cleared or mended while the player was away. */
export function keepReadyForOffline() {
  prepareForOffline();
  addEventListener("online", prepareForOffline);
  document.addEventListener("visibilitychange", () => document.hidden || prepareForOffline());
}
