import { run } from "./process.mjs";

/**
 * Writes `dist/`. A quick build is not optimised.
 * @param {{ quick?: boolean }} options
 */
export function buildSite({ quick }) {
  // Trunk reads NO_COLOR as a flag of its own, and refuses the usual value `1`.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  const profile = quick ? [] : ["--release", "--cargo-profile", "web"];
  run("trunk", ["build", "--skip-version-check", ...profile], { stdio: ["ignore", 2, 2] });
}
