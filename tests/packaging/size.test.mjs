// The download budgets. They hold for an optimised build only.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { isFile } from "../../scripts/lib/process.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { newPage, pane, root } from "../browser/harness/index.mjs";

/** The goal is 600 kB, which the compiler alone passes. This ceiling, 6% over the measured size, stops growth. */
const FIRST_SCREEN_BYTES = 1_215_000;
const EMBED_SCRIPT_BYTES = 5000;

const dist = path.join(root, "dist");

test("the first screen stays under its ceiling with brotli", async (t) => {
  const { server, url } = await serve(dist);
  t.after(() => server.close().closeAllConnections());
  const requested = new Set();
  server.prependListener("request", (request) =>
    requested.add(new URL(request.url, url).pathname.replace(/\/$/, "/index.html")),
  );

  // The service worker stores the rest of the site for offline use once the first screen is up.
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.goto(url);
  await pane(page, "HLSL").getByText("return").first().waitFor();
  await pane(page, "Preview").locator("[data-state=drawn]").waitFor();
  await page.waitForLoadState("networkidle");

  const files = [...requested].filter((file) => isFile(path.join(dist, file)));
  assert.ok(
    files.some((file) => /worker.*\.wasm$/.test(file)),
    "the compiler is among the downloads",
  );
  const sizes = files.map((file) => [file, brotliCompressSync(readFileSync(path.join(dist, file))).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  for (const [file, size] of [...sizes.sort((a, b) => b[1] - a[1]), ["in all", total]]) t.diagnostic(`${size} ${file}`);
  assert.ok(total <= FIRST_SCREEN_BYTES, `${total} bytes`);
});

test("the embed script is under 5 kB with gzip", (t) => {
  const size = gzipSync(readFileSync(path.join(dist, "embed.js"))).length;
  t.diagnostic(`${size} embed.js`);
  assert.ok(size < EMBED_SCRIPT_BYTES, `${size} bytes`);
});
