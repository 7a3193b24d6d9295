// Any screen, any theme, any way of pointing. The screenshots go to `test-results/`.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { eventually, pane, screenshot } from "./harness/index.mjs";
import {
  choose,
  clickBefore,
  editor,
  MATERIAL,
  press,
  replaceSource,
  settled,
  shows,
  source,
  start,
} from "./workbench.mjs";

const theme = (page) => page.locator("html").getAttribute("data-theme");

/** Checks what is on show with axe-core and photographs it, in each theme. */
async function audit(page, name) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await eventually(async () => assert.equal(await theme(page), colorScheme));
    await screenshot(page, `${name}-${colorScheme}`);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    assert.deepEqual(found, [], `${name}, ${colorScheme}`);
  }
}

test("at 1440 × 900", async (t) => {
  const page = await start(t, "");
  const width = async (name) => (await pane(page, name).boundingBox()).width;

  await t.test("axe-core finds nothing on the first screen", async () => {
    await page.locator(".preview[data-state=drawn]").waitFor();
    await audit(page, "desktop");
  });

  await t.test("nor in the gallery", async () => {
    await press(page, "Examples");
    await page.getByRole("link", { name: /Opal/ }).waitFor();
    await audit(page, "gallery");
  });

  await t.test("nor with a tree, the graph and Share open", async () => {
    await page.getByRole("link", { name: /Pulse, in 1\.x/ }).click();
    await shows(page, "HLSL", /Waves::Rings/);
    await press(page, "Show files");
    await press(page, "Graph");
    await clickBefore(page, "Waves::Rings");
    await press(page, "Share");
    await audit(page, "project");
    await page.keyboard.press("Escape");
  });

  await t.test("nor with errors, stale output and completions", async () => {
    await choose(page, "Project", "New material");
    await replaceSource(page, MATERIAL);
    await replaceSource(page, MATERIAL.replace("0.5, Gain", "mix(0, 1, 0.5), gain"));
    await page.keyboard.press("Control+Space");
    await page.getByRole("listbox", { name: "Completions" }).waitFor();
    await audit(page, "errors");
    await page.keyboard.press("Escape");
  });

  await t.test("Tab reaches every pane and comes round, and Escape then Tab leaves the editor", async () => {
    const text = await source(page);
    const focusedPane = () => page.evaluate(() => document.activeElement.closest("section")?.ariaLabel);
    await page.getByRole("button", { name: "Examples" }).focus();
    const visited = new Set();
    for (let presses = 0; presses < 150 && !visited.has("Interpolants"); presses++) {
      await page.keyboard.press("Tab");
      visited.add(await focusedPane());
    }
    assert.deepEqual([...visited], [undefined, "Source", "Diagnostics", "HLSL", "Preview", "Interpolants"]);
    assert.equal(await source(page), text);

    await clickBefore(page, "uniform");
    await page.keyboard.press("Tab");
    assert.match(await source(page), /\n {4}uniform/);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await editor(page).evaluate((content) => content === document.activeElement), false);
  });

  await t.test("a dialog opened by keyboard gives the focus back", async () => {
    const opener = page.getByRole("button", { name: "New file" });
    await opener.press("Enter");
    await page.getByRole("dialog", { name: "New file" }).waitFor();
    await page.keyboard.press("Escape");
    await eventually(async () => assert.ok(await opener.evaluate((button) => button === document.activeElement)));
  });

  await t.test("panes resize by pointer and by key, hide and maximise; a reload keeps that and the theme", async () => {
    const divider = page.getByRole("separator", { name: "Resize input and output" });
    const { x } = await divider.boundingBox();
    await page.mouse.move(x + 3, 400);
    await page.mouse.down();
    await page.mouse.move(900, 400);
    await page.mouse.up();
    await eventually(async () => assert.ok(Math.abs((await width("Source")) - 890) < 15));
    await divider.press("ArrowLeft");
    await eventually(async () => assert.ok((await width("Source")) < 860));
    const resized = await width("Source");

    await press(page, "Maximise HLSL");
    await eventually(async () => assert.ok((await width("HLSL")) > 1400));
    await press(page, "Restore HLSL");
    await press(page, "Hide Preview");
    await press(page, "Switch theme");
    await page.reload();
    await settled(page);
    assert.deepEqual(
      [await width("Source"), await pane(page, "Preview").count(), await theme(page)],
      [resized, 0, "light"],
    );
  });
});

test("at 390 × 844 the panes are tabs", async (t) => {
  const page = await start(t, "", {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await audit(page, "phone");
  const top = async (name) => (await page.getByRole("button", { name }).boundingBox()).y;
  assert.equal(await top("Share"), await top("Examples"));
  for (const name of ["Diagnostics", "HLSL", "Interpolants", "Graph", "Preview"]) {
    await page.getByRole("tab", { name }).tap();
    await pane(page, name).waitFor();
    assert.equal(await page.getByRole("region").count(), 1);
    assert.equal(await page.evaluate(() => document.body.scrollWidth), 390);
    await screenshot(page, `phone-${name.toLowerCase()}`);
  }
  await page.locator(".preview[data-state=drawn]").waitFor();
  await audit(page, "phone-preview");

  await page.getByRole("tab", { name: "Source" }).tap();
  await replaceSource(page, "oops");
  await page.getByRole("button", { name: /^\d+ errors?$/ }).tap();
  await pane(page, "Diagnostics").locator(".finding").first().tap();
  await pane(page, "Source").waitFor();
});
