// Cuts the site's compiler into parts, so that a link's diagnostics and nodes need not wait for the code of its picture,
// nor its picture for that of the editor.

import { mkdirSync } from "node:fs";
import path from "node:path";
import { output } from "./process.mjs";
import { targetFolder, wasmOpt } from "./toolchain.mjs";

/**
 * In the order in which they load, which is that of `Part` in web/src/compiler/protocol.rs, each with its gates: the
 * functions through which earlier code calls it. scripts/tools/src/split_wasm.rs says how they are named.
 */
const GATES = {
  "worker_shaders.wasm": ["compile::material::shown::preview"],
  "worker_effects.wasm": [
    "compile::effect::compile",
    "flow::Machine::run",
    "mgfxc::judge",
    "mgfxc::spelling::check_tokens",
  ],
  "worker_editor.wasm": [
    "worker::ask",
    "worker::write_values",
    "dreamshader::ide::*",
    "compile",
    "explain",
    "encodeLink",
    "decodeLink",
  ],
};

export const PARTS = Object.keys(GATES);

/** The compiler in one piece, for the npm package. */
export function wholeCompiler() {
  return path.join(targetFolder(), "whole/worker_bg.wasm");
}

/** @param {string} site With a compiler that still has its functions' names. */
export function splitCompiler(site) {
  const [first, ...others] = ["worker_bg.wasm", ...PARTS].map((file) => path.resolve(site, file));
  mkdirSync(path.dirname(wholeCompiler()), { recursive: true });
  compact(first, wholeCompiler());
  output("split-wasm", [first, ...Object.values(GATES).map((gates, index) => `${others[index]}=${gates}`)]);
  for (const part of [first, ...others]) compact(part, part);
}

/**
 * Puts like functions together, which compresses better, and drops their names.
 * @param {string} from
 * @param {string} to
 */
function compact(from, to) {
  wasmOpt([from, "--reorder-functions-by-name", "--optimize-level", "2", "--shrink-level", "2", "--output", to]);
}
