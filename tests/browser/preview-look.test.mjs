// How a material looks on a mesh: the film, the light, the shading models and refraction; and an effect's first values.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesOf } from "./disk.mjs";
import { eventually, projectOf, single } from "./harness/index.mjs";
import {
  canvas,
  filmed,
  pixel,
  pixels,
  preview,
  QUAD,
  reaches,
  show,
  shows,
  showsBytes,
  showWarm,
  unlit,
} from "./preview-canvas.mjs";
import { press, sourceMatches } from "./workbench.mjs";

const SPHERE = { mesh: "sphere", time: 0, panes: ["preview"] };
const SMALL = { viewport: { width: 520, height: 620 } };
const BEHIND = { yaw: Math.PI, pitch: -0.24 };

const lit = (settings, declarations, body, view = SPHERE) =>
  single(
    "M_Test.dss",
    `#pragma material(${settings})\n${declarations}\nexport void M_Test(inout material m) { ${body} }`,
    {
      view,
    },
  );

/** The place that is this many radii of the sphere right of its centre, and below it. */
async function onSphere(page, right, down = 0) {
  const { width, height } = await canvas(page).boundingBox();
  const radius = 0.383 * Math.min(width, height);
  return [0.5 + (right * radius) / width, 0.5 + (down * radius) / height];
}

const set = (page, name, value) => preview(page).getByLabel(`${name} value`).fill(String(value));
const holds = (page, place, check) =>
  eventually(async () => {
    const color = await pixel(page, place);
    assert.ok(check(color), `${color} fails ${check}`);
    return color;
  });

test("a mesh keeps middle grey, tells brights apart and glows, while the quad stays exact", async (t) => {
  const body = "m.EmissiveColor = Level * float3(1, 1, Blue);";
  const page = await showWarm(t, unlit("uniform float Level = 0.18, Blue = 1;", body, { view: SPHERE }), SMALL);
  const beside = await onSphere(page, 1.1);
  await shows(page, [0.18, 0.18, 0.18]);
  const dark = await pixel(page, beside);
  await set(page, "Level", 1);
  await shows(page, [0.73, 0.73, 0.73]);
  assert.deepEqual(await pixel(page, beside), dark);
  await set(page, "Level", 2);
  await holds(page, undefined, ([red]) => red > 235 && red < 250);

  await set(page, "Blue", 0);
  await set(page, "Level", 40);
  await holds(page, beside, ([red, , blue]) => red > dark[0] + 80 && red > blue + 60);
  await preview(page).getByLabel("Exposure", { exact: true }).fill("-6");
  await shows(page, filmed([40 / 64, 40 / 64, 0]));

  await set(page, "Level", 0.5);
  await press(preview(page), "Quad");
  await shows(page, [0.5, 0.5, 0]);
  assert.equal(await preview(page).getByLabel("Exposure", { exact: true }).count(), 0);
});

test("a pixel that is no number or infinite does not spoil the others", async (t) => {
  const body = "m.EmissiveColor = UE.TexCoord().y < 0.2 ? Zero / Zero : UE.TexCoord().y > 0.7 ? 1 / Zero : 0.18;";
  const page = await showWarm(t, unlit("uniform float Zero = 0;", body, { view: SPHERE }), SMALL);
  await holds(page, undefined, ([red]) => red > 110 && red < 200);
});

test("a function's value is exact on a mesh too, whatever the exposure", async (t) => {
  const view = { ...SPHERE, exposure: 3 };
  const page = await showWarm(
    t,
    single("MF.dss", "export float3 MF() { return float3(1, 0.5, 0.02); }", { view }),
    SMALL,
  );
  await shows(page, [1, 0.5, 0.02]);
});

test("without float targets a mesh is still tone mapped", async (t) => {
  const prepareRenderer = () => {
    const prototype = WebGL2RenderingContext.prototype;
    const { getExtension } = prototype;
    prototype.getExtension = function (name) {
      return name.startsWith("EXT_color_buffer") ? null : getExtension.call(this, name);
    };
  };
  const page = await show(t, unlit("", "m.EmissiveColor = 9;", { view: SPHERE }), { ...SMALL, prepareRenderer });
  await shows(page, [0.73, 0.73, 0.73]);
});

test("the mouse, the keys and a finger move the light, and a reload and a link keep it", async (t) => {
  const body =
    "m.EmissiveColor = float3(step(0, UE.SkyAtmosphereLightDirection().xz), step(9, UE.CameraPositionWS().x));";
  const view = { ...SPHERE, panes: undefined };
  const page = await show(t, unlit("", body, { view }), { hasTouch: true });
  const sees = (right, above, exposure = 1) => shows(page, filmed([right * exposure, above * exposure, 0]));
  await sees(0, 1);
  const box = await canvas(page).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x - 80, y);
  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(x + 80, y, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await sees(1, 1);

  await press(preview(page), "Move the light");
  for (let step = 0; step < 8; step++) await canvas(page).press("ArrowDown");
  await sees(1, 0);
  await canvas(page).press("Home");
  await sees(0, 1);

  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x - 80, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 80, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sees(1, 1);
  for (let step = 0; step < 4; step++) await preview(page).getByLabel("Exposure", { exact: true }).press("ArrowLeft");
  await sees(1, 1, 0.5);

  await page.reload();
  await reaches(page, "drawn");
  await sees(1, 1, 0.5);
  await press(page, "Share");
  await eventually(() => {
    const { light, exposure, camera } = projectOf(page.url()).view;
    assert.deepEqual([light, exposure, camera], [{ yaw: 0.353, pitch: 0.785 }, -1, undefined]);
  });
  await page.keyboard.press("Escape");
  await press(preview(page), "Reset the light and the exposure");
  await sees(0, 1);
});

