// An effect's target in the page, and the values and states that MonoGame gives it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, compileEffect, openDevice, programOf, QUAD_VERTEX, technique } from "./glsl-device.mjs";
import { eventually, pane, projectOf, screenshot, single } from "./harness/index.mjs";
import { QUAD, showsBytes, showWarm } from "./preview-canvas.mjs";
import { press, shows, source, startWarm, WITHOUT_PREVIEW } from "./workbench.mjs";

const MODELS = "#if SM4\n#define MODEL ps_4_0\n#else\n#define MODEL ps_3_0\n#endif\n";

/** Each is [the pixel shader's body, its colour at model 3, at model 4]. The UV is (0.5, 0.5). */
const VALUES = {
  "both sides of && and ?: run": [
    "float a = 0, b = 0; bool c = One < 0 && a++ > 5; float d = One > 0 ? b++ : b++; return float4(a, b, c, d);",
    [1, 2, 0, 0],
    [1, 2, 0, 0],
  ],
  "a half rounds up, until model 4": ["return round(float4(0.5, 2.5, -2.5, 1.5) * One);", [1, 3, -2, 2], [0, 2, -2, 2]],
  "a loop's variable hides an earlier one": ["float i = 5; for (int i = 0; i < 2; i++) {} return i;", [2], [2]],
  "tex1D reads the diagonal, until model 4": ["return tex1D(Ramp, 0.25 * One);", [0, 0], [0, 1]],
  "an int is a float, until model 4": [
    "int n = 100000 * One; n *= n; int odd = 16777216 * One; odd += 1; return float4(n / 1e9, odd % 2, 0, 0);",
    [10, 0],
    [1.410065, 1],
  ],
  "integers divide towards zero": [
    "int2 n = int2(-7, 21) * One; int d = 7 * One; return float4(n / (d - 5), n % (d - 3));",
    [-3, 10, -3, 1],
    [-3, 10, -3, 1],
  ],
  "integers in structs, arrays, matrices and switches": [
    `struct S { int a[2]; } s = { 2.5 * One, 49 }; int2x2 m = float2x2(s.a[0], 7.5, 9, 9) * One; m /= 2;
     float r = 0; switch (abs(s.a[0])) { case 2: r = 5; break; }
     return float4(s.a[s.a[0] - 1] / 7, m[0], r + (0x1000001 & 1));`,
    [7, 1, 3, 6],
    [7, 1, 3, 6],
  ],
  "a local static starts from the first value of another": [
    "static float a = 1; a = 5 * One; static float b = a; return b;",
    [1],
    [1],
  ],
  "determinant cuts a matrix to a square": ["return determinant(float3x2(1, 2, 3, 5, 7, 9) * One);", [-1], [-1]],
};

test("values are fxc's", async (t) => {
  const device = await openDevice(t);
  for (const [name, [body, ...colours]] of Object.entries(VALUES)) {
    for (const [index, model] of ["3_0", "4_0"].entries()) {
      const code = `float One = 1; sampler Ramp;\n${QUAD_VERTEX}\nfloat4 PS() : SV_Target { ${body} }`;
      const [image] = await device.draw(await programOf(code + technique(model)));
      assertClose(image[0][0], colours[index], `${name}, at ${model}`);
    }
  }
});

test("each pass of a file gets the values of its own profile", async (t) => {
  const device = await openDevice(t);
  const code = `float One = 1; sampler Ramp;\n${QUAD_VERTEX}
    float4 PS() : SV_Target { int n = 16777216 * One; n += 1; return float4(tex1D(Ramp, 0.25 * One).xy, n % 2, 0); }`;
  const { programs } = await compileEffect(code + ["3_0", "4_0_level_9_1", "4_0"].map(technique).join(""));
  for (const [index, colour] of [
    [0, 0, 0],
    [0, 1, 0],
    [0, 1, 1],
  ].entries()) {
    assertClose((await device.draw(programs[index]))[0][0][0], colour, `pass ${index}`);
  }
});

/** Each is [a sampler's states, a read, its value]. The texture's red is 0 in the left column and 1 in the right. */
const SAMPLES = [
  ["", "T.SampleCmp(C, float2(0.375, 0.25), 0.5)", [0.25]],
  ["ComparisonFunc = Greater;", "Shadow(C, float2(0.375, 0.4))", [0.75]],
  ["Filter = COMPARISON_MIN_MAG_MIP_POINT;", "T.SampleCmp(C, float2(0.625, 0.25), 0.5)", [1]],
  ["", "T.SampleCmp(C, float2(-0.125, 0.25), 0.5, int2(1, 0))", [0.25]],
  ["AddressU = Border; BorderColor = 0x336699;", "T.Sample(S, float2(1.5, 0.25))", [0.2, 0.4, 0.6, 1]],
  ["AddressU = Border; BorderColor = 0x00000000;", "T.Sample(S, float2(0.875, 0.25))", [0.75, 0, 0, 0.75]],
  ["AddressV = Border; Filter = Point;", "T.Sample(S, float2(0.25, -0.01))", [1, 1, 1, 1]],
];

