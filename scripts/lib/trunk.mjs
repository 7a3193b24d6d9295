// Gets Trunk where conda-forge does not: its makers' release, or else from source.

import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { executableSuffix, Failure, findProgram, output, prependToPath, run } from "./process.mjs";

export const TRUNK_VERSION = "0.21.14";

const RELEASE = `https://github.com/trunk-rs/trunk/releases/download/v${TRUNK_VERSION}`;

/** @type {Record<string, string>} */
const ARCHIVES = {
  "darwin arm64": "trunk-aarch64-apple-darwin.tar.gz",
  "darwin x64": "trunk-x86_64-apple-darwin.tar.gz",
  "linux arm64": "trunk-aarch64-unknown-linux-gnu.tar.gz",
  "linux x64": "trunk-x86_64-unknown-linux-musl.tar.gz",
  "win32 x64": "trunk-x86_64-pc-windows-msvc.zip",
};

/** Unlike Node's `fetch`, curl follows the user's proxy settings. It gives up on a line that is silent for 10 s. */
const CURL = "--fail --silent --show-error --location --connect-timeout 10 --speed-time 10 --speed-limit 1000".split(
  " ",
);

/** The tar of Git for Windows reads no zip, and may come first on PATH. */
const TAR = process.platform === "win32" ? path.join(process.env.SystemRoot ?? "", "System32/tar.exe") : "tar";

/**
 * Puts Trunk on PATH, and first into `tools` if it is not there.
 * @param {string} tools
 * @param {string} [release] The address of the folder that holds the archives.
 */
export function useTrunk(tools, release = RELEASE) {
  const bin = path.join(tools, "bin");
  prependToPath(bin);
  if (findProgram("trunk") && output("trunk", ["--version"]).includes(" 0.21.")) return;
  try {
    download(bin, release);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(
      `${error.message}\nCompiling Trunk instead, once. Trunk ${TRUNK_VERSION} on PATH saves these minutes.`,
    );
    // Trunk mostly waits for other tools, and optimising it takes several times as long.
    const profile = ["--debug", "--config", "profile.dev.debug=false"];
    run("cargo", ["install", "--locked", "--force", ...profile, "--root", tools, `trunk@${TRUNK_VERSION}`]);
  }
}

/**
 * Nothing is unpacked unless it matches the checksum beside it, and nothing is kept unless it runs here.
 * @param {string} bin
 * @param {string} release
 */
function download(bin, release) {
  const system = `${process.platform} ${process.arch}`;
  const archive = ARCHIVES[system];
  if (!archive) throw new Failure(`Trunk has no release for ${system}.`);
  console.error(`Downloading ${release}/${archive}`);
  const [published] = output("curl", [...CURL, `${release}/${archive}.sha256`]).split(/\s/);
  mkdirSync(bin, { recursive: true });
  const folder = mkdtempSync(path.join(bin, "download-"));
  try {
    output("curl", [...CURL, "--output", archive, `${release}/${archive}`], { cwd: folder });
    const bytes = readFileSync(path.join(folder, archive));
    const digest = createHash("sha256").update(bytes).digest("hex");
    if (digest !== published) throw new Failure(`${archive} does not have the SHA-256 that is published beside it.`);
    const program = `trunk${executableSuffix}`;
    output(TAR, ["-xf", archive, program], { cwd: folder });
    output(path.join(folder, program), ["--version"]);
    renameSync(path.join(folder, program), path.join(bin, program));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