test("a lit quad ignores the light and the exposure", async (t) => {
  const body = "m.BaseColor = 0.5;";
  const plain = await pixel(await showWarm(t, lit("TwoSided = false", "", body, QUAD)));
  await showsBytes(
    await showWarm(t, lit("TwoSided = false", "", body, { ...QUAD, light: BEHIND, exposure: 4 })),
    plain,
  );
});

for (const model of ["Subsurface", "TwoSidedFoliage"]) {
  test(`${model} lets the light behind it through, in its inner colour`, async (t) => {
    const body = "m.BaseColor = 0.1; m.Opacity = 0.5; m.SubsurfaceColor = float3(Red, 0, 0);";
    const project = lit(`ShadingModel = ${model}`, "uniform float Red = 1;", body, { ...SPHERE, light: BEHIND });
    const page = await showWarm(t, project, SMALL);
    const [backlit] = await holds(page, undefined, ([red, green]) => red > green + 100);
    await press(preview(page), "Reset the light and the exposure");
    await holds(page, undefined, ([red]) => red < backlit - 15);
    await set(page, "Red", 0);
    await holds(page, undefined, ([red, green]) => Math.abs(red - green) < 10);
  });
}

test("cloth has its fuzz at the rim", async (t) => {
  const body = "m.BaseColor = 0.02; m.SubsurfaceColor = float3(1, 0, 0); m.CustomData0 = Cloth;";
  const page = await showWarm(t, lit("ShadingModel = Cloth", "uniform float Cloth = 1;", body), SMALL);
  const rim = await onSphere(page, -0.95);
  const [[centre], [edge]] = await pixels(page, [[0.5, 0.5], rim]);
  assert.ok(edge > centre + 60, `${[centre, edge]}`);
  await set(page, "Cloth", 0);
  await holds(page, rim, ([red, green]) => Math.abs(red - green) < 10);
});

test("water shows the scene, less what it absorbs and with what it scatters", async (t) => {
  const body = `m.Opacity = 0; m.Roughness = 0.05;
    UE.SingleLayerWaterMaterialOutput(AbsorptionCoefficients = Absorb, ScatteringCoefficients = float3(0, 0, Scatter));`;
  const declarations = "uniform float Absorb = 0, Scatter = 0;";
  const page = await showWarm(t, lit("ShadingModel = SingleLayerWater", declarations, body), SMALL);
  await holds(page, undefined, ([red, , blue]) => red > 150 && red > blue + 40);
  await set(page, "Absorb", 1);
  await holds(page, undefined, (color) => color.every((byte) => byte < 60));
  await set(page, "Scatter", 9);
  await holds(page, undefined, ([red, , blue]) => blue > red + 120);
});

test("an index of 1 leaves the scene as it is, and a higher one magnifies it", async (t) => {
  const body = "m.Opacity = 0; m.Refraction = Index;";
  const settings = "BlendMode = Translucent";
  const page = await showWarm(t, unlit("uniform float Index = 1;", body, { settings, view: SPHERE }), SMALL);
  // Here is sky, and a seventh of the picture lower the yellow ball.
  const above = await onSphere(page, 0, -0.85);
  const [sky, ball] = await pixels(page, [[0.02, above[1]], await onSphere(page, 0, -0.85 + 0.143 / 0.383)]);
  assert.ok(sky[2] > ball[2] + 50, `${[sky, ball]}`);
  await showsBytes(page, sky, above);
  await set(page, "Index", 2);
  await holds(page, above, (color) => color.every((byte, channel) => Math.abs(byte - ball[channel]) < 8));
  await press(preview(page), "Quad");
  await showsBytes(page, [0, 0, 0]);
});

test("Save picture downloads what the canvas shows, named after the entry", async (t) => {
  const page = await showWarm(t, unlit("", "m.EmissiveColor = float3(1, 0, step(0.5, UE.TexCoord().y));"));
  const [download] = await Promise.all([page.waitForEvent("download"), press(preview(page), "Save picture")]);
  assert.equal(download.suggestedFilename(), "M_Test.png");
  const saved = await page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return [bitmap.width, ...[0, bitmap.height - 1].map((y) => [...context.getImageData(0, y, 1, 1).data])];
    },
    [...(await bytesOf(download))],
  );
  assert.deepEqual(saved, [await canvas(page).evaluate((it) => it.width), [255, 0, 0, 255], [255, 0, 255, 255]]);
});

const TINTED = `float4 TintColor; float Alpha; float Weights[2];
float4 PS() : COLOR0 { return TintColor * Alpha * float4(1, Weights[0], 0, 1); }
technique { pass { PixelShader = compile ps_3_0 PS(); } }`;

test("an effect starts at values that show something, on any mesh that is then chosen", async (t) => {
  const page = await showWarm(t, single("Tinted.fx", TINTED));
  await showsBytes(page, [255, 128, 0]);
  await press(preview(page), "Quad");
  await set(page, "Alpha", 0);
  await showsBytes(page, [0, 0, 0]);
  await press(preview(page), "Reset Alpha");
  await showsBytes(page, [255, 128, 0]);
  await page.reload();
  await reaches(page, "drawn");
  await showsBytes(page, [255, 128, 0]);
  await set(page, "Alpha", 0.5);
  await press(preview(page), "Write to source");
  await sourceMatches(page, /^float4 TintColor; float Alpha = 0\.5;/);
  await showsBytes(page, [128, 64, 0]);
});

test("a link that names the quad starts an effect at zero, until the guesses are switched on", async (t) => {
  const page = await showWarm(t, single("Tinted.fx", TINTED, { view: QUAD }));
  await showsBytes(page, [0, 0, 0]);
  await preview(page).getByLabel("Guess unset uniforms").check();
  await showsBytes(page, [255, 128, 0]);
});
