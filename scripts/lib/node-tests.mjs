// Runs the tests that are written in JavaScript.

import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.mjs";
import { filesUnder } from "./process.mjs";
import { capture, tally } from "./tally.mjs";

/** @typedef {import("./tally.mjs").Tally} Tally */

/**
 * Runs the chosen `tests/**\/*.test.mjs`, two files at a time.
 * @param {(file: string) => boolean} isChosen
 */
export async function nodeTests(isChosen) {
  const waiting = filesUnder("tests").filter((file) => file.endsWith(".test.mjs") && isChosen(file));
  const tallies = (await Promise.all([runFiles(waiting), runFiles(waiting)])).flat();
  /** @param {keyof Tally} key */
  const sum = (key) => tallies.reduce((total, counts) => total + counts[key], 0);
  return { passed: sum("passed"), failed: tallies.length > 0 ? sum("failed") : 1, skipped: sum("skipped") };
}

/**
 * Takes files from `waiting` until it is empty. Each caller has a Chromium of its own, since the pages of one share a
 * clipboard and a GPU process.
 * @param {string[]} waiting
 */
async function runFiles(waiting) {
  const tallies = [];
  const browser = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  try {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const args = ["--test", "--test-reporter=spec", `tests/${file}`];
      const { printed, status } = await capture(process.execPath, args, { DREAMSHADER_BROWSER: browser.wsEndpoint() });
      console.log(`\n-- tests/${file}\n${printed}`);
      tallies.push(tally(printed, status, [/ℹ pass (\d+)/g, /ℹ (?:fail|cancelled) (\d+)/g, /ℹ skipped (\d+)/g]));
    }
  } finally {
    await browser.close();
  }
  return tallies;
}
