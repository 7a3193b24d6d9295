// node fuzz/seed.mjs PROGRAM [FOLDER...]: fills fuzz/corpus from the examples, the lessons, the catalogue and the given
// folders. PROGRAM is the command line, which writes each source as clipboard text.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import { deflateSync } from "node:zlib";

/** @typedef {{ path: string, text: string }} File */

/** @type {Record<string, string>} */
const TARGETS = {
  ".dsm": "dialect_1x",
  ".dsf": "dialect_1x",
  ".dss": "dialect_2",
  ".dsi": "dialect_2",
  ".fx": "effect",
};
const ROOT = dirname(import.meta.dirname);
const [program, ...folders] = process.argv.slice(2);

/** Most of a clipboard text says nothing to its reader, and would only dilute the mutations. */
const PADDING =
  / ExportPath=\S+|^ +|\r|(PinType\.\w+|PersistentGuid|b(Hidden|Default\w+|AdvancedView|OrphanedPin))=[^,\n]*,/gm;
const CLIPBOARD_SEED_BYTES = 6000;

/** @param {string} target @param {string} input */
function save(target, input) {
  const folder = join(ROOT, "fuzz/corpus", target);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, createHash("sha1").update(input).digest("hex")), input);
}

/** Saves a project, whose first file is its entry, for its language's target and as a link. @param {File[]} files */
function seed(files) {
  const extension = extname(files[0].path);
  if (!(extension in TARGETS)) return;
  const named = files.map(({ path, text }, index) => `//// ${index === 0 ? `Main${extension}` : path}\n${text}`);
  save(TARGETS[extension], named.join(""));
  if (extension !== ".fx") save("format", named.join(""));
  if (TARGETS[extension] === "dialect_1x") save("migrate", named.join(""));
  const view = { mesh: "quad", time: 1, parameters: { Speed: 2, Tint: [1, 0, 0, 1] }, pass: 0, target: 0, node: 1 };
  const json = JSON.stringify({ files, entry: files[0].path, defines: { QUALITY: "1" }, view });
  save("link", json.length % 8 === 0 ? `v1/${deflateSync(json).toString("base64url")}` : json);
}

/** Saves a clipboard text as selections of whole nodes. @param {string} text */
function seedClipboard(text) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  /** @param {string} id */
  const shortened = (id) => ids.get(id) ?? String(ids.set(id, `P${ids.size}`).get(id));
  const brief = text.replace(PADDING, "").replace(/(?<=PinId=|\w )[\dA-F]{32}\b/g, shortened);
  let selection = "";
  for (const node of brief.split(/^(?=Begin Object Class=\S*MaterialGraphNode)/m)) {
    if (selection && selection.length + node.length > CLIPBOARD_SEED_BYTES) {
      save("clipboard", selection);
      selection = "";
    }
    selection += node;
  }
  if (selection) save("clipboard", selection);
}

/** @param {string} folder */
function filesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

for (const folder of [join(ROOT, "static/examples"), join(ROOT, "static/lessons"), ...folders]) {
  for (const path of filesUnder(folder)) {
    if (path.endsWith(".t3d")) seedClipboard(readFileSync(path, "utf8"));
    if (!/\.ds[mfs]$/.test(path)) continue;
    const copy = spawnSync(program, ["compile", path, "--show", "unreal"], { encoding: "utf8" });
    if (copy.error) throw copy.error;
    seedClipboard(copy.stdout);
  }
  const sources = filesUnder(folder).filter((path) => /\.(ds[mfshi]|fxh?|hlsl|ush)$/.test(path));
  for (const entry of sources) {
    /** @param {string} path */
    const file = (path) => ({ path: relative(dirname(entry), path), text: readFileSync(path, "utf8") });
    const { text } = file(entry);
    const beside = sources.filter((path) => path !== entry && path.startsWith(dirname(entry)));
    seed([entry, ...beside.filter((path) => text.includes(basename(path, extname(path))))].map(file));
  }
}

// The manual holds each example of the catalogue as a path and a block of code.
for (const entry of readFileSync(join(ROOT, "docs/diagnostics.md"), "utf8").split("\n## ")) {
  const files = [...entry.matchAll(/^`([^\n]+)`\n\n```c\n(.*?)```$/gms)].map(([, path, text]) => ({ path, text }));
  if (files.length > 0) seed(files);
}
