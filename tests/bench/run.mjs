// npm run bench [-- NAME… [--no-build] [--effect FILE]…]: measures the optimised product.
// docs/performance.md explains each figure.

import path from "node:path";
import { parseArgs } from "node:util";
import { Failure, main, run } from "../../scripts/lib/process.mjs";
import { buildSite } from "../../scripts/lib/site.mjs";
import { setUp } from "../../scripts/lib/toolchain.mjs";

await main(async () => {
  const options = { "no-build": { type: "boolean" }, effect: { type: "string", multiple: true, default: [] } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  // npm runs a script in the checkout, wherever it was called.
  const effects = values.effect.map((file) => path.resolve(process.env.INIT_CWD ?? "", file));
  setUp();
  const benchmarks = { ...(await import("./compiler.mjs")), ...(await import("./page.mjs")) };
  const unknown = positionals.find((name) => !(name in benchmarks));
  if (unknown)
    throw new Failure(`There is no benchmark \`${unknown}\`. They are: ${Object.keys(benchmarks).join(", ")}.`);
  if (!values["no-build"]) {
    run("cargo", ["build", "--locked", "--release", "--package", "dreamshader", "--features", "cli"]);
    buildSite({});
    await (await import("../../scripts/lib/library.mjs")).buildLibrary({});
  }
  for (const name of positionals.length > 0 ? positionals : Object.keys(benchmarks))
    await benchmarks[name]({ effects });
});
