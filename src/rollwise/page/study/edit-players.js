// Renaming, merging and deleting players, each after a confirmation.

/** @import { Choice } from "../net/types.js" */

import { confirmed, onSubmit, openDialog } from "../lib/dialog.js";
import { matchHistory } from "../lib/dialog-history.js";
import { find, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { call } from "../net/transport.js";

/** @param {Choice} choice @param {(player: string) => void} edited told who is left, if anyone */
export function editPlayers({ player, players }, edited) {
  const form = find(template("edit-players"), "form");
  /** @param {string} name */
  const field = (name) => /** @type {HTMLSelectElement} */ (find(form, `[name=${name}]`));
  for (const list of ["name", "merge"])
    field(list).append(...Object.entries(players).map(([id, name]) => new Option(name, id)));
  field("name").value = player;
  field("merge").value = Object.keys(players).find((id) => id !== player) ?? player;

  function draw() {
    for (const change of ["rename", "merge"])
      find(form, `.${change}`).hidden = field("change").value !== change;
    for (const option of field("merge").options)
      option.disabled = option.value === field("name").value;
    write(form, ".error", "");
  }

  form.addEventListener("input", draw);
  onSubmit(form, async () => {
    const [name, change] = [field("name").value, field("change").value];
    const to = change === "delete" ? "" : field(change).value;
    if (change !== "delete" && [name, ""].includes(to.trim()))
      return change === "rename" ? say("Type the new name.") : say("Choose another player.");
    const question = questionFor(change, players[name], change === "merge" ? players[to] : to);
    if (!(await confirmed({ ...question, no: say("Cancel") }))) return;
    if (change === "delete") await call("delete_player", { name });
    else await call(change === "merge" ? "merge_player" : "rename_player", { name, to });
    dialog.close();
    await matchHistory(); // so that the new address is the screen's, and not the dialog's
    edited(to.trim());
  });
  draw();
  const dialog = openDialog(say("Edit players"), form);
}

/** @param {string} change @param {string} name @param {string} other */
function questionFor(change, name, other) {
  if (change === "rename") {
    const text = say("The player “{name}” will be called “{other}” in every game.", {
      name,
      other,
    });
    return { title: say("Rename this player?"), text, yes: say("Rename") };
  }
  if (change === "merge") {
    const text = say(
      "Every game of the player “{name}” goes to the player “{other}”. This cannot be undone.",
      {
        name,
        other,
      },
    );
    return { title: say("Merge this player?"), text, yes: say("Merge") };
  }
  const text = say(
    "The player “{name}” and their own games will be gone for good. Games with other people stay, without the name.",
    { name },
  );
  return { title: say("Delete this player?"), text, yes: say("Delete") };
}
