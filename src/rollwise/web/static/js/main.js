import { watchConnection } from "./connection.js";
import { showHome } from "./home.js";
import { ignoreStrayClicks } from "./presses.js";
import { startRouter } from "./router.js";
import { showTable } from "./table.js";

ignoreStrayClicks();
watchConnection();
startRouter([
  [/^\/$/, showHome],
  [/^\/games\/([^/]+)$/, showTable],
  [/^\/advisor$/, async (signal) => (await import("./advisor.js")).showAdvisor(signal)],
]);
