// Search, completion and squiggles are fetched on first use, and no key is lost meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, screenshot } from "./harness/index.mjs";
import { clickBefore, editor, MATERIAL, press, project, selectedSource, source, start } from "./workbench.mjs";

const TOOLS = /\/editor-tools\.js/;

/** Clicks before `text` in the editor. The tools are then asked for, and wait for `route`. */
async function withoutTools(t, text, target) {
  const page = await start(t, target);
  const requested = new Promise((resolve) => page.route(TOOLS, resolve, { times: 1 }));
  await clickBefore(page, text);
  return { page, route: await requested };
}

const searchField = (page) => page.locator(".cm-search [name=search]");

test("Ctrl+F opens the search with what was typed before it came", async (t) => {
  const { page, route } = await withoutTools(t, "How bright");
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("Squaz");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await route.continue();
  await eventually(async () => assert.equal(await selectedSource(page), "Squa"));
  assert.equal(await searchField(page).inputValue(), "Squa");
  assert.equal(await page.getByRole("textbox", { name: "Find" }).count(), 1);
  assert.equal(await source(page), MATERIAL);
});

test("typing goes on in the search once it has come", async (t) => {
  const { page, route } = await withoutTools(t, "How bright");
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("Squ");
  await route.continue();
  await searchField(page).waitFor();
  await page.keyboard.type("are");
  assert.equal(await searchField(page).inputValue(), "Square");
});

test("go to line keeps its number", async (t) => {
  const { page, route } = await withoutTools(t, "How bright");
  await page.keyboard.press("ControlOrMeta+Alt+g");
  await page.keyboard.type("5\n");
  await route.continue();
  await eventually(async () =>
    assert.equal(await page.locator(".cm-activeLine").textContent(), "float Square(float x)"),
  );
});

test("brackets close and Ctrl+D selects meanwhile, and the word that was begun is completed", async (t) => {
  const { page, route } = await withoutTools(t, "x * x");
  await page.keyboard.press("ControlOrMeta+d");
  await page.keyboard.press("Delete");
  await page.keyboard.type("(satu");
  assert.equal(await source(page), MATERIAL.replace("x * x", "(satu) * x"));
  await route.continue();
  await page.getByRole("option").filter({ hasText: "saturate" }).waitFor();
});

test("Ctrl+Space opens the list once it has come", async (t) => {
  const { page, route } = await withoutTools(t, "Gain);");
  await page.keyboard.press("Control+Space");
  await route.continue();
  await page.getByRole("option").filter({ hasText: "Gain" }).first().waitFor();
});

test("a download that fails is told, and the next key tries again", async (t) => {
  const { page, route } = await withoutTools(t, "How bright");
  await page.keyboard.press("ControlOrMeta+f");
  await route.abort();
  await page.getByText("This could not be loaded").waitFor();
  await screenshot(page, "editor-tools-missing");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+f");
  await searchField(page).waitFor();
  assert.equal(await page.locator(".early-panel").count(), 0);
});

test("a file that was shown before the tools came gets them too", async (t) => {
  const view = { panes: ["source"], tabs: ["M.dss", "Lib.dsh"] };
  const { page, route } = await withoutTools(
    t,
    "How bright",
    project({ "M.dss": MATERIAL, "Lib.dsh": "// None" }, { view }),
  );
  await press(page, "Lib.dsh");
  await editor(page).press("ControlOrMeta+f");
  await route.continue();
  await searchField(page).waitFor();
  await press(page, "M.dss (entry)");
  await clickBefore(page, "Square(x)");
  await page.keyboard.type("satu");
  await page.getByRole("option").filter({ hasText: "saturate" }).waitFor();
});

test("a finding is underlined in an editor that never had the focus", async (t) => {
  const page = await start(t, project({ "M.dss": MATERIAL.replace("0.5, Gain", "0.5, Gian") }));
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "Gian");
});
