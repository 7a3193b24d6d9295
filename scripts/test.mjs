// npm test [-- STEP...]: runs every check, or the named ones, and counts the results on its last line.

import { parseArgs } from "node:util";
import { Failure, main } from "./lib/process.mjs";
import { setUp } from "./lib/toolchain.mjs";

await main(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  setUp();
  // Imported only now that node_modules is filled.
  const { STEPS } = await import("./lib/steps.mjs");
  const unknown = positionals.find((name) => !(name in STEPS));
  if (unknown) throw new Failure(`There is no step \`${unknown}\`. The steps are: ${Object.keys(STEPS).join(", ")}.`);

  const total = { passed: 0, failed: 0, skipped: 0 };
  const lines = [];
  for (const name of positionals.length > 0 ? positionals : Object.keys(STEPS)) {
    console.log(`\n== ${name}`);
    const start = performance.now();
    let tally = { passed: 1, failed: 0, skipped: 0 };
    try {
      Object.assign(tally, await STEPS[name]());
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
