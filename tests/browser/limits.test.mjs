// The Rust tests hold the limits natively. A browser's worker has far less stack, so the deepest shapes run here too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEEP, HOSTS } from "./extremes.mjs";
import { linkOf, newPage, siteUrl } from "./harness/index.mjs";
import { project, settled, shows } from "./workbench.mjs";

test("the worker compiles what is below the limits, and refuses what is past them", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  let visits = 0;
  const compile = async ({ path, text }) => {
    // Another query loads the page anew. A warm compiler's optimised code would need less stack.
    await page.goto(`${await siteUrl()}?visit=${visits++}#${linkOf(project({ [path]: text }))}`);
    await settled(page);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
  };

  for (const [place, host] of Object.entries(HOSTS)) {
    for (const [shape, statements] of Object.entries(DEEP)) {
      await t.test(`${shape} in ${place}`, async () => {
        await compile(host(statements));
        await shows(page, "Interpolants", /gl_Position/);
        assert.equal(await page.locator(".diagnostic.error").count(), 0);
      });
    }
    await t.test(`50,000 brackets in ${place}`, async () => {
      await compile(host(`x = ${"(".repeat(50_000)}a${")".repeat(50_000)};`));
      await shows(page, "Diagnostics", /PG0002/);
    });
  }

  const everyPrecedence = `x = ${"a < b ? a : a < b || a < b && a == a + a * -sin(".repeat(128)}b${")".repeat(128)};`;
  for (const [place, code] of Object.entries({
    "a 2.0 graph": /PG0032/,
    "a Custom node": /PG0044/,
    "an effect": /PG0044/,
  })) {
    await t.test(`operators of every precedence inside 128 brackets in ${place}`, async () => {
      await compile(HOSTS[place](everyPrecedence));
      await shows(page, "Diagnostics", code);
    });
  }
});
