// The steps of `npm test`, cheapest first. A step throws, or returns a tally, or counts as one passed check.

import { rmSync } from "node:fs";
import path from "node:path";
import { buildLibrary } from "./library.mjs";
import { nodeTests } from "./node-tests.mjs";
import { filesUnder, nodeTool, root, run } from "./process.mjs";
import { checkFormat, checkLints, checkNoStd, rustTests, testedCommand } from "./rust-checks.mjs";
import { buildSite } from "./site.mjs";

/** @type {Record<string, () => unknown>} */
export const STEPS = {
  format: checkFormat,
  lint() {
    nodeTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  },
  types() {
    nodeTool("typescript/bin/tsc", []);
  },
  clippy: checkLints,
  "no-std": checkNoStd,
  rust: rustTests,
  docs() {
    const documents = ["docs", "static"].flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`));
    run(testedCommand(), ["check", "README.md", ...documents.filter((file) => /\.mdx?$/.test(file))]);
  },
  async build() {
    try {
      buildSite({});
      await buildLibrary();
    } catch (error) {
      // An older build must not pass the steps below in this one's place.
      for (const folder of ["dist", "lib"]) rmSync(path.join(root, folder), { recursive: true, force: true });
      throw error;
    }
  },
  install: () => nodeTests((file) => file.startsWith("install/")),
  browser: () => nodeTests((file) => !/^(install|packaging)\//.test(file)),
  packaging: () => nodeTests((file) => file.startsWith("packaging/")),
};
