// The steps of `npm test`, cheapest first. A step throws, or returns a tally, or counts as one passed check.

import { rmSync } from "node:fs";
import path from "node:path";
import { buildLibrary } from "./library.mjs";
import { nodeTests } from "./node-tests.mjs";
import { filesUnder, nodeTool, output, root, run } from "./process.mjs";
import { buildSite } from "./site.mjs";
import { capture, tally } from "./tally.mjs";
import { targetFolder, WASM_TARGET } from "./toolchain.mjs";

/** One set of packages and features, so that Cargo builds the core once for tests and the command line. */
const NATIVE = ["--locked", "--features", "dreamshader/cli"];

/** The fuzz targets are a workspace of their own. */
const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];

/** @type {Record<string, () => unknown>} */
export const STEPS = {
  format() {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", ...FUZZ, "--check"]);
    run("rustfmt", ["--check", "--edition=2024", "tests/toolchain/counted_flag.rs"]);
  },
  lint() {
    nodeTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  },
  types() {
    nodeTool("typescript/bin/tsc", []);
  },
  clippy() {
    run("cargo", ["clippy", ...NATIVE, "--workspace", "--all-targets", "--", "--deny", "warnings"]);
    const fuzz = [...FUZZ, "--locked", "--no-default-features", "--target-dir", targetFolder()];
    run("cargo", ["clippy", ...fuzz, "--", "--deny", "warnings"]);
  },
  "no-std": checkNoStd,
  async rust() {
    const { printed, status } = await capture("cargo", ["test", ...NATIVE, "--no-fail-fast"]);
    console.log(printed);
    return tally(printed, status, [
      /^test result.* (\d+) passed/gm,
      /^test result.* (\d+) failed/gm,
      /^test result.* (\d+) ignored/gm,
    ]);
  },
  docs() {
    const documents = ["docs", "static"].flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`));
    // Builds what `rust` has built, and so nothing after that step.
    run("cargo", ["test", ...NATIVE, "--no-run", "--quiet"]);
    const command = path.join(targetFolder(), "debug/dreamshader");
    run(command, ["check", "README.md", ...documents.filter((file) => /\.mdx?$/.test(file))]);
  },
  async build() {
    // If this build fails, an older one must not pass the steps below in its place.
    for (const folder of ["dist", "lib"]) rmSync(path.join(root, folder), { recursive: true, force: true });
    buildSite({});
    await buildLibrary();
  },
  install: () => nodeTests((file) => file.startsWith("install/")),
  browser: () => nodeTests((file) => !/^(install|packaging)\//.test(file)),
  packaging: () => nodeTests((file) => file.startsWith("packaging/")),
};

function checkNoStd() {
  // Metadata is enough for the clash of panic handlers, so no code is generated.
  const check = ["check", "--locked", "--package", "dreamshader", "--lib", "--target", WASM_TARGET];
  const messages = output("cargo", [...check, "--message-format=json-render-diagnostics"])
    .trim()
    .split("\n");
  const core = messages.map((line) => JSON.parse(line)).findLast((it) => it.target?.name === "dreamshader");
  const folder = path.join(targetFolder(), WASM_TARGET, "debug");
  const search = [folder, path.join(targetFolder(), "debug")].flatMap((base) => ["-L", `dependency=${base}/deps`]);
  const library = [
    "--crate-type=lib",
    "--edition=2024",
    "--emit=metadata",
    "--target",
    WASM_TARGET,
    "--out-dir",
    folder,
  ];
  output("rustc", ["scripts/no_std.rs", ...library, ...search, "--extern", `dreamshader=${core.filenames[0]}`]);
}
