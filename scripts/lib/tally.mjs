// Reads what a test runner prints.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { root } from "./process.mjs";

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * Runs a program, and returns what it prints.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
export async function capture(program, args, variables = {}) {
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
export function tally(printed, status, patterns) {
  const [passed, failed, skipped] = patterns.map((pattern) =>
    Array.from(printed.matchAll(pattern)).reduce((sum, match) => sum + Number(match[1]), 0),
  );
  return { passed, failed: Math.max(failed, status === 0 && passed > 0 ? 0 : 1), skipped };
}

/**
 * Adds up several runs. None at all counts as a failure.
 * @param {Tally[]} tallies
 * @returns {Tally}
 */
export function sum(tallies) {
  /** @param {keyof Tally} key */
  const total = (key) => tallies.reduce((count, each) => count + each[key], 0);
  return { passed: total("passed"), failed: tallies.length > 0 ? total("failed") : 1, skipped: total("skipped") };
}
