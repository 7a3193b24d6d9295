// What the Preview pane draws: blending, domains, stages, effects and the examples.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, root, single } from "./harness/index.mjs";
import { decode, pixel, pixels, preview, QUAD, shows, showsBytes, showWarm, unlit } from "./preview-canvas.mjs";

const SPHERE = { mesh: "sphere", time: 0 };
const GRID = Array.from({ length: 400 }, (_, at) => [((at % 20) + 0.5) / 20, (Math.floor(at / 20) + 0.5) / 20]);

const effect = (code, passes, view = QUAD) => single("Test.fx", `${code}\ntechnique Main {\n${passes}\n}`, { view });

test("an unlit quad shows its emissive colour, clamped and encoded, with UV (0, 0) at the top left", async (t) => {
  const page = await showWarm(t, unlit("", "m.EmissiveColor = float3(step(0.5, UE.TexCoord()) * 5.0 - 1.0, 0.2);"));
  await shows(page, [0, 0, 0.2], [0.001, 0.001]);
  await shows(page, [1, 0, 0.2], [0.999, 0.001]);
  await shows(page, [0, 1, 0.2], [0.001, 0.999]);
});

const BLENDS = {
  Opaque: (source) => source,
  Translucent: (source, behind) => source * 0.25 + behind * 0.75,
  Additive: (source, behind) => source * 0.25 + behind,
  Modulate: (source, behind) => source * behind,
  AlphaComposite: (source, behind) => source + behind * 0.75,
  Masked: (_, behind) => behind,
};

test("each blend mode mixes with what is behind in linear light", async (t) => {
  const source = [0.8, 0.4, 0.1];
  const body = `m.EmissiveColor = float3(${source}); m.Opacity = 0.25; m.OpacityMask = 0.33;`;
  // A UI material is not tone mapped.
  const blended = (mode) =>
    showWarm(t, unlit("", body, { settings: `BlendMode = ${mode}, Domain = UI`, view: SPHERE }));
  const settings = "BlendMode = Translucent, Domain = UI";
  const empty = await showWarm(t, unlit("", "m.Opacity = 0.0;", { settings, view: SPHERE }));
  const behind = (await pixel(empty)).map(decode);
  assert.ok(behind.every((channel) => channel > 0.01));
  for (const [mode, blend] of Object.entries(BLENDS)) {
    const page = await blended(mode);
    await shows(
      page,
      [0, 1, 2].map((channel) => blend(source[channel], behind[channel])),
    );
  }
});

test("a mask keeps what reaches the clip value, and an offset moves vertices", async (t) => {
  const body = "m.EmissiveColor = 1.0; m.OpacityMask = UE.TexCoord().y; m.WorldPositionOffset = float3(1, 0, 50);";
  const page = await showWarm(t, unlit("", body, { settings: "BlendMode = Masked" }));
  const places = [
    [0.75, 0.32],
    [0.75, 0.35],
    [0.48, 0.9],
    [0.52, 0.9],
  ];
  assert.deepEqual(
    (await pixels(page, places)).map(([red]) => red),
    [0, 255, 0, 255],
  );
});

test("a lit material is brighter toward the light, follows its normal, and says that it is approximate", async (t) => {
  const text =
    "uniform float Lean = 0;\nexport void M(inout material m) { m.BaseColor = float3(0.8, 0.1, 0.1); m.Normal = float3(Lean, 0, 1); }";
  const page = await showWarm(t, single("M.dss", text, { view: SPHERE }));
  const [[lit], [shaded], [red, green]] = await pixels(page, [
    [0.42, 0.36],
    [0.58, 0.68],
    [0.5, 0.5],
  ]);
  assert.ok(lit > shaded + 40 && red > green + 40, `${[lit, shaded, red, green]}`);
  await preview(page).getByText("Lighting is approximate").waitFor();
  await preview(page).getByLabel("Lean value").fill("2");
  await eventually(async () => assert.ok((await pixel(page))[0] < red - 20));
});

