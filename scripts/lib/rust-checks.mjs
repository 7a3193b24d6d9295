// The checks of the Rust code. Compiling the core is most of their time, so they share two builds of it: an unoptimised
// one, which Clippy lints as it compiles and the unit tests run, and an optimised one for the suite and the command line.

import { spawnSync } from "node:child_process";
import path from "node:path";
import { cargoMessages, messagesIn } from "./cargo.mjs";
import { Failure, output, root, run } from "./process.mjs";
import { capture, sum, tally } from "./tally.mjs";
import { OWN_TOOLS, targetFolder, WASM_TARGET } from "./toolchain.mjs";

/** One set of packages and features, so that Cargo builds each dependency once. */
const NATIVE = ["--locked", "--features", "dreamshader/cli"];
const UNOPTIMISED = [...NATIVE, "--profile", "dev"];
const SUITE = [...NATIVE, "--test", "*"];

/** The fuzz targets are a workspace of their own. */
const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];

/** What `cargo clippy` sets. That command only checks, which would mean a further pass over every crate. */
const CLIPPY = { RUSTC_WORKSPACE_WRAPPER: "clippy-driver" };

export function checkFormat() {
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["fmt", ...FUZZ, "--check"]);
  run("rustfmt", ["--check", "--edition=2024", "tests/toolchain/counted_flag.rs"]);
}

export function checkLints() {
  denyWarnings(["build", ...UNOPTIMISED, "--all-targets"]);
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
  return sum([
    await cargoTest([...UNOPTIMISED, "--lib"], CLIPPY),
    await cargoTest([...UNOPTIMISED, "--doc"], CLIPPY),
    await cargoTest(SUITE),
  ]);
}

/**
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
async function cargoTest(args, variables) {
  const { printed, status } = await capture("cargo", ["test", ...args, "--no-fail-fast"], variables);
  console.log(printed);
  return tally(printed, status, [
    /^test result.* (\d+) passed/gm,
    /^test result.* (\d+) failed/gm,
    /^test result.* (\d+) ignored/gm,
  ]);
}

/** The command line that the suite runs, built if it is not yet. */
export function testedCommand() {
  output("cargo", ["test", ...SUITE, "--no-run"]);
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
