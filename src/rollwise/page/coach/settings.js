// How this browser's player likes the dice, and what they want to hear from the coach.

import { openDialog } from "../lib/dialog.js";
import { template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { recall, remember } from "../lib/storage.js";

/** `coach` is "off", "ask" or "warn"; `goal` is "points" or "chance"; `odds` and `sort` are "on" or "off".
 * @type {Record<string, string>} */
export const settings = { coach: "ask", goal: "points", odds: "off", sort: "off" };
for (const name of Object.keys(settings)) {
  settings[name] = recall(name) ?? settings[name];
}

export const chosenGoal = () => (settings.goal === "chance" ? "chance" : "points");

export function openSettings() {
  const dialog = openDialog(say("Settings"), template("coach-settings"));
  for (const choice of dialog.querySelectorAll("input")) {
    const { name, value } = choice;
    choice.checked = value === settings[name];
    if (choice.checked && name === "coach") choice.focus();
    choice.addEventListener("change", () => {
      settings[name] = choice.checked ? value : "off";
      remember(name, settings[name]);
      dispatchEvent(new Event("coach-setting"));
    });
  }
}