test("a texture that is sampled into the normal stands in as a normal map, without a tag or a telling name", async (t) => {
  const brightness = async (declaration) => {
    const text = `${declaration}\nexport void M(inout material m) { m.BaseColor = 0.5; m.Normal = Detail.Sample(UE.TexCoord()).rgb; }`;
    const colors = await pixels(await showWarm(t, single("M.dss", text, { view: QUAD })), GRID);
    return colors.flat().reduce((sum, byte) => sum + byte) / (3 * colors.length);
  };
  const tagged = await brightness("/// @sampler Normal\nuniform Texture2D Detail;");
  const untagged = await brightness("uniform Texture2D Detail;");
  const asColour = await brightness("/// @sampler Color\nuniform Texture2D Detail;");
  assert.ok(Math.abs(untagged - tagged) < 1, `${untagged} without the tag, ${tagged} with it`);
  assert.ok(Math.abs(asColour - tagged) > 5, `${asColour} as a colour, ${tagged} as a normal map`);
});

test("a UI material opens on the quad", async (t) => {
  const page = await showWarm(t, unlit("", "m.EmissiveColor = 0.5;", { settings: "Domain = UI", view: {} }));
  await shows(page, [0.5, 0.5, 0.5], [0.01, 0.01]);
});

test("a post process reads a scene with the far depth behind it", async (t) => {
  const body = `float depth = UE.SceneDepth();
    m.EmissiveColor = float3(step(100000.0, depth), step(depth, 1000.0), UE.SceneTexture(SceneTextureId = PostProcessInput0).Color.b);`;
  const page = await showWarm(t, unlit("", body, { settings: "Domain = PostProcess", view: SPHERE }));
  const [sky, floor] = await pixels(page, [
    [0.5, 0.02],
    [0.5, 0.98],
  ]);
  assert.deepEqual(
    [sky.slice(0, 2), floor.slice(0, 2)],
    [
      [255, 0],
      [0, 255],
    ],
  );
  assert.ok(sky[2] > 150);
});

test("a volume says that it has no preview", async (t) => {
  const page = await showWarm(t, unlit("", "m.EmissiveColor = 1.0;", { settings: "Domain = Volume" }), {
    state: "empty",
  });
  await preview(page).getByText("domain has no preview").waitFor();
});

test("a node that cannot run gets a control and is named, and the rest is drawn", async (t) => {
  const broken = "/// @custom\nfloat Broken(float x) { return GetToonData(x); }";
  const page = await showWarm(t, unlit(broken, "m.EmissiveColor = float3(Broken(1.0), 0.5, UE.ToonShadow());"));
  await shows(page, [1, 0.5, 1]);
  assert.match(
    await preview(page).getByRole("list").innerText(),
    /M_Test.dss:3.*GetToonData.*\nM_Test.dss:6.*ToonShadow/,
  );
});

test("an endless loop ends, and 128 by 32 trips all run", async (t) => {
  const loops = `uniform float Step = 0.0;
/// @custom
float2 Loops(float s) {
  float trips = 0, x = 0;
  for (int i = 0; i < 128 + s; i++) for (int j = 0; j < 32; j++) trips++;
  while (x < 1) x += s;
  return float2(trips == 4096, 1);
}`;
  const body = "m.EmissiveColor = float3(Loops(Step), 0.0); m.WorldPositionOffset = -UE.WorldPosition().XYZ * 0.9;";
  await shows(await showWarm(t, unlit(loops, body)), [1, 1, 0]);
});

