// The Preview pane as a user works it: controls, the clock, the camera, and what happens when things go wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane } from "./harness/index.mjs";
import {
  canvas,
  filmed,
  frames,
  gpu,
  pixel,
  preview,
  reaches,
  renderer,
  retype,
  show,
  shows,
  showsBytes,
  showWarm,
  unlit,
} from "./preview-canvas.mjs";

const PARAMETERS = `/// @group Look
uniform float Gain = 0.5;
/// @group Look
uniform float3 Tint = float3(1.0, 1.0, 1.0);
/// @static
uniform bool Invert = false;
uniform float2 Offset;`;
const TINTED = "float3 c = Tint * Gain + Offset.y; m.EmissiveColor = Invert ? 1.0 - c : c;";

const flat = (level) => unlit("", `m.EmissiveColor = ${level};`);
const source = (page) => pane(page, "Source").locator(".cm-content").innerText();
const button = (page, name) => preview(page).getByRole("button", { name, exact: true });

async function drawsOver(page, count) {
  const { draws } = await gpu(page);
  await frames(page, count);
  return (await gpu(page)).draws - draws;
}

/** A frame that was under way is still finished. */
const stopsDrawing = (page) => eventually(async () => assert.equal(await drawsOver(page, 30), 0));

test("sliders and pickers change uniforms, and only a static switch makes a new shader", async (t) => {
  const page = await show(t, unlit(PARAMETERS, TINTED));
  const { links } = await gpu(page);
  await preview(page).locator("details", { hasText: "Look" }).getByRole("slider", { name: "Gain" }).fill("0.25");
  await shows(page, [0.25, 0.25, 0.25]);
  await preview(page).getByLabel("Tint", { exact: true }).fill("#ff0000");
  await preview(page).getByLabel("Offset Y").pressSequentially(".05");
  await shows(page, [0.3, 0.05, 0.05]);
  assert.equal((await gpu(page)).links, links);

  await preview(page).getByLabel("Invert").check();
  await shows(page, [0.7, 0.95, 0.95]);
  assert.equal((await gpu(page)).links, links + 1);
  await button(page, "Reset Tint").click();
  await shows(page, [0.7, 0.7, 0.7]);
});

test("one button writes a link's and the user's values into the source, whose edits then count again", async (t) => {
  const view = { mesh: "quad", parameters: { Tint: [0, 1, 0.5, 1], Invert: true } };
  const page = await showWarm(t, unlit(PARAMETERS, TINTED, { view }));
  await shows(page, [1, 0.5, 0.75]);
  await preview(page).getByLabel("Gain value").fill("0.8");
  await preview(page).getByLabel("Offset X").fill("-1920");
  await button(page, "Write to source").click();
  const written = ["Gain = 0.8;", "Tint = float3(0.0, 1.0, 0.5);", "Invert = true;", "Offset = float2(-1920.0, 0.0);"];
  await eventually(async () => {
    const text = await source(page);
    assert.deepEqual(
      written.filter((part) => !text.includes(part)),
      [],
    );
  });
  await button(page, "Reset Gain").waitFor({ state: "detached" });
  await shows(page, [1, 0.2, 0.6]);

  await preview(page).getByLabel("Gain value").fill("0.1");
  await retype(page, unlit(PARAMETERS, TINTED).files[0].text);
  await shows(page, [0.5, 0.5, 0.5]);
});

