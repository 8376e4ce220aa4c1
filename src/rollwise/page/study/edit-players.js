// Renaming, merging and deleting players, each after a confirmation.

/** @import { Choice } from "../net/types.js" */

import { confirmed, openDialog } from "../lib/dialog.js";
import { find, template, write } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { Refusal } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {Choice} choice */
export function editPlayers({ player, players, game }) {
  const form = find(template("edit-players"), "form");
  /** @param {string} name */
  const field = (name) => /** @type {HTMLSelectElement} */ (find(form, `[name=${name}]`));
  for (const list of ["name", "merge"])
    field(list).append(...players.map((name) => new Option(name, name)));
  field("name").value = player;
  field("merge").value = players.find((name) => name !== player) ?? player;

  function showFields() {
    for (const change of ["rename", "merge"])
      find(form, `.${change}`).hidden = field("change").value !== change;
    for (const option of field("merge").options)
      option.disabled = option.value === field("name").value;
    write(form, ".error", "");
  }

  form.addEventListener("input", showFields);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [name, change] = [field("name").value, field("change").value];
    const to = change === "delete" ? "" : field(change).value;
    if (change !== "delete" && [name, ""].includes(to.trim())) {
      write(form, ".error", change === "rename" ? "Type the new name." : "Choose another player.");
      return;
    }
    const [yes, title, text] = {
      rename: ["Rename", "Rename this player?", `${name} will be called ${to} in every game.`],
      merge: [
        "Merge",
        "Merge this player?",
        `Every game of ${name} becomes a game of ${to}. This cannot be undone.`,
      ],
      delete: [
        "Delete",
        "Delete this player?",
        `${name} and their own games will be gone for good. Games with other people stay, without the name.`,
      ],
    }[change] ?? ["", "", ""];
    if (!(await confirmed({ title, text, yes, no: "Cancel" }))) return;
    try {
      if (change === "delete") await call("delete_player", { name });
      else await call(change === "merge" ? "merge_player" : "rename_player", { name, to });
      await go(`/history?${new URLSearchParams({ player: to.trim(), game })}`, { replace: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      write(form, ".error", error.message);
    }
  });
  showFields();
  openDialog("Edit players", form);
}
