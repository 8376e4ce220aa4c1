import { watchConnection } from "./connection.js";
import { showHome } from "./home.js";
import { ignoreStrayClicks } from "./presses.js";
import { later, startRouter } from "./router.js";
import { showTable } from "./table.js";

ignoreStrayClicks();
watchConnection();
startRouter([
  [/^\/$/, showHome],
  [/^\/games\/([^/]+)$/, showTable],
  [/^\/advisor$/, later(() => import("./advisor.js"))],
  [/^\/games\/([^/]+)\/review$/, later(() => import("./review.js"))],
  [/^\/history$/, later(() => import("./history.js"))],
  [/^\/practice$/, later(() => import("./practice.js"))],
  [/^\/dice$/, later(() => import("./fair-dice.js"))],
]);
