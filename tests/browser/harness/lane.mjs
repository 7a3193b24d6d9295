// Runs the test files that it is given in one process, so that they share a Chromium and its warm tab.

import path from "node:path";
import { describe } from "node:test";
import { pathToFileURL } from "node:url";
// Imported here, it ends the browser after the last file and not after the first.
import { root } from "./index.mjs";

for (const file of process.argv.slice(2)) {
  describe(file, () => import(pathToFileURL(path.join(root, file))));
}
