// The owner's page: whether other devices can connect, and which are signed in as the owner.

import { confirmed, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { go, mount } from "../lib/router.js";
import { counted } from "../lib/words.js";
import { Refusal, report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { drawLink } from "./qr-code.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { open, owner, lan, addresses, devices } = await call("reach", {});
  if (signal.aborted) return;
  if (!owner) throw new Refusal(403, "Only the owner of this Rollwise can see its devices.");
  const screen = find(template("devices"), ".cards");
  /** @param {string} selector @param {boolean} offered @param {() => Promise<unknown>} action */
  function offer(selector, offered, action) {
    find(screen, selector).hidden = !offered;
    find(screen, selector).addEventListener(
      "click",
      once(() => action().catch(report)),
    );
  }
  const again = () => go("/devices");

  write(
    screen,
    ".reach",
    open
      ? `Other devices can reach Rollwise at ${addresses[0] ?? "no address yet, as this computer is on no network"}.`
      : "Only this computer can reach Rollwise.",
  );
  if (!open) find(screen, ".reach").after(template("opening"));
  offer(".open", !open, () => call("open_network", { lan: true }).then(again));
  offer(".shut", lan, async () => {
    const text =
      "Only this computer will be able to connect. Games with friends wait until you open it again.";
    if (
      await confirmed({
        title: "Close it to the network?",
        text,
        yes: "Close it",
        no: "Leave it open",
      })
    ) {
      await call("open_network", { lan: false }).then(again);
    }
  });
  write(
    screen,
    ".paired",
    open
      ? `${counted(devices, "device")} signed in as you, with this one.`
      : "Open Rollwise to the network first.",
  );
  offer(".pair", open, async () => {
    const link = drawLink(await call("new_pairing", {}));
    const words = make(
      "p",
      {},
      "Scan this with your own phone. It works once, for ten minutes, and opens all your games.",
    );
    openDialog("Pair your phone", make("div", { class: "body" }, words, link)).addEventListener(
      "close",
      () => signal.aborted || again(),
    );
  });
  offer(".sign-out", open && devices > 1, async () => {
    const text =
      "Your other phones will lose your games until they are paired again. A phone never signs the computer out.";
    if (
      await confirmed({ title: "Sign the others out?", text, yes: "Sign them out", no: "Cancel" })
    )
      await call("sign_out_others", {}).then(again);
  });
  await offerGuests(find(screen, ".guests"));
  if (signal.aborted) return;
  mount(screen, "Devices · Rollwise");
  find(screen, "h1").focus();
}

/** @param {HTMLElement} card */
async function offerGuests(card) {
  const field = /** @type {HTMLInputElement} */ (find(card, "input"));
  async function list() {
    const name = field.value;
    const guests = (await call("guests", { name }).catch(report)) ?? [];
    if (name !== field.value) return;
    card.hidden = !guests.length && !name && !card.isConnected;
    find(card, "ul").replaceChildren(...guests.map(drawGuest));
  }

  /** @param {import("../net/types.js").Guest} guest */
  function drawGuest({ account, name, finished, played_at }) {
    const date = new Date(played_at * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
    const facts = make(
      "p",
      { class: "aside" },
      `${counted(finished, "finished game")} · last played ${date}`,
    );
    const remove = make(
      "button",
      { type: "button", class: "plain", "aria-label": `Remove: ${name}` },
      "Remove",
    );
    remove.addEventListener("click", async () => {
      const text = `The games that ${name} played alone will be gone for good. Games with others stay.`;
      if (await confirmed({ title: "Remove this guest?", text, yes: "Remove", no: "Cancel" }))
        await call("remove_guest", { account }).then(list, report);
    });
    return make("li", {}, make("div", {}, make("b", {}, name), facts), remove);
  }

  field.addEventListener("input", list);
  await list();
}
