// Write to source, from a number typed into a control to the text that compiles to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane, single } from "./harness/index.mjs";
import { alerts, press, settled, shows, source, sourceMatches, startWarm } from "./workbench.mjs";

const preview = (page) => pane(page, "Preview");

async function type(page, label, number) {
  const field = preview(page).getByLabel(label, { exact: true });
  await field.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(number);
}

/** The control is back at its default, which is this number. */
async function isDefault(page, name, label, number) {
  await preview(page)
    .getByRole("button", { name: `Reset ${name}`, exact: true })
    .waitFor({ state: "detached" });
  await settled(page);
  assert.equal(Number(await preview(page).getByLabel(label, { exact: true }).inputValue()), number);
}

test("an instance gains an override, and its parent is left alone", async (t) => {
  const page = await startWarm(t, "#example/instance");
  const instance = await source(page);
  await type(page, "Ground R", "0.25");
  await press(preview(page), "Write to source");
  const override = "uniform float3 Ground = float3(0.25, 0.88, 0.85);\n";
  await eventually(async () => assert.equal(await source(page), instance + override));
  await isDefault(page, "Ground", "Ground R", 0.25);
  await shows(page, "Diagnostics", /No problems/);
  await press(page, "M_Stripes.dss");
  await sourceMatches(page, /^uniform float3 Ground = float3\(0\.9, 0\.88, 0\.85\);/);
});

test("an effect's shared declarations and members are written, and what is left out is named", async (t) => {
  const effect = (a, gain) => `#define SETTING(name) float name = 1
SETTING(Hidden);
float A = ${a}, B = 0.2;
struct Light { float Gain; float Bias; };
Light Sun = { ${gain}, 1.0 / 3 };
float4 PS() : COLOR { return A * B * Hidden * Sun.Gain + Sun.Bias; }
technique T { pass { PixelShader = compile ps_3_0 PS(); } }`;
  const page = await startWarm(t, single("E.fx", effect("0.1", "1")));
  await type(page, "A value", "0.75");
  await type(page, "Sun.Gain value", "2");
  await type(page, "Hidden value", "3");
  await press(preview(page), "Write to source");
  await eventually(async () => assert.equal(await source(page), effect("0.75", "2.0")));
  await alerts(page, /Wrote 2 values to E\.fx\. Not written.*: Hidden\./);
  await isDefault(page, "Sun.Gain", "Sun.Gain value", 2);
  assert.equal(await preview(page).getByLabel("Hidden value").inputValue(), "3");
});
