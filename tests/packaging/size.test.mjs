// The download budgets. They hold for an optimised build only.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { eventually, linkOf, newPage, pane, root, single } from "../browser/harness/index.mjs";
import { clickBefore, MATERIAL, sourceMatches } from "../browser/workbench.mjs";
import { compress, serveSlowly } from "./slow-line.mjs";

/** `docs/performance.md` has the goals. Where one is missed, the ceiling lies just over the measured size. */
const OPENING_BYTES = 400_000;
/** The next part is arriving meanwhile, so a machine that is slow to compile counts more. */
const LINK_PANES_BYTES = 1_200_000;
const LINK_PICTURE_BYTES = 1_400_000;
const EMBED_SCRIPT_BYTES = 5000;

const SIGHTS = {
  panes: ".pane-hlsl .code",
  picture: ".preview[data-state=drawn]",
};

const dist = path.join(root, "dist");
const files = compress(dist);

/** Opens the site on a slow line. `holds` checks the bytes that have arrived by the time that something is seen. */
async function visit(t, ending) {
  const { url, delivered } = await serveSlowly(t, files);
  const page = await newPage(t);
  // Noted from within the page, since a test that polls would see it late.
  const totals = new Map();
  await page.exposeFunction("seen", (name) => totals.set(name, new Map(delivered)));
  await page.addInitScript((sights) => {
    const waiting = new Map(Object.entries(sights));
    const look = () => {
      for (const [name, selector] of waiting) {
        if (document.querySelector(selector) && waiting.delete(name)) window.seen(name);
      }
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  }, SIGHTS);
  await page.goto(url + ending, { waitUntil: "commit" });
  const holds = async (name, ceiling) => {
    const sizes = await eventually(() => totals.get(name) ?? assert.fail(`no ${name}`));
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    const large = [...sizes].filter(([, size]) => size > 5000).map(([file, size]) => `${path.basename(file)} ${size}`);
    t.diagnostic(`${total} bytes until the ${name}: ${large.join(", ")}`);
    assert.ok(total <= ceiling, `${total} bytes until the ${name}`);
  };
  return { page, holds };
}

test("the opening example's source, panes and picture are up within their budget, and typing works", async (t) => {
  const { page, holds } = await visit(t, "");
  await holds("picture", OPENING_BYTES);
  await pane(page, "HLSL").getByText("return").first().waitFor();
  await clickBefore(page, "6.283");
  await page.keyboard.type("7 * ");
  await sourceMatches(page, /7 \* 6\.283/);
});

test("a shared link shows its panes, and then its picture, under their ceilings", async (t) => {
  const { holds } = await visit(t, `#${linkOf(single("M.dss", MATERIAL))}`);
  await holds("panes", LINK_PANES_BYTES);
  await holds("picture", LINK_PICTURE_BYTES);
});

test("the embed script is under 5 kB with gzip", (t) => {
  const size = gzipSync(readFileSync(path.join(dist, "embed.js"))).length;
  t.diagnostic(`${size} embed.js`);
  assert.ok(size < EMBED_SCRIPT_BYTES, `${size} bytes`);
});