test("an image that is dropped on a texture replaces its stand-in", async (t) => {
  const page = await showWarm(
    t,
    unlit("uniform Texture2D Albedo;", "m.EmissiveColor = Albedo.Sample(UE.TexCoord()).rgb;"),
  );
  const standIn = await pixel(page);
  const dataTransfer = await page.evaluateHandle(async () => {
    const context = new OffscreenCanvas(64, 64).getContext("2d");
    context.fillStyle = "#c86432";
    context.fillRect(0, 0, 64, 32);
    const transfer = new DataTransfer();
    transfer.items.add(new File([await context.canvas.convertToBlob()], "top.png", { type: "image/png" }));
    return transfer;
  });
  const slot = preview(page).getByLabel("Image for Albedo");
  await slot.dispatchEvent("drop", { dataTransfer });
  await showsBytes(page, [200, 100, 50], [0.5, 0.25]);
  await showsBytes(page, [0, 0, 0], [0.5, 0.75]);
  await slot.setInputFiles({ name: "cut.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await page.getByRole("alert").getByText("cut.png is not an image").waitFor();
  await button(page, "Reset Albedo").click();
  await showsBytes(page, standIn);
});

test("the clock can be pinned, and nothing is drawn while it stands or the pane is hidden", async (t) => {
  const page = await show(t, unlit("", "m.EmissiveColor = frac(UE.Time());", { view: { mesh: "quad", time: 1.25 } }));
  await shows(page, [0.25, 0.25, 0.25]);
  await stopsDrawing(page);
  await button(page, "Play").click();
  await eventually(async () => assert.ok((await drawsOver(page, 10)) > 1));

  const element = await preview(page).elementHandle();
  await element.evaluate((it) => it.style.setProperty("display", "none", "important"));
  await stopsDrawing(page);
  await element.evaluate((it) => it.style.removeProperty("display"));
  await eventually(async () => assert.ok((await drawsOver(page, 10)) > 1));

  await button(page, "Pause").click();
  await preview(page).getByLabel("Time in seconds").fill("7.5");
  await shows(page, [0.5, 0.5, 0.5]);
  await stopsDrawing(page);
});

test("the mouse, the wheel and the keys move the camera, and a still material is not redrawn", async (t) => {
  const body = "m.EmissiveColor = float3(step(10.0, UE.CameraPositionWS().x), step(UE.PixelDepth(), 140.0), 1.0);";
  const page = await show(t, unlit("", body, { view: { mesh: "sphere" } }));
  await shows(page, filmed([0, 0, 1]));
  await stopsDrawing(page);
  const { x, y, width, height } = await canvas(page).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 60, y + height / 2);
  await page.mouse.up();
  await shows(page, filmed([1, 0, 1]));
  await page.mouse.wheel(0, -300);
  await shows(page, filmed([1, 1, 1]));
  await canvas(page).press("Home");
  await shows(page, filmed([0, 0, 1]));
  for (const key of ["ArrowLeft", "+", "+"]) await canvas(page).press(key);
  await shows(page, filmed([1, 1, 1]));
});

test("the last picture stays while the source is broken, and edits leave no GPU objects behind", async (t) => {
  const page = await show(t, flat(0.5));
  await retype(page, "export void M_Test(inout material m) {");
  await preview(page).getByText("The source has errors").waitFor();
  await shows(page, [0.5, 0.5, 0.5]);
  await stopsDrawing(page);
  const { objects } = await gpu(page);
  for (const level of [0.1, 0.2, 0.3, 0.4, 0.6, 0.7]) {
    await retype(page, flat(level).files[0].text);
    await shows(page, [level, level, level]);
  }
  await eventually(async () => assert.equal((await gpu(page)).objects, objects));

  const { links } = await gpu(page);
  await retype(page, `// The same shader.\n${flat(0.7).files[0].text}`);
  await page.locator(".compile-status[aria-busy=false]").waitFor();
  await frames(page, 30);
  assert.equal((await gpu(page)).links, links);

  // A new shader is drawn once, and the old one is not drawn again meanwhile.
  await reaches(page, "drawn");
  const { pictures } = await gpu(page);
  await retype(page, flat(0.9).files[0].text);
  await shows(page, [0.9, 0.9, 0.9]);
  await stopsDrawing(page);
  assert.equal((await gpu(page)).pictures, pictures + 1);
});

test("a very large shader reaches the driver only when the user agrees", async (t) => {
  const helper = `/// @custom\nfloat Same(float x) { float ${"v".repeat(150)} = x; return ${"v".repeat(150)}; }`;
  const caller = `/// @custom\nfloat Many(float x) { ${"x = Same(x);\n".repeat(500)} return x; }`;
  const page = await show(t, unlit(`${helper}\n${caller}`, "m.EmissiveColor = Many(0.5);"), { state: "asking" });
  await frames(page, 20);
  assert.equal(renderer(page), undefined);
  await button(page, "Draw it anyway").click();
  await reaches(page, "drawn");
  await shows(page, [0.5, 0.5, 0.5]);
});

test("a lost context is explained, and comes back by itself or at a click", async (t) => {
  const page = await show(t, flat(0.5));
  const extension = await renderer(page).evaluateHandle(() => globalThis.gl.getExtension("WEBGL_lose_context"));
  await extension.evaluate((it) => it.loseContext());
  await reaches(page, "lost");
  await retype(page, flat(0.25).files[0].text);
  await extension.evaluate((it) => it.restoreContext());
  await reaches(page, "drawn");
  await shows(page, [0.25, 0.25, 0.25]);

  await extension.evaluate((it) => it.loseContext());
  await button(page, "Restart the preview").click();
  await reaches(page, "drawn");
  await shows(page, [0.25, 0.25, 0.25]);
});

test("without WebGL2 in a worker the pane says so, and the others work", async (t) => {
  const project = unlit("/// @custom\nfloat Half(float x) { return x / 2; }", "m.EmissiveColor = Half(1.0);");
  for (const lack of [
    { prepareRenderer: () => Object.assign(OffscreenCanvas.prototype, { getContext: () => null }) },
    { prepare: () => delete HTMLCanvasElement.prototype.transferControlToOffscreen },
  ]) {
    const page = await show(t, project, { state: "failed", ...lack });
    await preview(page).getByText("offers no WebGL2").waitFor();
    await pane(page, "HLSL").getByText("DreamShader custom: Half").waitFor();
  }
});
