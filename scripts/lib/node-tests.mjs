// Runs the tests that are written in JavaScript.

import path from "node:path";
import { filesUnder } from "./process.mjs";
import { capture, sum, tally } from "./tally.mjs";

/** @typedef {import("./tally.mjs").Tally} Tally */

/** A lane often waits for the page, so three keep two cores busy. */
const LANES = 3;

/** The long files, each as a multiple of a usual one's time. Only the balance of the lanes depends on it. */
const WEIGHTS = new Map([
  ["keeping", 6],
  ["preview-drawing", 4],
  ["first-visit", 4],
  ["limits", 4],
  ["access", 3],
  ["embed", 3],
  ["engine-values", 3],
  ["languages", 3],
  ["preview-pane", 3],
  ["preview-worker", 3],
  ["engine-functions", 2],
  ["loading", 2],
  ["preview-look", 2],
]);

/** @param {string} file */
const weightOf = (file) => WEIGHTS.get(path.basename(file, ".test.mjs")) ?? 1;

/**
 * Gives each file, from the longest, to the lane that has least to do.
 * @param {string[]} files
 */
function deal(files) {
  const lanes = Array.from({ length: LANES }, () => ({ weight: 0, files: /** @type {string[]} */ ([]) }));
  for (const file of files.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const lightest = lanes.reduce((best, lane) => (lane.weight < best.weight ? lane : best));
    lightest.files.push(file);
    lightest.weight += weightOf(file);
  }
  return lanes.map((lane) => lane.files).filter((lane) => lane.length > 0);
}

/**
 * Runs the chosen `tests/**\/*.test.mjs`, dealt out to lanes that run side by side.
 * @param {(file: string) => boolean} isChosen
 */
export async function nodeTests(isChosen) {
  const files = filesUnder("tests").filter((file) => file.endsWith(".test.mjs") && isChosen(file));
  return sum(await Promise.all(deal(files).map(runFiles)));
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
