/** What `make site` made. It writes build.js. Addresses are from the site's root. */
export const BUILD: {
  name: string;
  pyodide: string;
  lock: object;
  library: string;
  rollwise: string;
  coach: string;
  rest: string;
  /** How many bytes the engine downloads before it can start. */
  bytes: number;
  tables: string[];
  mainTables: string[];
};
