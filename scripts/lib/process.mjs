// Runs programs without a shell, so that every script works alike on Windows.

import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

export const executableSuffix = process.platform === "win32" ? ".exe" : "";

/** A fault whose message says all that the user needs, so that it is shown without a stack. */
export class Failure extends Error {}

/**
 * Runs a program in the checkout, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", maxBuffer: Infinity, ...options });
  if (result.error) throw new Failure(`Cannot run ${program}: ${result.error.message}`);
  if (result.status !== 0) {
    const command = [path.basename(program), ...args].join(" ");
    throw new Failure(
      `\`${command}\` failed (${result.signal ?? `status ${result.status}`}).\n${result.stderr ?? ""}`.trim(),
    );
  }
  return String(result.stdout ?? "");
}

/**
 * As `run`, and returns what the program printed.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function output(program, args, options = {}) {
  return run(program, args, { stdio: "pipe", ...options });
}

/**
 * On Windows `npm` is a batch file, which only a shell can start, so its script is run directly.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function npm(args, options = {}) {
  if (process.platform !== "win32") return run("npm", args, options);
  const besideNode = path.join(path.dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return run(process.execPath, [process.env.npm_execpath ?? besideNode, ...args], options);
}

/**
 * Runs a package's script, without the launcher that npm writes for it.
 * @param {string} script Its path under node_modules.
 * @param {string[]} args
 */
export function nodeTool(script, args) {
  run(process.execPath, [path.join(root, "node_modules", script), ...args]);
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, name + executableSuffix)).find(isFile);
}

/** @param {string} file */
export function isFile(file) {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * The sorted paths, with `/`, of the files under a folder.
 * @param {string} folder Absolute, or relative to the checkout.
 */
export function filesUnder(folder) {
  const base = path.resolve(root, folder);
  const files = readdirSync(base, { recursive: true, encoding: "utf8" }).filter((file) =>
    isFile(path.join(base, file)),
  );
  return files.map((file) => file.replaceAll(path.sep, "/")).sort();
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + path.delimiter + process.env.PATH;
}

/**
 * Runs a script's body, and ends a `Failure` or a wrong option with its message and status 1.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    const isWrongOption = error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Failure || isWrongOption)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
