// Quiet sounds, made on the spot so that there is nothing to download.

/** @import { CallOut } from "../net/types.js" */
/** @import { Game } from "./game.js" */

import { recall, remember } from "../lib/storage.js";

/** Each big moment's notes, the seconds between them, and its buzz.
 * @type {Record<CallOut["kind"], [number[], number, number[]]>} */
const TUNES = {
  pattern: [[659, 880, 1109], 0.07, [30]],
  top: [[523, 659, 784, 1047, 1319, 1568], 0.06, [40, 40, 120]],
  bonus: [[988, 1319], 0.09, [30, 50, 30]],
  best: [[523, 659, 784, 1047, 784, 1047, 1319], 0.11, [60, 50, 60, 50, 160]],
  win: [[392, 523, 659, 784, 659, 784, 1047], 0.12, [60, 50, 60, 50, 160]],
};

let muted = recall("muted") === true;
let hushed = false;
/** @type {AudioContext | undefined} */
let audio;

// WebKit starts sound only within a tap.
for (const kind of ["pointerup", "click", "keydown"]) {
  addEventListener(kind, wake, { capture: true });
}

function wake() {
  if (muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Real dice make their own sounds. @param {boolean} now */
export function hush(now) {
  hushed = now;
}

export const isMuted = () => muted;

export function toggleMute() {
  muted = !muted;
  remember("muted", muted);
  wake();
}

/** One struck note that dies away. One that cannot sound now is dropped, and not kept for later.
 * @param {number} delay @param {number} pitch @param {number} length @param {number} volume */
function strike(delay, pitch, length, volume) {
  if (muted || hushed || document.hidden || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {number[]} pattern */
function buzz(pattern) {
  if (!muted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @param {number} dice how many were thrown */
export function rattle(dice) {
  for (let knock = 0; knock < 2 + 2 * dice; knock++) {
    const delay = Math.random() * 0.3;
    strike(delay, 1500 + Math.random() * 1300, 0.025, 0.07 - delay * 0.12);
    strike(delay, 280 + Math.random() * 160, 0.05, 0.05);
  }
}

/** @param {boolean} held */
export const tick = (held) => strike(0, held ? 1100 : 800, 0.04, 0.05);

export const jot = () => strike(0, 587, 0.22, 0.05);

export function chime() {
  for (const [step, pitch] of [784, 1175].entries()) strike(0.25 + step * 0.14, pitch, 0.6, 0.09);
}

/** @param {CallOut["kind"]} kind @param {number} delay */
export function cheer(kind, delay) {
  const [notes, gap, pattern] = TUNES[kind];
  for (const [step, pitch] of notes.entries()) strike(delay + step * gap, pitch, 0.55, 0.06);
  if (!hushed) buzz(pattern);
}

/** At a shared table, a player may be looking anywhere when their turn comes.
 * @param {Game} game @returns {() => void} for every change */
export function callPlayer(game) {
  let wasDue = false;
  return () => {
    const isDue = Boolean(game.view.sharing) && game.isDue;
    if (isDue && !wasDue) {
      chime();
      buzz([120, 60, 120]);
    }
    wasDue = isDue;
  };
}
