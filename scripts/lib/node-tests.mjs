// Runs the tests that are written in JavaScript.

import { filesUnder } from "./process.mjs";
import { capture, tally } from "./tally.mjs";

/** @typedef {import("./tally.mjs").Tally} Tally */

/** A lane often waits for the page, so three keep two cores busy. */
const LANES = 3;

/**
 * Runs the chosen `tests/**\/*.test.mjs`, dealt out to lanes that run side by side.
 * @param {(file: string) => boolean} isChosen
 */
export async function nodeTests(isChosen) {
  const files = filesUnder("tests").filter((file) => file.endsWith(".test.mjs") && isChosen(file));
  const lanes = Array.from({ length: LANES }, (_, lane) => files.filter((_, index) => index % LANES === lane));
  const tallies = await Promise.all(lanes.filter((lane) => lane.length > 0).map(runFiles));
  /** @param {keyof Tally} key */
  const sum = (key) => tallies.reduce((total, counts) => total + counts[key], 0);
  return { passed: sum("passed"), failed: tallies.length > 0 ? sum("failed") : 1, skipped: sum("skipped") };
}

/**
 * Each lane is a process with a Chromium of its own, since the pages of one share a clipboard and a GPU process.
 * @param {string[]} files
 */
async function runFiles(files) {
  const args = ["--test-reporter=spec", "tests/browser/harness/lane.mjs", ...files.map((file) => `tests/${file}`)];
  const { printed, status } = await capture(process.execPath, args);
  console.log(`\n${printed}`);
  return tally(printed, status, [/ℹ pass (\d+)/g, /ℹ (?:fail|cancelled) (\d+)/g, /ℹ skipped (\d+)/g]);
}
