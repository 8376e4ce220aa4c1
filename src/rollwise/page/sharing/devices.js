// The owner's page: whether other devices can connect, and which are signed in as the owner.

/** @import { Reach } from "../net/types.js" */

import { confirmed, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { plural, say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { Refusal, report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { offerGuests } from "./guests.js";
import { drawLink } from "./qr-code.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const reach = await call("reach", {});
  if (signal.aborted) return;
  if (!reach.owner)
    throw new Refusal(403, say("Only the owner of this Rollwise can see its devices."));
  const screen = find(template("devices"), ".cards");
  find(screen, ".reach").after(template("opening"));
  const actions = {
    ".open": () => call("open_network", { lan: true }),
    ".shut": closeToTheNetwork,
    ".pair": pairPhone,
    ".sign-out": signOthersOut,
  };
  for (const [selector, action] of Object.entries(actions)) {
    const button = find(screen, selector);
    async function act() {
      await action();
      if (!signal.aborted) draw(screen, await call("reach", {}));
      if (button.hidden) find(screen, "h1").focus();
    }
    button.addEventListener(
      "click",
      once(() => act().catch(report)),
    );
  }
  draw(screen, reach);
  await offerGuests(find(screen, ".guests"));
  if (signal.aborted) return;
  mount(screen, say("Devices · Rollwise"));
  find(screen, "h1").focus();
}

/** @param {HTMLElement} screen @param {Reach} reach */
function draw(screen, reach) {
  const { open, lan, devices } = reach;
  write(screen, ".reach", inWords(reach));
  const paired = plural(
    "{count} device signed in as you, with this one.",
    "{count} devices signed in as you, with this one.",
    devices,
  );
  write(screen, ".paired", open ? paired : say("Open Rollwise to the network first."));
  find(screen, ".opening").hidden = open;
  find(screen, ".open").hidden = open;
  find(screen, ".shut").hidden = !lan;
  find(screen, ".pair").hidden = !open;
  find(screen, ".sign-out").hidden = !open || devices < 2;
}

/** @param {Reach} reach */
function inWords({ open, addresses: [address] }) {
  if (!open) return say("Only this computer can reach Rollwise.");
  if (address) return say("Other devices can reach Rollwise at {address}.", { address });
  return say("Other devices cannot reach Rollwise yet, as this computer is on no network.");
}

async function closeToTheNetwork() {
  const isWanted = await confirmed({
    title: say("Close it to the network?"),
    text: say(
      "Only this computer will be able to connect. Games with friends wait until you open it again.",
    ),
    yes: say("Close it"),
    no: say("Leave it open"),
  });
  if (isWanted) await call("open_network", { lan: false });
}

/** Resolves when its dialog is closed. */
async function pairPhone() {
  const link = drawLink(await call("new_pairing", {}));
  const about = say(
    "Scan this with your own phone. It works once, for ten minutes, and opens all your games.",
  );
  const body = make("div", { class: "body" }, make("p", {}, about), link);
  const dialog = openDialog(say("Pair your phone"), body);
  await new Promise((closed) => dialog.addEventListener("close", closed));
}

async function signOthersOut() {
  const isWanted = await confirmed({
    title: say("Sign the others out?"),
    text: say(
      "Your other phones will lose your games until they are paired again. A phone never signs the computer out.",
    ),
    yes: say("Sign them out"),
    no: say("Cancel"),
  });
  if (isWanted) await call("sign_out_others", {});
}
