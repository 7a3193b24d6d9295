import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cargoMessages } from "./cargo.mjs";
import { wholeCompiler } from "./parts.mjs";
import { filesUnder, isFile, root, run } from "./process.mjs";
import { targetFolder, WASM_TARGET } from "./toolchain.mjs";

/** All that Trunk and its hook read, besides the modules. */
const SOURCES = [
  "Trunk.toml",
  "core",
  "index.html",
  "package-lock.json",
  "package.json",
  "scripts",
  "static",
  "tsconfig.json",
  "web",
];

/**
 * Writes `dist/`, unless it is what the same sources last gave. A quick build is not optimised.
 * @param {{ quick?: boolean }} options
 */
export function buildSite({ quick }) {
  // Trunk reads NO_COLOR as a flag of its own, and refuses the usual value `1`.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  // Trunk would ask Cargo for one module at a time, and each link takes a single core.
  const build = ["build", "--locked", "--package", "dreamshader-web", "--bins", "--target", WASM_TARGET];
  const modules = cargoMessages([...build, "--profile", quick ? "dev" : "web"]).flatMap((it) => it.executable ?? []);

  // Trunk keeps nothing from its last run, and would optimise every module again.
  const settings = Object.entries(process.env).filter(([name]) => name.startsWith("TRUNK_"));
  const sources = JSON.stringify(settings) + digestOf([...SOURCES, ...modules.sort()]);
  const state = () => sources + digestOf(["dist", wholeCompiler()]);
  const stamp = path.join(targetFolder(), "site.stamp");
  if (isFile(stamp) && readFileSync(stamp, "utf8") === state()) return;
  const profile = quick ? [] : ["--release", "--cargo-profile", "web"];
  run("trunk", ["build", "--skip-version-check", ...profile], { stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, state());
}

/**
 * Changes with the name or the bytes of any file.
 * @param {string[]} places Files and folders, absolute or relative to the checkout.
 */
export function digestOf(places) {
  const hash = createHash("sha256");
  for (const place of places.map((it) => path.resolve(root, it)).filter(existsSync)) {
    for (const file of isFile(place) ? [place] : filesUnder(place).map((it) => path.join(place, it))) {
      const bytes = readFileSync(file);
      hash.update(`${file}\0${bytes.length}\0`).update(bytes);
    }
  }
  return hash.digest("hex");
}
