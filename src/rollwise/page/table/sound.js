// Quiet sounds, made on the spot so that there is nothing to download.

import { recall, remember } from "../lib/storage.js";

let muted = recall("localStorage", "muted") === true;
/** @type {AudioContext | undefined} */
let audio;

let hushed = false;

/** Real dice make their own sounds. @param {boolean} now */
export function hush(now) {
  hushed = now;
}

export const isMuted = () => muted;

export function toggleMute() {
  muted = !muted;
  remember("localStorage", "muted", muted);
}

/** One struck note that dies away.
 * @param {number} delay @param {number} pitch @param {number} length @param {number} volume */
function strike(delay, pitch, length, volume) {
  // Browsers allow no sound before the player has touched the page.
  if (muted || hushed || document.hidden || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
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

export function fanfare() {
  for (const [step, pitch] of [523, 659, 784, 1047].entries()) strike(step * 0.1, pitch, 0.5, 0.05);
}
