// Runs the tests that are written in JavaScript.

import path from "node:path";
import { filesUnder } from "./process.mjs";
import { capture, sum, tally } from "./tally.mjs";

/** @typedef {import("./tally.mjs").Tally} Tally */

/** A lane often waits for the page, so three keep two cores busy. */
const LANES = 3;

/** The seconds that the long files take. Only the balance of the lanes depends on them. */
const WEIGHTS = new Map([
  ["keeping", 63],
  ["preview-drawing", 50],
  ["preview-worker", 41],
  ["preview-look", 37],
  ["limits", 35],
  ["first-visit", 33],
  ["access", 29],
  ["preview-pane", 28],
  ["languages", 26],
  ["embed", 25],
  ["engine-values", 21],
  ["stages", 21],
  ["engine-functions", 16],
  ["preview-controls", 16],
  ["drafts", 16],
  ["lesson-answers", 16],
  ["editor-tools", 13],
  ["workspace", 13],
  ["loading", 12],
  ["page", 12],
  ["teaching-chinese", 12],
  ["projects", 11],
  ["opening", 11],
]);
const USUAL_WEIGHT = 6;

/** @param {string} file */
const weightOf = (file) => WEIGHTS.get(path.basename(file, ".test.mjs")) ?? USUAL_WEIGHT;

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
