// npm test [-- STEP...]: runs every check, or the named ones, and counts the results on its last line.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Failure, main } from "./lib/process.mjs";
import { sum } from "./lib/tally.mjs";
import { setUp } from "./lib/toolchain.mjs";

/**
 * Compiling Rust keeps one core busy for minutes at a time. So these steps start at once, in a process of their own,
 * while the steps before them use the other cores. A browser would starve beside them.
 */
const AHEAD = ["build", "install"];

/** What this script prints last: a line for each step, and the counts. */
const SUMMARY = /\n((?:(?:ok|FAILED) .*\n)+)\n(\d+) passed, (\d+) failed(?:, (\d+) skipped)?\n$/;

/** @typedef {{ lines: string, tally: import("./lib/tally.mjs").Tally }} Outcome */

/**
 * @param {string} name
 * @param {() => unknown} step
 * @returns {Promise<Outcome>}
 */
async function runStep(name, step) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  let tally = { passed: 1, failed: 0, skipped: 0 };
  try {
    Object.assign(tally, await step());
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    tally = { passed: 0, failed: 1, skipped: 0 };
  }
  const seconds = Math.round((performance.now() - start) / 1000);
  return { lines: `${tally.failed > 0 ? "FAILED" : "ok    "} ${name} (${seconds} s)\n`, tally };
}

/**
 * One process takes them all: this one blocks while a step runs, and so could not start the next.
 * @param {string[]} names
 * @returns {Promise<Outcome & { printed: string }>}
 */
function runAhead(names) {
  return new Promise((resolve) => {
    const args = [fileURLToPath(import.meta.url), ...names];
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const [summary, lines = `FAILED ${names.join(", ")}\n`, passed = 0, failed = 0, skipped = 0] =
        stdout.match(SUMMARY) ?? [];
      const tally = { passed: +passed, failed: Math.max(+failed, error || !summary ? 1 : 0), skipped: +skipped };
      resolve({ printed: stdout.replace(SUMMARY, "") + stderr, lines, tally });
    });
  });
}

await main(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  setUp();
  // Imported only now that node_modules is filled.
  const { STEPS } = await import("./lib/steps.mjs");
  const unknown = positionals.find((name) => !(name in STEPS));
  if (unknown) throw new Failure(`There is no step \`${unknown}\`. The steps are: ${Object.keys(STEPS).join(", ")}.`);

  const names = positionals.length > 0 ? positionals : Object.keys(STEPS);
  const ahead = names.indexOf("build") > 0 ? AHEAD.filter((name) => names.includes(name)) : [];
  let running = ahead.length > 0 ? runAhead(ahead) : undefined;
  const outcomes = [];
  for (const name of names) {
    if (!ahead.includes(name)) {
      outcomes.push(await runStep(name, STEPS[name]));
    } else if (running) {
      const { printed, ...outcome } = await running;
      running = undefined;
      console.log(printed);
      outcomes.push(outcome);
    }
  }

  const total = sum(outcomes.map((it) => it.tally));
  const skipped = total.skipped > 0 ? `, ${total.skipped} skipped` : "";
  console.log(`\n${outcomes.map((it) => it.lines).join("")}\n${total.passed} passed, ${total.failed} failed${skipped}`);
  process.exitCode = total.failed > 0 ? 1 : 0;
});
