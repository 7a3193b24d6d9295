// Installs what a build needs into the checkout and puts it on PATH. Uses nothing from node_modules, which it fills.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Failure, filesUnder, findProgram, npm, output, prependToPath, root, run } from "./process.mjs";
import { TRUNK_VERSION, useTrunk } from "./trunk.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`, `trunk=${TRUNK_VERSION}`, "binaryen=121"];
const NPM_BINARYEN = "binaryen@132.0.0";

/** Checkouts that name one folder in DREAMSHADER_TOOLS share their tools. */
export const tools = path.resolve(root, process.env.DREAMSHADER_TOOLS ?? ".tools");

const ownTools = path.join(tools, "own");

/** Cargo's options for `scripts/tools`. */
export const OWN_TOOLS = ["--locked", "--package", "dreamshader-tools", "--profile", "tool", "--target-dir", ownTools];

export function setUp() {
  // rustc's allocator: with huge pages the core compiles about a twentieth sooner.
  if (process.platform === "linux") process.env.MALLOC_CONF ??= "thp:always,metadata_thp:always";
  mkdirSync(tools, { recursive: true });
  installNodeModules();
  const conda = path.join(tools, "env");
  if (process.platform === "linux" && (findProgram("micromamba") || existsSync(conda))) useConda(conda);
  else useInstalledRust();
  run("cargo", ["fetch", "--locked"]);
  useOwnTools();
}

/**
 * Runs `install` unless it has already finished in this folder for the same `wanted`.
 * @param {string} folder
 * @param {string} wanted
 * @param {() => void} install
 */
function installOnce(folder, wanted, install) {
  const stamp = path.join(folder, ".installed");
  const digest = createHash("sha256").update(wanted).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  install();
  writeFileSync(stamp, digest);
}

function installNodeModules() {
  installOnce(path.join(root, "node_modules"), readFileSync(path.join(root, "package-lock.json"), "utf8"), () => {
    // `npm pack --dry-run` hands its flag down to its scripts.
    npm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run"], {
      stdio: ["ignore", 2, 2],
    });
  });
}

/** @param {string} prefix */
function useConda(prefix) {
  installOnce(prefix, CONDA_PACKAGES.join(" "), () => {
    console.error(`Installing Rust, Trunk and Binaryen into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    run("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--channel",
      "conda-forge",
      ...CONDA_PACKAGES,
    ]);
  });
  prependToPath(path.join(prefix, "bin"));
}

function useInstalledRust() {
  if (!findProgram("cargo")) throw new Failure("Rust is not installed: get it from https://rustup.rs and try again.");
  addWasmTarget();
  useTrunk(tools);

  // A wasm-opt that is already installed may be too old for the instructions that Rust emits.
  const binaryen = path.join(tools, "binaryen");
  installOnce(binaryen, NPM_BINARYEN, () => {
    const flags = ["--no-audit", "--no-fund", "--no-dry-run"];
    npm(["install", "--prefix", binaryen, ...flags, NPM_BINARYEN], { stdio: ["ignore", 2, 2] });
  });
  prependToPath(path.join(binaryen, "node_modules/.bin"));
}

/**
 * On Windows the launcher that npm writes for its wasm-opt needs a shell, so that one's script is run directly.
 * @param {string[]} args
 */
export function wasmOpt(args) {
  const script = path.join(tools, "binaryen/node_modules/binaryen/bin/wasm-opt");
  return existsSync(script) ? output(process.execPath, [script, ...args]) : output("wasm-opt", args);
}

function addWasmTarget() {
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]).trim())) return;
  try {
    output("rustup", ["target", "add", WASM_TARGET]);
  } catch (error) {
    const advice = `Install Rust's ${WASM_TARGET} target, or on Linux put micromamba on PATH, and try again.`;
    throw new Failure(`${error instanceof Error ? error.message : error}\n${advice}`);
  }
}

function useOwnTools() {
  const version = output("cargo", ["pkgid", "wasm-bindgen-cli-support"]).trim().split("@").at(-1);
  const sources = filesUnder("scripts/tools").map((file) => readFileSync(path.join(root, "scripts/tools", file)));
  installOnce(ownTools, version + sources.join(), () => run("cargo", ["build", ...OWN_TOOLS]));
  prependToPath(path.join(ownTools, "tool"));
}

/** Where Cargo builds, which its user may have moved. */
export function targetFolder() {
  return String(JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"])).target_directory);
}
