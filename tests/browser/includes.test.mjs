// Unreal's shader files in the page: opened with their folder, drawn, shared and saved. And the stock helpers' values.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { download, drop, scratchDisk } from "./disk.mjs";
import { eventually, pane, projectOf, screenshot } from "./harness/index.mjs";
import { show, shows as showsColour } from "./preview-canvas.mjs";
import { wrongCases } from "./preview-values.mjs";
import { clickBefore, editor, press, project, shows, startWarm } from "./workbench.mjs";

const MATERIAL = `#pragma material(ShadingModel = Unlit, Domain = UI)
uniform Texture2D Mask;

/// @custom
float3 Tint(float2 UV)
{
    #include "/Plugin/Sea/Tint.ush"
    return SeaTint() * SEA_GAIN;
}

export void M_Sea(inout material m)
{
    m.EmissiveColor = Tint(UE.TexCoord()) + Mask.Sample(UE.TexCoord()).rgb * 0;
}
`;
const TINT =
  '#include "Lib/Gain.ush"\r\n// 海水\r\nMaterialFloat3 SeaTint() { return float3(0.125, 0.25, Square(0.5)); }';

test("a plugin's includes come with its folder, are drawn, and travel in a link and a zip", async (t) => {
  const write = scratchDisk(t);
  const material = write("Sea/DShader/M_Sea.dss", MATERIAL);
  const page = await startWarm(t);
  await drop(page, material);
  await shows(page, "Diagnostics", /PG0531.*2 names.*SeaTint.*SEA_GAIN/s);
  await screenshot(page, "includes-absent");

  write("Sea/Shaders/Tint.ush", TINT);
  write("Sea/Shaders/Lib/Gain.ush", "#define SEA_GAIN 2");
  write("Sea/Shaders/Spare.ush", "// Nothing includes it yet.");
  await drop(page, path.dirname(path.dirname(material)));
  await showsColour(page, [0.25, 0.5, 0.5]);
  await shows(page, "Preview", /1 sample · 1\/16 samplers · 1 interpolator/);
  await screenshot(page, "includes-read");

  const needed = ["DShader/M_Sea.dss", "Shaders/Lib/Gain.ush", "Shaders/Tint.ush"];
  const { files } = await download(page);
  assert.deepEqual(Object.keys(files).sort(), [...needed, "Shaders/Spare.ush", "dreamshader.json"].sort());
  await press(page, "Share");
  await page.waitForURL(/#v1\//);
  const shared = projectOf(page.url());
  assert.ok(needed.every((wanted) => shared.files.some((file) => file.path === wanted)));
  const visitor = await show(t, shared);
  await showsColour(visitor, [0.25, 0.5, 0.5]);
  assert.doesNotMatch(await pane(visitor, "Diagnostics").innerText(), /PG05|HL00/);
});

test("Go to definition leads into an included file, and on into the one that it includes", async (t) => {
  const files = {
    "DShader/M_Sea.dss": MATERIAL,
    "Shaders/Tint.ush": TINT.replace("0.25", "SEA_GAIN"),
    "Shaders/Lib/Gain.ush": "#define SEA_GAIN 2",
  };
  const page = await startWarm(t, project(files));
  for (const [word, line] of [
    ["Tint() * SEA", /^MaterialFloat3 SeaTint/],
    ["GAIN, ", /^#define SEA_GAIN/],
  ]) {
    await clickBefore(page, word);
    await page.keyboard.press("F12");
    await eventually(async () => assert.match(await editor(page).locator(".cm-activeLine").textContent(), line));
  }
});

/** Jarzynski and Olano's three-lane hashes. */
function pcg(point, isWide) {
  const lanes = Uint32Array.from(point, (lane) => Math.imul(lane, 1664525) + 1013904223);
  const mix = () => {
    for (const at of [0, 1, 2]) lanes[at] += Math.imul(lanes[(at + 1) % 3], lanes[(at + 2) % 3]);
  };
  mix();
  if (isWide) lanes.set(lanes.map((lane) => lane ^ (lane >>> 16)));
  mix();
  return [...lanes].map((lane) => (lane >>> 16) / 65536);
}

test("the stock helpers give the values of their formulas", async (t) => {
  const slice = (u, v) => `Chart.SampleLevel(ChartSampler, float2(${u}, ${v}), 0).rgb`;
  const volume = "PseudoVolumeTexture(Chart, ChartSampler, float3(0.3, 1.6, 3.25 / 8), float2(4, 2), 8).rgb";
  // biome-ignore format: a table
  const calls = [
    ["Rand3DPCG16(int3(v * 2)) / 65536.0", ...pcg([2, -4, 1], false)],
    ["(Rand3DPCG32(int3(v * 2)) >> 16) / 65536.0", ...pcg([2, -4, 1], true)],
    [`${volume} - lerp(${slice(3.3 / 4, 0.3)}, ${slice(0.3 / 4, 0.8)}, 0.25)`, 0, 0, 0],
    ["LinearToSrgbBranchless(float3(0.002, 0.18, 1))", 0.02584, 0.46136, 1],
    ["LinearTo709Branchless(float3(0.01, 0.18, 1))", 0.045, 0.40901, 1],
    ["Rec709ToLinear(float3(0.045, 0.40901, 1))", 0.01, 0.18, 1],
    ["LinearToST2084(float3(100, 1000, 10000))", 0.50808, 0.75183, 1],
    ["ST2084ToLinear(float3(0.50808, 0.75183, 0)) / 10000", 0.01, 0.1, 0],
    ["HSV_2_LinearRGB(float3(7 / 12.0, 0.75, 0.8))", 0.2, 0.5, 0.8],
    ["LinearRGB_2_HSV(float3(0.8, 0.2, 0.5))", 11 / 12, 0.75, 0.8],
    ["ConvertFromDeviceZ(Parameters.SvPosition.z) / GetPixelDepth(Parameters)", 1, 1, 1],
    ["ConvertFromDeviceZ(ConvertToDeviceZ(250)) / 250", 1, 1, 1],
    ["float3(LineBoxIntersect(float3(-2, 0.1, 0), float3(2, 0.2, 0.1), -1, 1), 0)", 0.25, 0.75, 0],
    ["float3(UnitVectorToOctahedron(float3(0.48, -0.6, -0.64)), 0)", 1.12 / 1.72, -1.24 / 1.72, 0],
    ["OctahedronToUnitVector(float2(1.12, -1.24) / 1.72)", 0.48, -0.6, -0.64],
    ["D_GGX(0.25, 1)", 4 / Math.PI, 4 / Math.PI, 4 / Math.PI],
  ];
  const custom = ([call], at) => `/// @custom\nfloat3 Stock${at}(float3 v, Texture2D Chart) { return ${call}; }`;
  const declarations = `uniform Texture2D Chart;\n${calls.map(custom).join("\n")}`;
  const cases = calls.map(([, ...expected], at) => [`Stock${at}(v, Chart)`, ...expected]);
  assert.deepEqual(await wrongCases(t, cases, { declarations }), []);
});
