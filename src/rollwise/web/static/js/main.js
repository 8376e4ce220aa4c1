import { Refusal } from "./api.js";
import { watchConnection } from "./connection.js";
import { showHome } from "./home.js";
import { ignoreStrayClicks } from "./presses.js";
import { later, startRouter } from "./router.js";
import { showTable } from "./table.js";

const OLD_LINK = "That owner’s link is too old. Run rollwise again for a new one.";

ignoreStrayClicks();
watchConnection();
startRouter([
  [/^\/(more)?$/, showHome],
  [/^\/games\/([^/]+)$/, showTable],
  [/^\/advisor$/, later("study", () => import("./advisor.js"))],
  [/^\/games\/([^/]+)\/review$/, later("study", () => import("./review.js"))],
  [/^\/history$/, later("study", () => import("./history.js"))],
  [/^\/practice$/, later("study", () => import("./practice.js"))],
  [/^\/dice$/, later("study", () => import("./fair-dice.js"))],
  [/^\/(join|pair)\/([\w-]+)/, later("company", () => import("./join.js"))],
  [/^\/devices$/, later("company", () => import("./devices.js"))],
  [/^\/(?:real-dice|sheet\/([^/]+))$/, later("real", () => import("./real-dice.js"))],
  [/^\/old-link$/, () => Promise.reject(new Refusal(404, OLD_LINK))],
]);
