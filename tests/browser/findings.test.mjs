// What the panes say of a fault: its explanation, its other places, its pass and its remedy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane } from "./harness/index.mjs";
import { clickBefore, MATERIAL, press, project, selection, settled, shows, source, startWarm } from "./workbench.mjs";

const TWO_PASSES = `void VS(inout float4 p : POSITION0, out row_major float3x3 Frame : TEXCOORD1) { Frame = 1; }
float4 Plain(row_major float3x3 Frame : TEXCOORD1) : COLOR0 { return Frame[0].x; }
float4 Crossed(float3x3 Basis : TEXCOORD1) : COLOR0 { return Basis[0].x; }
technique Main {
  pass P0 { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 Plain(); }
  pass P1 { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 Crossed(); }
}
`;

test("a mismatch in a second pass is shown, pointed to from the first, and mended by Apply", async (t) => {
  const page = await startWarm(t, project({ "A.fx": TWO_PASSES }));
  const layout = pane(page, "Interpolants");
  const passes = layout.getByRole("combobox", { name: "Pass" });
  assert.equal(await passes.inputValue(), "Main P1: VS → Crossed (mismatch)");
  await shows(page, "Interpolants", /transposed/);

  await passes.selectOption({ index: 0 });
  await shows(page, "Interpolants", /The stages of Main P1: VS → Crossed do not match/);
  await press(layout, "Show that pass");
  await eventually(async () => assert.match(await passes.inputValue(), /^Main P1/));

  await press(layout.locator(".suggestion").first(), "Apply");
  await shows(page, "Diagnostics", /No problems/);
  assert.match(await source(page), /^float4 Crossed\(row_major float3x3 Basis : TEXCOORD1\) : COLOR0/m);
  assert.equal(await passes.inputValue(), "Main P1: VS → Crossed");
  await page.keyboard.type("/**/");
  assert.match(await source(page), /^float4 Crossed\(.*\/\*\*\//m);
});

test("a stale layout offers no Apply", async (t) => {
  const page = await startWarm(t, project({ "A.fx": TWO_PASSES }));
  const apply = pane(page, "Interpolants").getByRole("button", { name: "Apply" });
  await apply.first().waitFor();
  await clickBefore(page, "void VS");
  await page.keyboard.type("#if\n");
  await shows(page, "Interpolants", /Stale/);
  assert.equal(await apply.count(), 0);
});

test("a misspelt blend mode is explained by its inner code", async (t) => {
  const page = await startWarm(t, project({ "M.dss": `#pragma material(BlendMode = Masked)\n${MATERIAL}` }));
  await clickBefore(page, "ked)");
  await page.keyboard.type("s");
  await settled(page);
  await shows(page, "Diagnostics", /DSH8215 › DSH\d+/);
  const inner = (await page.locator(".finding-code").textContent()).split(" › ")[1];
  await press(page, "Explain");
  await page.getByRole("dialog", { name: new RegExp(`^${inner}: .*blend mode`, "i") }).waitFor();
});

test("a diagnostic's label leads to its other place", async (t) => {
  const page = await startWarm(t, project({ "M.dss": MATERIAL }));
  await clickBefore(page, "export");
  await page.keyboard.type("uniform float Gain = 3.0;\n");
  await settled(page);
  await pane(page, "Diagnostics")
    .getByRole("button", { name: /^M\.dss:2:15 .*here/ })
    .click();
  await eventually(async () => assert.equal(await selection(page), "Gain"));
  await eventually(async () => assert.equal(await page.locator(".status-bar .position").textContent(), "Ln 2, Col 15"));
});

test("a helper in use names its node, and only a function that nothing calls is unused", async (t) => {
  const spare = "/// @custom\nfloat Spare(float x) { return x; }\n";
  const page = await startWarm(t, project({ "M.dss": spare + MATERIAL }));
  const texts = (selector) => pane(page, "HLSL").locator(selector).allTextContents();
  assert.deepEqual(await texts(".card-title"), ["Glow", "Square", "Spare"]);
  assert.deepEqual(await texts(".card .chip"), ["Custom node", "Helper of Glow", "Unused: no graph calls it"]);
});

test("a typo in a function file that the entry calls is shown, and leads there", async (t) => {
  const files = {
    "M.dsm": `VirtualFunction(Name = "Shade") {
  Options = { Asset = Path(Game, "Shade"); }
  Inputs = { float Level; } Outputs = { float3 Tone; }
}
Shader(Name = "M") {
  Outputs = { float3 Colour; Base.BaseColor = Colour; }
  Graph = { Colour = Shade(0.5); }
}`,
    "Shade.dsf": `ShaderFunction(Name = "Shade") {
  Inputs = { float Level; } Outputs = { float3 Tone; }
  Graph = { Tone = float3(Levle, 0, 0); }
}`,
  };
  const page = await startWarm(t, project(files));
  await pane(page, "Diagnostics").getByText("Shade.dsf:3:27").click();
  await eventually(async () => assert.equal(await selection(page), "Levle"));
  assert.equal(await page.getByText("does not use this file").count(), 0);
  await page.keyboard.type("Level");
  await shows(page, "Diagnostics", /No problems/);
});
