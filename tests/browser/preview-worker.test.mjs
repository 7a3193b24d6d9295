// The renderer's worker: when it runs, and what becomes of shaders that are too slow or loop too long.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkOf, newPage, pane, screenshot, single, siteUrl } from "./harness/index.mjs";
import {
  canvas,
  frames,
  pixel,
  preview,
  QUAD,
  reaches,
  renderer,
  retype,
  show,
  shows,
  showWarm,
  unlit,
} from "./preview-canvas.mjs";
import { press, sourceMatches } from "./workbench.mjs";

const churning = (trips, declarations = "", view = { mesh: "quad" }) =>
  unlit(
    `${declarations}
/// @custom
float3 Churn(float2 uv, float trips)
{
    float3 p = uv.xyx;
    for (int i = 0; i < trips; i++) { p = cos(p.zxy * 1.3 + i) + sin(p.yzx + 0.5) * sin(p * 2.1) * cos(p.yxz); }
    return p;
}`,
    `m.EmissiveColor = Churn(UE.TexCoord() + UE.Time(), ${trips});`,
    { view },
  );

/** The canvas's pixels for each pixel of the screen, along one side. */
const sharpness = (page) => canvas(page).evaluate((it) => it.width / it.clientWidth);
const seconds = async (page) => Number(await preview(page).getByLabel("Time in seconds").inputValue());
const isPaused = (page) => preview(page).getByText("the preview has paused").waitFor();

/** Keeps the longest wait for an animation frame in `longestGap`. Runs in the page. */
function watchFrames() {
  globalThis.longestGap = 0;
  let last = performance.now();
  const tick = () => {
    globalThis.longestGap = Math.max(globalThis.longestGap, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

test("a heavy shader is drawn smaller, then pauses itself, while typing goes on", async (t) => {
  const page = await show(t, churning(0));
  await page.evaluate(watchFrames);
  await retype(page, churning(1e6).files[0].text);
  await preview(page).getByText("the resolution is lowered").waitFor();
  await page.keyboard.type("// still typing", { delay: 50 });
  await sourceMatches(page, /\/\/ still typing$/);
  await isPaused(page);
  assert.ok((await sharpness(page)) < 0.6);
  await screenshot(preview(page), "preview-paused");
  const longestGap = await page.evaluate(() => globalThis.longestGap);
  t.diagnostic(`longest wait for a frame: ${Math.round(longestGap)} ms`);
  assert.ok(longestGap < 5000, `the page stood still for ${longestGap} ms`);

  const pausedAt = await seconds(page);
  await frames(page, 30);
  assert.equal(await seconds(page), pausedAt);
  await press(preview(page), "Resume");
  await eventually(async () => assert.ok((await seconds(page)) > pausedAt + 2.5));
  assert.equal(await preview(page).getByText("has paused").count(), 0);

  await retype(page, unlit("", "m.EmissiveColor = 0.5;").files[0].text);
  await shows(page, [0.5, 0.5, 0.5]);
  await eventually(async () => assert.equal(await sharpness(page), 1));
  assert.equal(await preview(page).locator(".preview-pace").textContent(), "");
});

test("a control that makes a shader heavy pauses it, and its reset brings it back", async (t) => {
  const page = await show(t, churning("Trips", "uniform float Trips = 1.0;", QUAD));
  assert.equal(await sharpness(page), 1);
  const sharp = await pixel(page);
  await page.evaluate(watchFrames);
  await preview(page).getByLabel("Trips value").fill("16000");
  await isPaused(page);
  assert.ok((await page.evaluate(() => globalThis.longestGap)) < 5000);
  await press(preview(page), "Reset Trips");
  await eventually(async () => assert.deepEqual([await sharpness(page), await pixel(page)], [1, sharp]));
  await preview(page).getByText("has paused").waitFor({ state: "detached" });
});

/** Makes each draw take 0.6 seconds until `isIdle` is set. Runs in the renderer. */
function slowDown() {
  const prototype = WebGL2RenderingContext.prototype;
  const { drawElements, clientWaitSync } = prototype;
  let busyUntil = 0;
  prototype.drawElements = function (...parameters) {
    if (!globalThis.isIdle) busyUntil = performance.now() + 600;
    drawElements.apply(this, parameters);
  };
  prototype.clientWaitSync = function (...parameters) {
    return performance.now() < busyUntil ? this.TIMEOUT_EXPIRED : clientWaitSync.apply(this, parameters);
  };
}

test("an ordinary material is sharp from its first picture on a slow machine", async (t) => {
  const page = await show(t, "#example/opal", { prepareRenderer: slowDown });
  assert.equal(await sharpness(page), 1);
});

test("a shader with loops that a slow machine paused comes back sharp by itself", async (t) => {
  const page = await show(t, churning("Trips", "uniform float Trips = 1.0;", QUAD), { prepareRenderer: slowDown });
  await isPaused(page);
  await renderer(page).evaluate(() => Object.assign(globalThis, { isIdle: true }).isIdle);
  await eventually(async () => assert.equal(await sharpness(page), 1));
  await preview(page).getByText("has paused").waitFor({ state: "detached" });
});

test("a picture says so when the guard has cut a loop, in either stage, and only then", async (t) => {
  const code = `float VertexTrips = 3; float PixelTrips = 3;
float Count(float trips) { float count = 0; while (count < trips) count += 1; return count; }
void VS(inout float4 p : POSITION0, inout float2 uv : TEXCOORD0) { uv *= Count(VertexTrips) / 3; }
float4 PS(float2 uv : TEXCOORD0) : COLOR0 { return Count(all(uv < 0.05) ? PixelTrips : 1) / 2; }
technique { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }`;
  const page = await showWarm(t, single("Loops.fx", code, { view: QUAD }));
  const notice = preview(page).getByText("A loop was cut short");
  assert.equal(await notice.count(), 0);
  for (const name of ["PixelTrips", "VertexTrips"]) {
    await preview(page).getByLabel(`${name} value`).fill("20000");
    await notice.waitFor();
    await press(preview(page), `Reset ${name}`);
    await notice.waitFor({ state: "detached" });
  }
});

test("the renderer runs only while the pane is shown, and one that fails can be replaced", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  let downloads = 0;
  await page.context().route("**/renderer_bg.wasm", (route) => (downloads++ === 0 ? route.abort() : route.continue()));
  const project = unlit("", "m.EmissiveColor = 0.5;", { view: { ...QUAD, panes: ["source", "diagnostics"] } });
  await page.goto(`${await siteUrl()}#${linkOf(project)}`);
  await pane(page, "Diagnostics").getByText("No problems").waitFor();
  assert.deepEqual([downloads, renderer(page)], [0, undefined]);

  await press(page, "Preview");
  await preview(page).getByText("could not be loaded").waitFor();
  page.faults.length = 0;
  await press(preview(page), "Restart the preview");
  await reaches(page, "drawn");
  await shows(page, [0.5, 0.5, 0.5]);

  await press(page, "Hide Preview");
  await eventually(() => assert.equal(renderer(page), undefined));
});
