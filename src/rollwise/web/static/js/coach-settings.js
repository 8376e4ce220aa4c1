// How much this browser's player wants to hear from the coach.

import { openDialog } from "./dialog.js";
import { template } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @type {string} */
let setting = recall("localStorage", "coach") ?? "ask";

/** "off", "ask" or "warn". */
export const coachSetting = () => setting;

export function openCoachSettings() {
  const dialog = openDialog("The coach", template("coach-settings"));
  for (const choice of dialog.querySelectorAll("input")) {
    choice.checked = choice.value === setting;
    if (choice.checked) choice.focus();
    choice.addEventListener("change", () => {
      setting = choice.value;
      remember("localStorage", "coach", setting);
      dispatchEvent(new Event("coach-setting"));
    });
  }
}
