#!/usr/bin/env node
// The npm package's command: serves the built site that lies beside it.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { main } from "./lib/process.mjs";
import { servePlayground } from "./lib/server.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
  if (values.help) console.log("Usage: dreamshader-playground [--port NUMBER]\nServes the playground on 127.0.0.1.");
  else await servePlayground(fileURLToPath(new URL("../dist", import.meta.url)), values.port);
});
