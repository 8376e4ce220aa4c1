// Backups, and games as text, in and out.

import { here } from "../lib/address.js";
import { find, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { call } from "../net/transport.js";
import { offerBackup } from "./backup.js";
import { offerRecords } from "./records.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { owner } = await call("home", {});
  if (signal.aborted) return;
  const screen = find(template("files"), ".files");
  offerBackup(find(screen, ".backup"));
  offerRecords(find(screen, ".records"));
  for (const part of [".backup", ".import"]) find(screen, part).hidden = !owner;
  mount(screen, say("Backup and files · Rollwise"));
  find(screen, owner && here().query.has("back-up") ? ".back-up" : "h1").focus();
}
