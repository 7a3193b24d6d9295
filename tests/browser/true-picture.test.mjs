// Sources whose picture could be wrong without a word, and the probe that tells when the guard cut a loop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compileEffect, openDevice, technique } from "./glsl-device.mjs";
import { eventually, pane, single } from "./harness/index.mjs";
import { preview, QUAD, shows, showWarm, unlit } from "./preview-canvas.mjs";

const GREEN = [0, 1, 0];
const effect = (code) => single("Test.fx", `${code}\n${technique("3_0")}`, { view: QUAD });
const PLAIN_VERTEX = "void VS(inout float4 p : POSITION0) {}";

test("loops with constant bounds run whole", async (t) => {
  const loops = `/// @custom
float3 Count(float2 uv) {
  float sum = 0;
  for (int step = 0; step < 100; step++)
    for (int octave = 0; octave < 8; octave++)
      for (int cell = 0; cell < 27; cell++) sum += 1;
  return sum == 100 * 8 * 27 ? float3(0, 1, 0) : float3(1, 0, 0);
}`;
  // A small quad spares a software renderer most of the pixels.
  const body = "m.EmissiveColor = Count(UE.TexCoord()); m.WorldPositionOffset = -UE.WorldPosition().XYZ * 0.9;";
  await shows(await showWarm(t, unlit(loops, body)), GREEN);
});

test("uniforms of one name keep their own values", async (t) => {
  const code = `namespace Fog { float Amount = 1; }
float Amount = 0;
${PLAIN_VERTEX}
float4 PS() : COLOR0 { return float4(Amount, Fog::Amount, 0, 1); }`;
  await shows(await showWarm(t, effect(code)), GREEN);
});

test("a matrix that starts on the position is drawn", async (t) => {
  const code = `void VS(inout float4 p : POSITION0, out float2 second : POSITION1) { second = float2(0, 1); }
float4 PS(float2x2 m : POSITION0) : COLOR0 { return float4(m._12, m._22, 0, 1); }`;
  await shows(await showWarm(t, effect(code)), GREEN);
});

test("a typo in a called function is listed, and the preview does not call its file missing", async (t) => {
  const caller = "/// @asset /Game/MF_Tint\nextern float3 MF_Tint(float x);";
  const project = unlit(caller, "m.EmissiveColor = MF_Tint(1.0) * float3(0, 1, 0);");
  project.files.push({ path: "MF_Tint.dss", text: "export float3 MF_Tint(float x) { return float3(Missing, 0, 0); }" });
  const page = await showWarm(t, project);
  await eventually(async () =>
    assert.match(await pane(page, "Diagnostics").innerText(), /Missing.*\nMF_Tint\.dss:1:48/),
  );
  assert.match(await preview(page).textContent(), /MF_Tint\.dss has errors/);
  await shows(page, GREEN);
});

test("selecting a function's output node shows that output", async (t) => {
  const text = "export void MF(out float3 Warm, out float3 Cold) { Warm = float3(1, 0, 0); Cold = float3(0, 0, 1); }";
  const page = await showWarm(t, single("MF.dss", text, { view: { ...QUAD, panes: ["graph", "preview"] } }));
  await shows(page, [1, 0, 0]);
  await pane(page, "Graph").locator(".graph-node", { hasText: "Cold" }).click();
  await shows(page, [0, 0, 1]);
});

/** The red of each pixel of the top row, with the guard's probe at `mode`. */
async function probe(device, code, mode) {
  const { program, loopGuard } = (await compileEffect(`${code}\n${technique("3_0")}`)).preview;
  const uniforms = [...program.uniforms, { glsl: loopGuard.probe, glslType: "int", initial: [mode] }];
  const [image] = await device.draw({ ...program, uniforms }, { size: 2, points: mode === 2 });
  return image[0].map(([red]) => red);
}

test("the probe marks the pixels that were cut, also those that are then clipped", async (t) => {
  const device = await openDevice(t);
  const code = (ending) => `float Step = 0;
void VS(inout float4 p : POSITION0, inout float2 uv : TEXCOORD0) {}
float4 PS(float2 uv : TEXCOORD0) : COLOR0 { float x = uv.x; while (x < 0.5) x += Step; ${ending} return 0.5; }`;
  assert.deepEqual(await probe(device, code(""), 0), [0.5, 0.5]);
  assert.deepEqual(await probe(device, code(""), 1), [1, 0]);
  assert.deepEqual(await probe(device, code("clip(x - 0.5);"), 0), [0, 0.5]);
  assert.deepEqual(await probe(device, code("clip(x - 0.5);"), 1), [1, 0]);
});

test("the probe shows a vertex that was cut", async (t) => {
  const device = await openDevice(t);
  const code = (step) => `float Step = ${step};
void VS(inout float4 p : POSITION0) { while (p.x < 9) p.x += Step; }
float4 PS() : COLOR0 { discard; return 0.5; }`;
  assert.deepEqual(await probe(device, code(0), 2), [1, 1]);
  assert.deepEqual(await probe(device, code(1), 2), [0, 0]);
});
