import { plural, say } from "../lib/messages.js";

/** @param {number} count */
export function rollsLeft(count) {
  return count ? plural("{count} roll left", "{count} rolls left", count) : say("No rolls left");
}
