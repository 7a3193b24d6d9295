// Cuts the site's compiler into parts, so that a link's diagnostics and nodes need not wait for the code of its picture,
// nor its picture for that of the editor.

import { mkdirSync } from "node:fs";
import path from "node:path";
import { output } from "./process.mjs";
import { targetFolder } from "./toolchain.mjs";

/**
 * In the order in which they load, which is that of `Part` in web/src/compiler/protocol.rs, each with its gates: the
 * functions through which earlier code calls it.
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
  const whole = wholeCompiler();
  mkdirSync(path.dirname(whole), { recursive: true });
  const compact = ["--reorder-functions-by-name", "--optimize-level", "2", "--shrink-level", "2"];
  output("wasm-opt", ["worker_bg.wasm", ...compact, "--output", whole], { cwd: site });
  const parts = Object.entries(GATES).map(([file, gates]) => `${file}=${gates}`);
  output("split-wasm", ["worker_bg.wasm", ...parts], { cwd: site });
  for (const file of ["worker_bg.wasm", ...PARTS])
    output("wasm-opt", [file, ...compact, "--output", file], { cwd: site });
}