test("a function shows the output that is chosen, and an instance its overrides", async (t) => {
  const text = "export void MF(out float3 Warm, out float3 Cold) { Warm = float3(1, 0, 0); Cold = float3(0, 0, 1); }";
  const page = await showWarm(t, single("MF.dss", text));
  await shows(page, [1, 0, 0]);
  await preview(page).getByLabel("Output").selectOption("Cold");
  await shows(page, [0, 0, 1]);

  const project = unlit("uniform float Gain = 0.1;", "m.EmissiveColor = Gain;");
  project.files.unshift({ path: "MI.dsi", text: '#pragma instance(Parent = "M_Test")\nuniform float Gain = 0.6;' });
  await shows(await showWarm(t, project), [0.6, 0.6, 0.6]);
});

test("an effect shows the pass and the target that are chosen, as written", async (t) => {
  const code = `float Level = sqrt(0.25); float3 Unset;
float4 Sprite(float4 color : COLOR0, float2 uv : TEXCOORD0) : COLOR0 { return float4(color.r * Level, Unset.x, uv.y > 0.5, 1); }
void Two(out float4 a : COLOR0, out float4 b : COLOR2) { a = float4(0, 1, 0, 1); b = 0.25; }`;
  const passes = `pass First { PixelShader = compile ps_3_0 Sprite(); }
pass Second { PixelShader = compile ps_3_0 Two(); }
pass Third { AlphaBlendEnable = true; SrcBlend = SrcAlpha; DestBlend = One; PixelShader = compile ps_3_0 Two(); }`;
  const page = await showWarm(t, effect(code, passes, {}));
  await showsBytes(page, [128, 0, 0], [0.01, 0.01]);
  await showsBytes(page, [128, 0, 255], [0.99, 0.99]);
  await preview(page).getByLabel("Pass").selectOption({ index: 1 });
  await showsBytes(page, [0, 255, 0]);
  await preview(page).getByLabel("Render target").selectOption("COLOR2");
  await showsBytes(page, [64, 64, 64]);
  await preview(page).getByLabel("Pass").selectOption({ index: 2 });
  await showsBytes(page, [16, 16, 16]);
});

test("an effect's matrices are the identity on the quad, and follow the camera off it", async (t) => {
  const code = `float4x4 World, View, Projection;
float4 VS(float4 p : POSITION0, float3 n : NORMAL0, float4x4 instance : TEXCOORD4, out float3 normal : TEXCOORD0) : POSITION0 {
  normal = n;
  return mul(mul(mul(mul(p, instance), World), View), Projection);
}
float4 PS(float3 normal : TEXCOORD0) : COLOR0 { return float4(normal > 0.2, 1); }`;
  const pass = "pass { CullMode = CCW; VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); }";
  const page = await showWarm(t, effect(code, pass));
  await showsBytes(page, [0, 0, 255], [0.01, 0.01]);
  await preview(page).getByRole("button", { name: "Cube" }).click();
  await showsBytes(page, [0, 255, 0], [0.5, 0.3]);
  await showsBytes(page, [255, 0, 0], [0.62, 0.58]);
  await showsBytes(page, [0, 0, 255], [0.42, 0.58]);
});

test("each kind of texture has a stand-in", async (t) => {
  const textures = "uniform TextureCube Sky; uniform Texture3D Fog; uniform Texture2DArray Layers;";
  const body = `float3 p = float3(UE.TexCoord(), 0.4);
    m.EmissiveColor = float3(Sky.Sample(p - 0.5).r, Fog.Sample(p).g, Layers.Sample(p).b);`;
  const colors = await pixels(await showWarm(t, unlit(textures, body)), GRID);
  for (const channel of [0, 1, 2]) assert.ok(new Set(colors.map((color) => color[channel])).size > 20);
});

for (const folder of JSON.parse(readFileSync(path.join(root, "static/examples/index.json"), "utf8"))) {
  test(`the example ${folder.name} links and draws`, async (t) => {
    const page = await showWarm(t, `#example/${folder.name}`);
    assert.ok(new Set((await pixels(page, GRID)).map(String)).size > 1);
    assert.doesNotMatch(await preview(page).innerText(), /a control stands/);
  });
}
