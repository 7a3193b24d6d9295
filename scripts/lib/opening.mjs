// The opening example in each language, compiled by the site's own compiler and laid out by its own page, so that a
// first visit need not wait for either.

import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { Failure } from "./process.mjs";
import { LANGUAGES } from "./words.mjs";

const ENTRY = "M_Opal.dss";
const PAGE_PATIENCE_MS = 120_000;

/** @param {string} site With the compiler, its words and the examples in place. */
export async function writeOpening(site) {
  /** @param {string} file */
  const read = (file) => readFileSync(path.join(site, file));
  // Tells Node that the site's scripts are modules.
  const manifest = path.join(site, "package.json");
  writeFileSync(manifest, JSON.stringify({ type: "module" }));
  const compiler = await import(pathToFileURL(path.join(site, "worker.js")).href);
  compiler.initSync({ module: read("worker_bg.wasm") });

  for (const language of LANGUAGES) {
    const comments = language === "en" ? {} : JSON.parse(String(read(`examples/${language}/comments/opal.json`)));
    const text = String(read(`examples/opal/${ENTRY}`)).replace(/\/\/.*/g, (comment) => comments[comment] ?? comment);
    const [tables, fixes] = ["compiler.ftl", "fixes.txt"].map((file) => String(read(`words/${language}/${file}`)));
    const engine = new compiler.EngineFunctions([]);
    // `Request` of web/src/compiler/protocol.rs.
    const project = { files: [{ path: ENTRY, text }], entry: ENTRY };
    const detail = { graphs: true, code_tabs: true };
    const request = { task: "Compile", detail, project, indices: [0], file_count: 1 };
    const compilation = new compiler.Session().answer(request, new compiler.Words(tables, fixes), engine);
    if (engine.wasNeeded()) throw new Failure("The opening example must not call the engine's functions.");
    writeFileSync(path.join(site, "examples", language, "opening.dss"), text);
    writeFileSync(path.join(site, "examples", language, "opening.bin"), compilation);
    const screen = await recordFirstScreen({ site: path.resolve(site), language, entry: ENTRY, text });
    writeFileSync(path.join(site, "examples", language, "opening.json"), JSON.stringify(screen));
  }
  rmSync(manifest);
}

/** @param {object} workerData */
async function recordFirstScreen(workerData) {
  const thread = new Worker(new URL("first-screen.mjs", import.meta.url), { workerData });
  try {
    const [screen] = await once(thread, "message", { signal: AbortSignal.timeout(PAGE_PATIENCE_MS) });
    return screen;
  } finally {
    await thread.terminate();
  }
}
