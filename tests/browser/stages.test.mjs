// The compiler arrives in parts, answers with what it has, and leaves out what no pane shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { endingOf, eventually, linkOf, newPage, pane, screenshot, single, siteUrl } from "./harness/index.mjs";
import { QUAD, reaches } from "./preview-canvas.mjs";
import {
  alerts,
  clickBefore,
  MATERIAL,
  pointAt,
  press,
  project,
  replaceSource,
  settled,
  shows,
  start,
} from "./workbench.mjs";

/** Only the check of the node's HLSL finds its fault. */
const WARNED = MATERIAL.replace("x * x", "x * missing");

const EFFECT = `float4 Shade() : COLOR { return 0.375; }
technique { pass { PixelShader = compile ps_3_0 Shade(); } }`;

/** Opens a project while a part waits for `release`. If that is given `true`, the download fails until `mend`. */
async function without(t, part, opened) {
  const page = await newPage(t, { serviceWorkers: "block" });
  let release;
  const fails = new Promise((resolve) => {
    release = resolve;
  });
  const pattern = `**/worker_${part}.wasm`;
  await page.context().route(pattern, async (route) => ((await fails) ? route.abort() : route.continue()));
  await page.goto((await siteUrl()) + endingOf(opened));
  return { page, release, mend: () => page.context().unroute(pattern) };
}

test("DreamShader's diagnostics and nodes follow each edit before the code of the picture arrives", async (t) => {
  const { page, release } = await without(t, "shaders", single("M.dss", WARNED, { view: QUAD }));
  await shows(page, "HLSL", /gain \* 0\.125/);
  await shows(page, "Diagnostics", /No problems so far/);
  await page.locator(".compile-status[aria-busy=true]", { hasText: "Compiling" }).waitFor();
  await screenshot(page, "first-stage");

  await clickBefore(page, "0.5");
  await page.keyboard.type("Nope * ");
  await shows(page, "Diagnostics", /DSH4200.*Nope/);
  await shows(page, "HLSL", /Stale.*gain \* 0\.125/s);
  await shows(page, "Preview", /when the errors are fixed/);
  for (const _ of "Nope * ") await page.keyboard.press("Backspace");
  await clickBefore(page, "0.125");
  await page.keyboard.type("3 * ");
  await shows(page, "HLSL", /gain \* 3 \* 0\.125/);
  await shows(page, "Diagnostics", /No problems so far/);
  assert.doesNotMatch(await pane(page, "Preview").textContent(), /errors/);

  release();
  await shows(page, "Diagnostics", /HL\d+.*missing/);
  await reaches(page, "drawn");
});

test("a part that does not arrive is told, and Compile again fetches it", async (t) => {
  const { page, release, mend } = await without(t, "shaders", project({ "M.dss": WARNED }));
  await shows(page, "HLSL", /0\.125/);
  release(true);
  await alerts(page, /compiler could not be loaded/);
  await shows(page, "HLSL", /0\.125/);
  await mend();
  await press(page.getByRole("alert"), "Compile again");
  await shows(page, "Diagnostics", /HL\d+.*missing/);
});

test("a material is drawn without the effects' part, which a pasted effect then waits for", async (t) => {
  // Such a node takes the generated technique with it.
  const swallowing = MATERIAL.replace("return x * x;", "return x;\n#define technique struct");
  const { page, release } = await without(t, "effects", single("M.dss", MATERIAL, { view: QUAD }));
  await reaches(page, "drawn");
  await replaceSource(page, swallowing);
  assert.equal(await page.getByRole("alert").count(), 0);

  await page.evaluate((link) => location.assign(`#${link}`), linkOf(project({ "E.fx": EFFECT })));
  await shows(page, "HLSL", /Compiling/);
  release();
  await shows(page, "HLSL", /0\.375/);
});

test("a question that waits for the editor's part holds up no compile, and is answered after it", async (t) => {
  const { page, release } = await without(t, "editor", project({ "M.dss": MATERIAL }));
  await settled(page);
  await clickBefore(page, "0.125");
  await page.keyboard.type("sqrt(gain) * ");
  await shows(page, "HLSL", /sqrt\(gain\) \* 0\.125/);
  await page.keyboard.press("Escape");
  release();
  await page.mouse.move(...(await pointAt(page, "Gain);")));
  await page.locator(".cm-tooltip", { hasText: "How bright it is." }).waitFor();
});

test("Write to source says that it waits for the editor's part, and writes when that is here", async (t) => {
  const { page, release } = await without(t, "editor", single("M.dss", MATERIAL, { view: QUAD }));
  await pane(page, "Preview").getByLabel("Gain value").fill("3");
  await press(page, "Write to source");
  assert.ok(await page.getByRole("button", { name: "Writing…" }).isDisabled());
  await screenshot(page, "writing");
  release();
  await shows(page, "Source", /uniform float Gain = 3\.0;/);
  await page.getByText("Wrote 1 value").waitFor();
  await pane(page, "Preview").getByLabel("Gain value").fill("2.5");
  await press(page, "Write to source");
  await shows(page, "Source", /uniform float Gain = 2\.5;/);
});

test("the graph and the code tabs of the last good source can be opened while it is broken", async (t) => {
  const page = await start(t);
  await replaceSource(page, `${MATERIAL}broken(`);
  await press(page, "Graph");
  const nodes = pane(page, "Graph").locator(".graph-node .heading");
  await eventually(async () => assert.ok((await nodes.allTextContents()).includes("Glow")));
  await page.getByRole("tab", { name: "GLSL" }).click();
  await shows(page, "HLSL", /#version 300 es/);
  await shows(page, "Diagnostics", /DSH\d+/);
});

test("the opening example stays whole when the first part alone arrives", async (t) => {
  const { page } = await without(t, "shaders", "");
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message?.task === "FirstStage")
        this.addEventListener("message", () => Object.assign(window, { early: true }));
      post.call(this, message, ...rest);
    };
  });
  await page.reload();
  await page.waitForFunction(() => window.early);
  await page.getByRole("tab", { name: "GLSL" }).click();
  await shows(page, "HLSL", /#version 300 es/);
  await shows(page, "Diagnostics", /No problems$/);
});

test("the last good text is asked for in more detail each time that it lacks some", async (t) => {
  const page = await start(t, project({ "E.fx": `#if !OPENGL\n#error Only OpenGL\n#endif\n${EFFECT}` }));
  const target = page.locator(".status-bar select");
  const [openGl, directX] = [{ index: 0 }, { index: 1 }];
  for (let round = 0; round < 2; round++) {
    await target.selectOption(directX);
    await shows(page, "Diagnostics", /Only OpenGL/);
    await press(page, "Graph");
    await settled(page);
    assert.doesNotMatch(await pane(page, "Graph").textContent(), /Compiling/);
    await press(page, "Graph");
    await target.selectOption(openGl);
    await shows(page, "Diagnostics", /No problems/);
  }
});

test("a lesson says that it is checking while its judge waits for a part", async (t) => {
  const { page, release } = await without(t, "editor", "#lesson/first-colour");
  await settled(page);
  await replaceSource(page, MATERIAL);
  const note = page.getByText("Checking your answer");
  await note.waitFor();
  release();
  await note.waitFor({ state: "hidden" });
});
