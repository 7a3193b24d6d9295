// npm start [-- --port NUMBER] [--quick]: builds the site and serves it on loopback.

import path from "node:path";
import { parseArgs } from "node:util";
import { main, root } from "./lib/process.mjs";
import { buildSite } from "./lib/site.mjs";
import { setUp } from "./lib/toolchain.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { port: { type: "string" }, quick: { type: "boolean" } } });
  setUp();
  buildSite(values);
  // Imported only now that node_modules is filled.
  const { servePlayground } = await import("./lib/server.mjs");
  await servePlayground(path.join(root, "dist"), values.port);
});
