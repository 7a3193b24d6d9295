// Keys that go a little further than the user meant them to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { download } from "./disk.mjs";
import { eventually, pane } from "./harness/index.mjs";
import { typeAtStart } from "./storage.mjs";
import { choose, clickBefore, MATERIAL, press, project, selection, source, start, startWarm } from "./workbench.mjs";

test("Enter twice on a diagnostic leaves its text, which typing still replaces", async (t) => {
  const misspelt = MATERIAL.replace("0.5, Gain", "0.5, Gian");
  const page = await startWarm(t, project({ "M.dss": misspelt }));
  await pane(page, "Diagnostics")
    .getByRole("button", { name: /M\.dss:\d+/ })
    .first()
    .press("Enter");
  await eventually(async () => assert.equal(await selection(page), "Gian"));
  await page.keyboard.press("Enter");
  assert.equal(await source(page), misspelt);
  await page.keyboard.type("Gain");
  assert.equal(await source(page), MATERIAL);
});

test("Undo in a parameter's field stops before the source", async (t) => {
  const page = await startWarm(t, project({ "M.dss": MATERIAL }, { view: { time: 0, panes: ["source", "preview"] } }));
  await typeAtStart(page, "// mine\n");
  const field = page.getByLabel("Gain value");
  await field.selectText();
  await page.keyboard.type("7");
  for (let count = 0; count < 4; count++) await page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual([await field.inputValue(), await source(page)], ["2", `// mine\n${MATERIAL}`]);
});

test("a whole name that is typed before the offered extension is taken as typed", async (t) => {
  const page = await startWarm(t);
  const name = async (keys) => {
    await page.getByRole("textbox", { name: "File name" }).waitFor();
    await page.keyboard.type(`${keys}\n`);
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  await choose(page, "File actions", "Rename…");
  await name("M_A.dss");
  for (const keys of ["M_B.dss", "Noise.v2"]) {
    await press(page, "New file");
    await name(keys);
  }
  const paths = Object.keys((await download(page)).files);
  assert.deepEqual(paths, ["M_A.dss", "M_B.dss", "Noise.v2.dsh", "dreamshader.json"]);
});

test("a new name that is typed before the rename dialog has loaded stays out of the source", async (t) => {
  const page = await start(t);
  const requested = new Promise((resolve) => page.route(/\/rewrite\.js/, resolve));
  await clickBefore(page, "ain = 2.0");
  await page.keyboard.press("F2");
  const route = await requested;
  await page.keyboard.type("Power\n");
  await route.continue();
  await page.getByRole("textbox", { name: "New name" }).waitFor();
  await page.keyboard.type("Level");
  assert.equal(await page.getByRole("textbox", { name: "New name" }).inputValue(), "Level");
  assert.equal(await source(page), MATERIAL);
});

test("a comma or a Chinese full stop is a decimal point in a parameter's field", async (t) => {
  const page = await startWarm(t, project({ "M.dss": MATERIAL }, { view: { time: 0, panes: ["source", "preview"] } }));
  const field = page.getByLabel("Gain value");
  for (const [keys, value] of [
    ["0,75", "0.75"],
    ["1。5", "1.5"],
  ]) {
    await field.selectText();
    await page.keyboard.type(keys);
    assert.equal(await field.inputValue(), value);
  }
  await press(page, "Write to source");
  await eventually(async () => assert.match(await source(page), /Gain = 1\.5;/));
});
