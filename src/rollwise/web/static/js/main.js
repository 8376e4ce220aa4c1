import { watchConnection } from "./connection.js";
import { showHome } from "./home.js";
import { startRouter } from "./router.js";
import { showTable } from "./table.js";

watchConnection();
startRouter([
  [/^\/$/, showHome],
  [/^\/games\/([^/]+)$/, showTable],
]);
