import { run } from "./process.mjs";
import { WASM_TARGET } from "./toolchain.mjs";

/**
 * Writes `dist/`. A quick build is not optimised.
 * @param {{ quick?: boolean }} options
 */
export function buildSite({ quick }) {
  // Trunk reads NO_COLOR as a flag of its own, and refuses the usual value `1`.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  // Trunk would ask Cargo for one module at a time, and each link takes a single core.
  const modules = ["--locked", "--package", "dreamshader-web", "--bins", "--target", WASM_TARGET];
  run("cargo", ["build", ...modules, "--profile", quick ? "dev" : "web"], { stdio: ["ignore", 2, 2] });
  const profile = quick ? [] : ["--release", "--cargo-profile", "web"];
  run("trunk", ["build", "--skip-version-check", ...profile], { stdio: ["ignore", 2, 2] });
}
