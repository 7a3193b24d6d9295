// Each function of the preview's library, drawn by the Preview pane and held against values worked out apart from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { filesUnder } from "../../scripts/lib/process.mjs";
import { arithmetic } from "./engine-functions/arithmetic.mjs";
import { _, call, libraryFile, signatureOf, TEXTURES, wrongValues } from "./engine-functions/calls.mjs";
import { surfaces } from "./engine-functions/surfaces.mjs";
import { single } from "./harness/index.mjs";
import { pixel, pixels, QUAD, shows, showWarm, unlit } from "./preview-canvas.mjs";

const names = [...new Set([...arithmetic, ...surfaces].map(([name]) => name))];
const WITH_OWN_TESTS = ["DitherTemporalAA", "SMF_Coated", "SMF_UE4Legacy", "SMF_UE4Unlit"];

test("every export of the library has a case", () => {
  const letters = (name) => name.replace(/.*\/|[\W_]/g, "").toLowerCase();
  const tested = [...names, ...WITH_OWN_TESTS].map(letters);
  const text = filesUnder("core/engine-functions").map(libraryFile).join("");
  const exported = [...text.matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name);
  assert.ok(exported.length >= 120);
  assert.deepEqual(
    exported.filter((name) => !tested.includes(letters(name))),
    [],
  );
});

test("the functions that only compute give their values, and one that is a little off is noticed", async (t) => {
  const wrong = await wrongValues(t, [...arithmetic, ["Pi", [0.1], 0.317]]);
  assert.deepEqual(
    wrong.map((row) => row.split(" */")[0]),
    ["/* Pi(0.10000000)"],
  );
});

test("the functions that read coordinates, textures, the mesh or the view give their values", async (t) => {
  assert.deepEqual(await wrongValues(t, surfaces), []);
});

test("every function draws with its defaults, in the pixel stage and in the vertex stage", async (t) => {
  const needed = { T: "Chart", M: { Roughness: 0.3 } };
  const calls = [...names, ...WITH_OWN_TESTS].map((name, id) =>
    call(
      name,
      signatureOf(name).inputs.map(({ type }) => needed[type] ?? _),
      id,
    ),
  );
  const parts = calls.flatMap(({ outputs }) =>
    outputs.filter(({ type }) => type !== "S").map(({ type, name }) => `${name}.${type === "M" ? "Roughness" : "x"}`),
  );
  const slabs = calls.flatMap(({ outputs }) => outputs.filter(({ type }) => type === "S").map(({ name }) => name));
  assert.equal(slabs.length, 3);
  const body = `${calls.map((call) => call.statements).join("\n")}
float sum = ${parts.join(" + ")};
m.WorldPositionOffset = min(abs(sum), 0);
m.FrontMaterial = Substrate.Unlit(EmissiveColor = float3(0, 0.5, saturate(sum))) + (${slabs.join(" + ")}) * Off;`;
  const page = await showWarm(
    t,
    unlit([TEXTURES, "uniform float Off = 0;", ...calls.map((call) => call.declaration)].join("\n"), body),
  );
  assert.ok(Math.abs((await pixel(page))[1] - 188) <= 2);
});

test("ParallaxOcclusionMapping finds where a ray first meets an uneven height map", async (t) => {
  // The ray leaves the quad at PLACE with the slant -PLACE.xy / 200 * ratio. A march of 1,000 steps is the reference.
  const { declaration, statements, outputs } = call("ParallaxOcclusionMapping", ["Heights", 40, 128, 128], 0);
  const declarations = `${declaration}\n/// @sampler LinearGrayscale\nuniform Texture2D Heights;
/// @custom
float Marched(Texture2D Map, float2 uv)
{
  float2 slant = float2(uv.x * 2 - 1, 1 - uv.y * 2) * 0.2;
  float depth = 0;
  while (depth < 1 && Map.SampleLevel(MapSampler, uv + slant * depth, 0).r < 1 - depth) depth += 0.001;
  return depth;
}`;
  const body = `${statements}\nm.EmissiveColor = float3(${outputs[6].name}.x, Marched(Heights, UE.TexCoord()),
    1 - Heights.SampleLevel(${outputs[0].name}, 0).r);`;
  const places = Array.from({ length: 400 }, (_, at) => [(at * 0.618034) % 1, (at + 0.5) / 400]);
  const depths = await pixels(await showWarm(t, unlit(declarations, body)), places);
  const found = depths.map(([depth]) => depth);
  assert.ok(Math.max(...found) - Math.min(...found) > 80, "the map is uneven");
  const wrong = depths.filter(([depth, ...expected]) => expected.some((other) => Math.abs(depth - other) > 2));
  // A ray that grazes a ridge between two steps passes it.
  assert.ok(wrong.length <= 4, `${wrong.length} rays end elsewhere: ${wrong.join(" ")}`);
});

test("DitherTemporalAA keeps as many pixels as its alpha says", async (t) => {
  const { declaration, statements, outputs } = call("DitherTemporalAA", ["UE.TexCoord().x < 0.5 ? 0.25 : 0.7"], 0);
  const body = `${statements}\nm.EmissiveColor = 1;\nm.OpacityMask = ${outputs[0].name};`;
  const page = await showWarm(t, unlit(declaration, body, { settings: "BlendMode = Masked" }));
  for (const [left, alpha] of [
    [0.05, 0.25],
    [0.55, 0.7],
  ]) {
    const places = Array.from({ length: 4000 }, (_, at) => [left + ((at * 0.618034) % 1) * 0.4, at / 4000]);
    const kept = (await pixels(page, places)).reduce((sum, [red]) => sum + red / 255, 0) / places.length;
    assert.ok(Math.abs(kept - alpha) < 0.03, `${kept} of the pixels are kept at ${alpha}`);
  }
});

test("the Substrate surfaces show their colours", async (t) => {
  const front = (name, values) => {
    const { declaration, statements, outputs } = call(name, values, 0);
    const text = `${declaration}\nexport void M(inout material m) {\n${statements}\nm.FrontMaterial = ${outputs[0].name};\n}`;
    return showWarm(t, single("M.dss", text, { view: QUAD }));
  };
  await shows(await front("SMF_UE4Unlit", [[0.1, 0.5, 0.9]]), [0.1, 0.5, 0.9]);
  const redAndGlowing = [[0.8, 0, 0], 0, 0, 1, _, [0, 0, 0.5]];
  for (const [name, values] of [
    ["SMF_UE4Legacy", redAndGlowing],
    ["SMF_Coated", [0, _, _, _, _, _, ...redAndGlowing]],
  ]) {
    const [red, green, blue] = await pixel(await front(name, values));
    assert.ok(red > 100 && green < 40 && Math.abs(blue - 188) < 12, `${name}: ${[red, green, blue]}`);
  }
});
