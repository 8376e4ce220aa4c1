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

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
async function request(method, path, body) {
  let response;
  let text;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { "content-type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    text = await response.text();
  } catch {
    setConnected(false);
    throw new Refusal(0, LOST);
  }
  const isJson = text && response.headers.get("content-type")?.includes("json");
  const answer = isJson ? JSON.parse(text) : null;
  if (response.ok) return answer;
  throw new Refusal(response.status, answer?.error ?? "Something went wrong. Try that again.");
}

/** @returns {Promise<Home>} */
export const getHome = () => request("GET", "/home");

/** @param {string} id @returns {Promise<View>} */
export const getView = (id) => request("GET", `/games/${id}`);

/** @param {string} owner `games/ID` or `rules/KEY` @returns {Promise<Help>} */
export const getHelp = (owner) => request("GET", `/${owner}/help`);

/** @param {string} game @param {Entrant[]} players
 * @param {{starter?: number | string, replaces?: string}} more @returns {Promise<View>} */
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
 * @param {View} view @param {string} [about] @returns {Promise<Coaching>} */
export const askCoach = ({ id, version }, about) =>
  request("POST", `/games/${id}/hint`, { version, about });

/** @param {URLSearchParams} query @returns {Promise<Advisor>} */
export const getAdvisor = (query) => request("GET", `/advisor?${query}`);

/** @param {string} game */
export const wakeCoach = (game) => getAdvisor(new URLSearchParams({ game }));
