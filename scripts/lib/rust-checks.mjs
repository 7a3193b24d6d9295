// The checks of the Rust code. Compiling the core is most of their time, so Clippy lints the very build that the tests run.

import { spawnSync } from "node:child_process";
import path from "node:path";
import { cargoMessages, messagesIn } from "./cargo.mjs";
import { Failure, output, root, run } from "./process.mjs";
import { capture, tally } from "./tally.mjs";
import { OWN_TOOLS, targetFolder, WASM_TARGET } from "./toolchain.mjs";

/** One set of packages, features and settings, so that Cargo builds each crate once. */
const TESTED = ["--locked", "--features", "dreamshader/cli", "--profile", "test"];

/** The fuzz targets are a workspace of their own. */
const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];

/** In `scripts/tools`. */
const CLIPPY = { RUSTC_WORKSPACE_WRAPPER: "lint-and-compile" };

export function checkFormat() {
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["fmt", ...FUZZ, "--check"]);
  run("rustfmt", ["--check", "--edition=2024", "tests/toolchain/counted_flag.rs"]);
}

export function checkLints() {
  denyWarnings(["build", ...TESTED, "--all-targets"]);
  // As tests, since another step may be running the tools themselves.
  denyWarnings(["test", ...OWN_TOOLS, "--all-targets", "--no-run"]);
  denyWarnings(["check", ...FUZZ, "--locked", "--no-default-features", "--target-dir", targetFolder()]);
}

/**
 * Runs Cargo with Clippy as the compiler of our crates, and fails if that has anything to say.
 * @param {string[]} args
 */
export function denyWarnings(args) {
  const { stdout, status } = spawnSync("cargo", [...args, "--message-format=json"], {
    cwd: root,
    env: { ...process.env, ...CLIPPY },
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  // A file that is compiled twice gives each remark twice.
  const remarks = new Set(messagesIn(String(stdout)).flatMap((it) => it.message?.rendered ?? []));
  if (remarks.size > 0 || status !== 0) {
    throw new Failure(`${[...remarks].join("")}\`cargo ${args.join(" ")}\` did not pass Clippy.`);
  }
}

export async function rustTests() {
  const { printed, status } = await capture("cargo", ["test", ...TESTED, "--no-fail-fast"], CLIPPY);
  console.log(printed);
  return tally(printed, status, [
    /^test result.* (\d+) passed/gm,
    /^test result.* (\d+) failed/gm,
    /^test result.* (\d+) ignored/gm,
  ]);
}

/** The command line that the suite runs, built if it is not yet. */
export function testedCommand() {
  output("cargo", ["test", ...TESTED, "--no-run"], { env: { ...process.env, ...CLIPPY } });
  return path.join(targetFolder(), "debug/dreamshader");
}

export function checkNoStd() {
  // Metadata is enough for the clash of panic handlers, so no code is generated.
  const check = ["check", "--locked", "--package", "dreamshader", "--lib", "--target", WASM_TARGET];
  const core = cargoMessages(check).findLast((it) => it.target?.name === "dreamshader")?.filenames?.[0];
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
  output("rustc", ["scripts/no_std.rs", ...library, ...search, "--extern", `dreamshader=${core}`]);
}
