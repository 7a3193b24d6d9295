// Trunk's hook: adds the scripts to the site, and moves all that the page loads into a folder named by its hash.
// However long a host lets browsers cache, the files of two releases then never meet.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { engineFunctionsJson } from "./lib/engine-functions.mjs";
import { writeOpening } from "./lib/opening.mjs";
import { PARTS, splitCompiler } from "./lib/parts.mjs";
import { Failure, filesUnder, main, root } from "./lib/process.mjs";
import { LANGUAGES, writeWords } from "./lib/words.mjs";

await main(async () => {
  const site = process.env.TRUNK_STAGING_DIR;
  if (!site) throw new Failure("Trunk runs this script: use `npm run build`.");
  /** @param {import("esbuild").BuildOptions} options */
  const bundle = (options) =>
    build({
      absWorkingDir: root,
      outdir: site,
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      define: { PARTS: JSON.stringify(PARTS) },
      ...options,
    });

  await bundle({
    entryPoints: { main: "web/js/main.ts", compiler: "web/js/compiler.ts", "editor-tools": "web/js/editor/tools.ts" },
    splitting: true,
    loader: { ".dss": "text" },
  });
  await bundle({ entryPoints: ["web/js/graph-layout.ts", "web/js/preview.ts", "web/js/watch.ts", "web/js/zip.ts"] });
  await bundle({ entryPoints: { conversions: "web/js/conversions.ts", rewrite: "web/js/rewrite/index.ts" } });
  await bundle({ entryPoints: { judge: "web/js/lessons/worker.ts" } });
  writeWords(site);
  await writeOpening(site);
  splitCompiler(site);
  writeFileSync(path.join(site, "engine-functions.json"), engineFunctionsJson());
  const release = moveIntoRelease(site);
  const files = filesUnder(path.join(site, release)).map((file) => `${release}/${file}`);
  const hashes = Object.fromEntries(files.map((file) => [file, integrityOf(path.join(site, file))]));

  // Other sites and installed browsers hold the addresses of these two.
  await bundle({ entryPoints: { embed: "web/embed/index.ts" } });
  const define = {
    RELEASE: JSON.stringify(release),
    FILES: JSON.stringify(hashes),
    LANGUAGES: JSON.stringify(LANGUAGES),
  };
  await bundle({ entryPoints: ["web/js/sw.ts"], format: "iife", define });
});

/** @param {string} file */
function integrityOf(file) {
  return `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`;
}

/**
 * Moves everything but index.html, points index.html at it, and returns the new folder's name.
 * @param {string} site
 */
function moveIntoRelease(site) {
  const hash = createHash("sha256");
  for (const file of filesUnder(site)) hash.update(file).update(readFileSync(path.join(site, file)));
  const release = hash.digest("hex").slice(0, 12);

  const moved = readdirSync(site).filter((name) => name !== "index.html");
  mkdirSync(path.join(site, release));
  for (const name of moved) renameSync(path.join(site, name), path.join(site, release, name));

  const index = path.join(site, "index.html");
  // Trunk leaves the tag of the module that it injects no script for.
  const html = readFileSync(index, "utf8").replace(/^ *<link data-trunk .*\n/m, "");
  writeFileSync(index, html.replace(/\b(href|src)="\.\/(?=[^"#?])/g, `$1="./${release}/`));
  return release;
}
