// The steps of `npm test`, cheapest first. A step throws, or returns a tally, or counts as one passed check.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.mjs";
import { buildLibrary } from "./library.mjs";
import { filesUnder, nodeTool, output, root, run } from "./process.mjs";
import { buildSite } from "./site.mjs";
import { targetFolder, WASM_TARGET } from "./toolchain.mjs";

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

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

/**
 * Runs the chosen `tests/**\/*.test.mjs`, two files at a time.
 * @param {(file: string) => boolean} isChosen
 */
async function nodeTests(isChosen) {
  const waiting = filesUnder("tests").filter((file) => file.endsWith(".test.mjs") && isChosen(file));
  const tallies = (await Promise.all([runFiles(waiting), runFiles(waiting)])).flat();
  /** @param {keyof Tally} key */
  const sum = (key) => tallies.reduce((total, counts) => total + counts[key], 0);
  return { passed: sum("passed"), failed: tallies.length > 0 ? sum("failed") : 1, skipped: sum("skipped") };
}

/**
 * Takes files from `waiting` until it is empty. Each caller has a Chromium of its own, since the pages of one share a
 * clipboard and a GPU process.
 * @param {string[]} waiting
 */
async function runFiles(waiting) {
  const tallies = [];
  const browser = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  try {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const args = ["--test", "--test-reporter=spec", `tests/${file}`];
      const { printed, status } = await capture(process.execPath, args, { DREAMSHADER_BROWSER: browser.wsEndpoint() });
      console.log(`\n-- tests/${file}\n${printed}`);
      tallies.push(tally(printed, status, [/ℹ pass (\d+)/g, /ℹ (?:fail|cancelled) (\d+)/g, /ℹ skipped (\d+)/g]));
    }
  } finally {
    await browser.close();
  }
  return tallies;
}

/**
 * Runs a program, and returns what it prints.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
async function capture(program, args, variables = {}) {
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, ...variables },
    stdio: ["ignore", "pipe", "inherit"],
  });
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  const [status] = await once(child, "close");
  return { printed, status };
}

/**
 * Adds up a runner's counts. One that failed, or ran nothing, counts as a failure whatever it printed.
 * @param {string} printed
 * @param {number | null} status
 * @param {RegExp[]} patterns For the passed, failed and skipped tests.
 * @returns {Tally}
 */
function tally(printed, status, patterns) {
  const [passed, failed, skipped] = patterns.map((pattern) =>
    Array.from(printed.matchAll(pattern)).reduce((sum, match) => sum + Number(match[1]), 0),
  );
  return { passed, failed: Math.max(failed, status === 0 && passed > 0 ? 0 : 1), skipped };
}
