/** @import { Advisor, Coaching, Entrant, Help, Home, View } from "./types.js" */

import { LOST, setConnected } from "./connection.js";
import { notify } from "./notices.js";

const PATIENCE_MS = 10000;

export class Refusal extends Error {
  /** @param {number} status 0 when the server did not answer @param {string} sentence */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/** Tell the player why something did not happen. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status) notify(error.message, { lasting: error.status >= 500 });
}

/** A file is sent as it is, and an answer that is not JSON comes back as a blob. Both may be large,
 * and get all the time that they need.
 * @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function request(method, path, body) {
  const isFile = body instanceof Blob;
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { "content-type": isFile ? "text/plain" : "application/json" },
      body: isFile ? body : body && JSON.stringify(body),
      signal: isFile || /^\/(export|backup)/.test(path) ? null : AbortSignal.timeout(PATIENCE_MS),
    });
    const isJson =
      response.status !== 204 && response.headers.get("content-type")?.includes("json");
    answer = await (isJson ? response.json() : response.blob());
  } catch {
    setConnected(false);
    throw new Refusal(0, LOST);
  }
  if (response.ok) return answer;
  if (response.status > 500 && !answer?.error) {
    setConnected(false); // a proxy answered for a server that is not there
    throw new Refusal(0, LOST);
  }
  throw new Refusal(response.status, answer?.error ?? "Something went wrong. Try that again.");
}

/** @param {boolean} more whether to offer the other games too @returns {Promise<Home>} */
export const getHome = (more = false) => request("GET", more ? "/home?more=true" : "/home");

/** @param {string} id @returns {Promise<View>} */
export const getView = (id) => request("GET", `/games/${id}`);

/** @param {string} owner `games/ID` or `rules/KEY` @returns {Promise<Help>} */
export const getHelp = (owner) => request("GET", `/${owner}/help`);

/** @param {string} game @param {Entrant[]} players
 * @param {{starter?: number | string, replaces?: string, real?: boolean, shared?: boolean}} more @returns {Promise<View>} */
export const startGame = (game, players, more = {}) =>
  request("POST", "/games", { game, players, ...more });

/** @param {View} view @param {string} move @param {{positions?: number[], seat?: number}} more
 * @returns {Promise<View>} */
export const sendMove = (view, move, more) =>
  request("POST", `/games/${view.id}/moves`, { version: view.version, move, ...more });

/** @param {string} id @returns {Promise<View>} */
export const sealGame = (id) => request("POST", `/games/${id}/seal`);

/** @param {string} id @returns {Promise<View>} */
export const startRematch = (id) => request("POST", `/games/${id}/rematch`);

/** Refused if the game has been played since. @param {{id: string, version?: number}} game */
export const discardGame = ({ id, version }) =>
  request("DELETE", `/games/${id}${version === undefined ? "" : `?version=${version}`}`);

/** @param {string} id @returns {Promise<View>} */
export const skipComputers = (id) => request("POST", `/games/${id}/skip`);

/** With a move to ask `about`, there is a hint only if that move is costly.
 * @param {View} view @param {string} goal @param {string} [about] @returns {Promise<Coaching>} */
export const askCoach = ({ id, version }, goal, about) =>
  request("POST", `/games/${id}/hint`, { version, goal, about });

/** @param {URLSearchParams} query @returns {Promise<Advisor>} */
export const getAdvisor = (query) => request("GET", `/advisor?${query}`);

/** @param {string} game */
export const wakeCoach = (game) => getAdvisor(new URLSearchParams({ game }));
