// The owner's list of guests, to search and to remove from.

/** @import { Guest } from "../net/types.js" */

import { dayOf } from "../lib/days.js";
import { confirmed } from "../lib/dialog.js";
import { find, make } from "../lib/dom.js";
import { plural, say } from "../lib/messages.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {HTMLElement} card */
export async function offerGuests(card) {
  const field = /** @type {HTMLInputElement} */ (find(card, "input"));
  async function list() {
    const name = field.value;
    const guests = (await call("guests", { name }).catch(report)) ?? [];
    if (name !== field.value) return;
    card.hidden = !guests.length && !name && !card.isConnected;
    find(card, "ul").replaceChildren(...guests.map((guest) => drawGuest(guest, list)));
  }
  field.addEventListener("input", list);
  await list();
}

/** @param {Guest} guest @param {() => unknown} reload */
function drawGuest({ account, name, finished, played_at }, reload) {
  const date = dayOf(played_at);
  const facts = plural(
    "{count} finished game · last played {date}",
    "{count} finished games · last played {date}",
    finished,
    { date },
  );
  const remove = make("button", { type: "button", class: "plain" }, say("Remove"));
  remove.setAttribute("aria-label", say("Remove: {name}", { name }));
  remove.addEventListener("click", async () => {
    const title = say("Remove this guest?");
    const text = say(
      "The games that {name} played alone will be gone for good. Games with others stay.",
      { name },
    );
    if (await confirmed({ title, text, yes: say("Remove"), no: say("Cancel") }))
      await call("remove_guest", { account }).then(reload, report);
  });
  const words = make("div", {}, make("b", {}, name), make("p", { class: "aside" }, facts));
  return make("li", {}, words, remove);
}
