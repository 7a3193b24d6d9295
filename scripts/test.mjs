// npm test [-- STEP...]: runs every check, or the named ones, and counts the results on its last line.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Failure, main } from "./lib/process.mjs";
import { setUp } from "./lib/toolchain.mjs";

/**
 * Compiling Rust keeps one core busy for minutes at a time. So these steps start at once, one after the other and each
 * in a process of its own, while the steps before them use the other cores. A browser would starve beside them.
 */
const AHEAD = ["build", "install"];

/** The last line that this script prints. */
const SUMMARY = /(\d+) passed, (\d+) failed(?:, (\d+) skipped)?\n$/;

/**
 * Runs a step in a process of its own once `earlier` has ended, and gives what it printed and its tally.
 * @param {string} name
 * @param {Promise<unknown> | undefined} earlier
 * @returns {Promise<{ printed: string, tally: import("./lib/tally.mjs").Tally }>}
 */
async function runAhead(name, earlier) {
  await earlier;
  return new Promise((resolve) => {
    const args = [fileURLToPath(import.meta.url), name];
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const [summary = "", passed = 0, failed = 0, skipped = 0] = stdout.match(SUMMARY) ?? [];
      const tally = { passed: +passed, failed: Math.max(+failed, error || !summary ? 1 : 0), skipped: +skipped };
      resolve({ printed: stderr + stdout.replace(SUMMARY, ""), tally });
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
  const steps = { ...STEPS };
  /** @type {Promise<unknown> | undefined} */
  let earlier;
  for (const name of names.indexOf("build") > 0 ? AHEAD.filter((name) => names.includes(name)) : []) {
    const running = runAhead(name, earlier);
    earlier = running;
    steps[name] = async () => {
      const { printed, tally } = await running;
      console.log(printed);
      return tally;
    };
  }

  const total = { passed: 0, failed: 0, skipped: 0 };
  const lines = [];
  for (const name of names) {
    console.log(`\n== ${name}`);
    const start = performance.now();
    let tally = { passed: 1, failed: 0, skipped: 0 };
    try {
      Object.assign(tally, await steps[name]());
    } catch (error) {
      console.error(error instanceof Failure ? error.message : error);
      tally = { passed: 0, failed: 1, skipped: 0 };
    }
    total.passed += tally.passed;
    total.failed += tally.failed;
    total.skipped += tally.skipped;
    lines.push(
      `${tally.failed > 0 ? "FAILED" : "ok    "} ${name} (${Math.round((performance.now() - start) / 1000)} s)`,
    );
  }
  const skipped = total.skipped > 0 ? `, ${total.skipped} skipped` : "";
  console.log(`\n${lines.join("\n")}\n\n${total.passed} passed, ${total.failed} failed${skipped}`);
  process.exitCode = total.failed > 0 ? 1 : 0;
});
