// The switches for a game's common house rules.

/** @import { HouseRules, RulesView as Rules, Switch } from "../net/types.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, make, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { call } from "../net/transport.js";

/** @param {Rules} rules @param {Switch[]} switches @param {(saved: HouseRules) => void} changed */
export function openHouseRules(rules, switches, changed) {
  const form = find(template("house-rules"), "form");
  const boxes = switches.map(({ key, name, about, on }) => {
    const box = make("input", { type: "checkbox", value: key });
    box.checked = on;
    const words = [make("b", {}, name), " ", make("span", { class: "aside" }, about)];
    find(form, ".choices > p").before(make("label", {}, box, ...words));
    return box;
  });
  onSubmit(form, async () => {
    const on = boxes.filter((box) => box.checked).map((box) => box.value);
    const saved = await call("set_house_rules", { game: rules.key, on });
    dialog.close();
    changed(saved);
  });
  const dialog = openDialog(say("House rules for {game}", { game: rules.name }), form);
  boxes[0].focus();
}