test("comparisons are filtered, and a border has its colour", async (t) => {
  const device = await openDevice(t);
  for (const [states, read, colour] of SAMPLES) {
    const code = `Texture2D T; SamplerComparisonState C { ${states} }; SamplerState S { ${read.includes("(S") ? states : ""} };
      float Shadow(SamplerComparisonState s, float2 uv) { return T.SampleCmpLevelZero(s, uv, 0.5); }
      ${QUAD_VERTEX} float4 PS() : SV_Target { return ${read}; }`;
    assertClose((await device.draw(await programOf(code + technique())))[0][0][0], colour, states + read);
  }
});

test("noperspective is linear on screen", async (t) => {
  const code = `void VS(inout float4 p : SV_Position, float2 uv : TEXCOORD0, out float a : A, out noperspective float b : B) {
      a = b = uv.x; p *= 1 + 2 * uv.x;
    }
    float4 PS(float4 p : SV_Position, float a : A, noperspective float b : B) : SV_Target { return float4(a, b, 0, 0); }`;
  assertClose((await (await openDevice(t)).draw(await programOf(code + technique())))[0][0][0], [0.25, 0.5]);
});

test("model 3 interpolates every varying", async (t) => {
  const code = `void VS(inout float4 p : POSITION0, float2 uv : TEXCOORD0,
      out int n : TEXCOORD0, out nointerpolation float f : TEXCOORD1) { n = uv.x * 2; f = uv.x; }
    float4 PS(int n : TEXCOORD0, nointerpolation float f : TEXCOORD1) : COLOR0 { return float4(n, f, 0, 0); }`;
  const [image] = await (await openDevice(t)).draw(await programOf(code + technique("3_0")), { size: 4 });
  assertClose(image[0][1], [0.75, 0.375]);
});

const drawn = (states, flip = 1) => {
  const text = `void VS(inout float4 p : POSITION0) { p.x *= ${flip}; }
    float4 PS() : COLOR0 { return float4(0.5, 0.5, 0.5, 1); }
    technique { pass { ${states} VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }`;
  return single("Pass.fx", text, { view: QUAD });
};

for (const [name, project, bytes] of [
  ["a face that turns away is culled", drawn("", -1), [0, 0, 0]],
  ["CullMode = None keeps it", drawn("CullMode = None;", -1), [128, 128, 128]],
  ["a write mask of 1 is all channels", drawn("ColorWriteEnable = 1;"), [128, 128, 128]],
  ["BlendOp leaves the colours alone", drawn("DestBlend = One; BlendOp = Min;"), [128, 128, 128]],
  ["for FNA, a write mask of 1 is red", { ...drawn("ColorWriteEnable = 1;"), target: "fna" }, [128, 0, 0]],
]) {
  test(name, async (t) => showsBytes(await showWarm(t, project), bytes));
}

test("an error offers the target that takes it, and the choice lasts", async (t) => {
  const text = `${MODELS}int Flags;\nfloat4 PS(float2 uv : TEXCOORD0) : COLOR0 { return (Flags & 1) * uv.x; }
technique { pass { PixelShader = compile MODEL PS(); } }\n`;
  const page = await startWarm(t, single("Bits.fx", text, { view: WITHOUT_PREVIEW }));
  const target = page.getByRole("combobox", { name: "Target" });
  assert.equal(await target.inputValue(), "opengl");
  await shows(page, "Diagnostics", /HL0100.*no error for MonoGame DirectX/s);
  await screenshot(page, "target-offered");

  await press(pane(page, "Diagnostics"), "Switch the target to MonoGame DirectX");
  await shows(page, "Diagnostics", /IP0016.*register 0\.xy.*register 2\.xy/s);
  const registers = pane(page, "Interpolants").getByRole("table", { name: "Hardware registers" });
  assert.match(await registers.locator("tbody tr").first().innerText(), /wrong register.*SV_POSITION0.*TEXCOORD0/s);
  assert.equal(await registers.locator(".mismatch").count(), 2);
  await screenshot(page, "target-registers");

  await page.reload();
  await eventually(async () => assert.equal(await target.inputValue(), "directx"));
  await press(pane(page, "Interpolants"), "Apply");
  await shows(page, "Diagnostics", /No problems/);
  assert.match(await source(page), /PS\(float4 unusedPosition : SV_Position, float4 unusedColor : COLOR0, float2 uv/);

  await target.selectOption("fna");
  await shows(page, "Diagnostics", /HL0100/);
  await press(page, "Share");
  await eventually(() => assert.equal(projectOf(page.url()).target, "fna"));
});
