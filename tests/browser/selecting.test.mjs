// Selecting in a pane shows the source that it comes from, and disturbs nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane } from "./harness/index.mjs";
import {
  clickBefore,
  editor,
  MATERIAL,
  PHONE,
  press,
  project,
  selectedSource,
  selection,
  settled,
  shows,
  source,
  start,
  startWarm,
} from "./workbench.mjs";

const EFFECT = `// Two varyings.
void VS(inout float4 p : POSITION0,
  out float2 Uv : TEXCOORD0,
  out float3 Normal : TEXCOORD1)
{ Uv = 0; Normal = 1; }
float4 PS(float2 Uv : TEXCOORD0) : COLOR0 { return Uv.x; }
technique { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }
`;

const material = (...panes) => project({ "M_Test.dss": MATERIAL }, { view: { panes } });
const focusedPane = (page) => page.evaluate(() => document.activeElement.closest("section")?.ariaLabel);
const selects = (page, text) => eventually(async () => assert.equal((await selectedSource(page)).trim(), text));
const regions = (page) => page.getByRole("region").evaluateAll((all) => all.map((it) => it.ariaLabel));

test("Enter on a graph node selects its source, and no key that follows edits it", async (t) => {
  const page = await startWarm(t, material("source", "graph"));
  await page.locator(".graph-node").first().waitFor();
  await page.getByRole("button", { name: "Hide Graph" }).focus();
  await page.keyboard.press("Tab");
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowDown");
    assert.equal(await focusedPane(page), "Graph");
  }
  await page.getByRole("button", { name: /^ScalarParameter Gain/ }).press("Enter");
  await selects(page, "Gain");
  assert.equal(await focusedPane(page), "Graph");

  await page.getByRole("button", { name: "Go to source" }).press("Enter");
  await eventually(async () => assert.deepEqual([await focusedPane(page), await selection(page)], ["Source", "Gain"]));
  assert.equal(await source(page), MATERIAL);
});

test("selecting does not bring back a hidden Source pane, or end a maximised one", async (t) => {
  const page = await startWarm(t, material("hlsl", "graph"));
  await pane(page, "HLSL").getByText("0.125").click();
  await pane(page, "HLSL").locator(".line.lit", { hasText: "0.125" }).waitFor();
  assert.deepEqual(await regions(page), ["HLSL", "Graph"]);

  await press(page, "Maximise Graph");
  await page.getByRole("button", { name: /^ScalarParameter Gain/ }).click();
  await page.getByRole("button", { name: "Stop previewing Gain" }).waitFor();
  assert.deepEqual(await regions(page), ["Graph"]);
});

test("on a phone the tab stays, and Go to source shows the selection", async (t) => {
  const page = await start(t, project({ "M_Test.dss": "// Far above.\n".repeat(200) + MATERIAL }), PHONE);
  await page.getByRole("tab", { name: "HLSL" }).tap();
  await pane(page, "HLSL").getByText("0.125").tap();
  await page.getByRole("button", { name: "Go to source" }).waitFor();
  assert.deepEqual(await regions(page), ["HLSL"]);

  await page.getByRole("tab", { name: "Source" }).tap();
  await eventually(async () => assert.match(await selectedSource(page), /gain \* 0\.125/));
  await page.getByRole("tab", { name: "HLSL" }).tap();
  await page.getByRole("button", { name: "Go to source" }).tap();
  await eventually(async () => assert.equal(await focusedPane(page), "Source"));
});

test("quick clicks on register cells always land on their declarations", async (t) => {
  const page = await startWarm(t, project({ "A.fx": EFFECT }));
  const position = page.locator(".status-bar .position");
  for (let round = 0; round < 4; round++) {
    for (const [name, line] of [
      ["Normal.y", 4],
      ["Normal.z", 4],
      ["Uv.x", 3],
    ]) {
      await pane(page, "Interpolants").getByTitle(name).first().click({ delay: 0 });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30))));
      assert.match(await position.textContent(), new RegExp(`^Ln ${line},`));
      assert.notEqual(await focusedPane(page), "Source");
    }
  }
});

test("quick clicks on a diagnostic always select its span", async (t) => {
  const page = await startWarm(t, project({ "M_Test.dss": MATERIAL.replace("0.5, Gain", "0.5, Missing") }));
  for (let round = 0; round < 12; round++) {
    await pane(page, "Diagnostics").getByText("DSH4200").click({ delay: 0 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30))));
    assert.deepEqual([await focusedPane(page), await selection(page)], ["Source", "Missing"]);
  }
});

test("a click in stale output follows its text, or says that the text has changed", async (t) => {
  const page = await startWarm(t, material("source", "hlsl", "graph"));
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.type("oops\n\n\n");
  await shows(page, "HLSL", /Stale/);
  await settled(page);
  await press(pane(page, "HLSL"), "Glow");
  await selects(page, "Glow");
  await page.getByRole("button", { name: /^ScalarParameter Gain/ }).click();
  await selects(page, "Gain");

  await clickBefore(page, "Glow(float");
  await page.keyboard.type("  ");
  await settled(page);
  await press(pane(page, "HLSL"), "Glow");
  await page.getByText("That part of the source has changed since this output was made.").waitFor();
  assert.equal(await selectedSource(page), "");
});
