// Builds `lib/`: the JavaScript API and the server behind the npm package's command.

import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { engineFunctionsJson } from "./engine-functions.mjs";
import { wholeCompiler } from "./parts.mjs";
import { filesUnder, nodeTool, root } from "./process.mjs";
import { catalogueOf, joinTables, LANGUAGES } from "./words.mjs";

/** Takes the compiler and the converter of the site, so that is built first. */
export async function buildLibrary() {
  const lib = path.join(root, "lib");
  rmSync(lib, { recursive: true, force: true });
  mkdirSync(lib);
  for (const file of filesUnder("dist").filter((file) => /\/(worker\.js|converter(\.js|_bg\.wasm))$/.test(file))) {
    copyFileSync(path.join(root, "dist", file), path.join(lib, path.basename(file)));
  }
  copyFileSync(wholeCompiler(), path.join(lib, "worker_bg.wasm"));
  /** @param {string} folder */
  const tables = (folder) => `${joinTables(folder)}\n${joinTables(`${folder}/convert`)}`;
  const words = LANGUAGES.map((language) => [language, [tables(`core/words/${language}`), catalogueOf(language)]]);

  await build({
    absWorkingDir: root,
    entryPoints: { node: "web/api/js/node.ts", browser: "web/api/js/browser.ts", serve: "scripts/serve.mjs" },
    external: ["./worker.js", "./converter.js"],
    define: { WORDS: JSON.stringify(Object.fromEntries(words)), ENGINE_FUNCTIONS: engineFunctionsJson() },
    charset: "utf8",
    splitting: true,
    outdir: lib,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "es2022",
  });
  nodeTool("typescript/bin/tsc", ["--project", "web/api/tsconfig.declarations.json"]);
}
