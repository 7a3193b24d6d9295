// Builds `lib/`: the JavaScript API and the server behind the npm package's command.

import { rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { nodeTool, root, run } from "./process.mjs";
import { targetFolder, WASM_TARGET, wasmOpt } from "./toolchain.mjs";

/** @param {{ quick?: boolean }} options */
export async function buildLibrary({ quick }) {
  const lib = path.join(root, "lib");
  rmSync(lib, { recursive: true, force: true });

  const profile = quick ? "dev" : "web";
  // Beside the page's package, Cargo picks the features that the site was built with, and reuses its core.
  const packages = ["--package", "dreamshader-api", ...(quick ? [] : ["--package", "dreamshader-web"])];
  run("cargo", ["build", "--locked", "--lib", ...packages, "--target", WASM_TARGET, "--profile", profile]);
  const built = path.join(targetFolder(), WASM_TARGET, quick ? "debug" : profile, "dreamshader_api.wasm");
  run("wasm-bindgen", ["--target=web", `--out-dir=${lib}`, "--out-name=compiler", "--no-typescript", built]);
  const wasm = path.join(lib, "compiler_bg.wasm");
  if (!quick) wasmOpt(["-Os", "--one-caller-inline-max-function-size=50", wasm, "-o", wasm]);

  await build({
    absWorkingDir: root,
    entryPoints: { node: "web/api/js/node.ts", browser: "web/api/js/browser.ts", serve: "scripts/serve.mjs" },
    external: ["./compiler.js"],
    outdir: lib,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "es2022",
  });
  nodeTool("typescript/bin/tsc", ["--project", "web/api/tsconfig.declarations.json"]);
}
