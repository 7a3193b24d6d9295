// Reads the Preview pane's picture, and watches what it asks of WebGL.

import assert from "node:assert/strict";
import { endingOf, eventually, newPage, pane, single, siteUrl } from "./harness/index.mjs";
import { follow } from "./harness/warm-tab.mjs";

export const QUAD = { mesh: "quad", time: 0 };

export const preview = (page) => pane(page, "Preview");
export const canvas = (page) => preview(page).locator(".preview-stage > canvas");
export const reaches = (page, state) => preview(page).locator(`.preview[data-state=${state}]`).waitFor();

/** A project of one unlit material. */
export function unlit(declarations, body, { settings = "", view = QUAD } = {}) {
  const pragma = `#pragma material(ShadingModel = Unlit${settings && `, ${settings}`})`;
  return single("M_Test.dss", `${pragma}\n${declarations}\nexport void M_Test(inout material m)\n{\n${body}\n}\n`, {
    view,
  });
}

/** Counts draws, links and live objects in `gpu`, and keeps the context in `gl`. Runs in the renderer. */
function watchWebGl() {
  const gpu = { draws: 0, pictures: 0, links: 0, objects: 0 };
  globalThis.gpu = gpu;
  const prototype = WebGL2RenderingContext.prototype;
  const count = (method, counter, step) => {
    const original = prototype[method];
    prototype[method] = function (...parameters) {
      gpu[counter] += step;
      globalThis.gl = this;
      return original.apply(this, parameters);
    };
  };
  count("drawElements", "draws", 1);
  count("blitFramebuffer", "pictures", 1);
  count("linkProgram", "links", 1);
  for (const kind of ["Buffer", "Framebuffer", "Program", "Renderbuffer", "Sampler", "Shader", "Texture"]) {
    count(`create${kind}`, "objects", 1);
    count(`delete${kind}`, "objects", -1);
  }
  count("fenceSync", "objects", 1);
  count("deleteSync", "objects", -1);
}

/** The renderer's worker, if one runs. */
export const renderer = (page) => page.workers().findLast((worker) => worker.url().endsWith("/preview.js"));
export const gpu = (page) => renderer(page).evaluate(() => globalThis.gpu);

/**
 * Opens a project, or an ending such as `#example/opal`, and waits for the pane to reach `state`.
 * `prepare` runs in the page before its scripts, and `prepareRenderer` in the renderer.
 */
export async function show(t, target, { state = "drawn", prepare, prepareRenderer = () => {}, ...options } = {}) {
  const page = await newPage(t, { serviceWorkers: "block", reducedMotion: "no-preference", ...options });
  await page.context().route("**/preview.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${watchWebGl})(); (${prepareRenderer})(); ${await response.text()}` });
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto((await siteUrl()) + endingOf(target));
  return firstReaches(page, state);
}

/** The same in the warm tab, where the clock waits for Play and WebGL is not watched. */
export async function showWarm(t, target, { state = "drawn", ...options } = {}) {
  return firstReaches(await follow(t, target, options), state);
}

async function firstReaches(page, state) {
  await preview(page).locator(".preview:not([data-state=waiting])").waitFor();
  const reached = await preview(page).locator(".preview").getAttribute("data-state");
  if (reached !== state) assert.fail(`the preview is ${reached}:\n${await page.locator("body").innerText()}`);
  return page;
}

/** The RGB bytes at each `[u, v]` of the canvas, from its top left. */
export function pixels(page, places) {
  return canvas(page).evaluate((element, places) => {
    const context = new OffscreenCanvas(element.width, element.height).getContext("2d", { willReadFrequently: true });
    context.drawImage(element, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, element.width, element.height);
    return places.map(([u, v]) => {
      const at = (Math.floor(v * height) * width + Math.floor(u * width)) * 4;
      return [...data.slice(at, at + 3)];
    });
  }, places);
}

export const pixel = async (page, place = [0.5, 0.5]) => (await pixels(page, [place]))[0];

export const encode = (linear) => 255 * (linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055);
export const decode = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** What the film makes of a linear colour that is too dim to bloom. */
export function filmed(light) {
  const toMean = (color, share) => color.map((it) => it + share * ((color[0] + color[1] + color[2]) / 3 - it));
  const curve = (x) => (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081);
  const curved = toMean(light, 0.1).map((it) => curve(it * 1.46));
  return toMean(curved, -1 / 9).map((it) => Math.min(Math.max(it, 0), 1));
}

/** Waits until a pixel has these bytes, give or take 2. */
export function showsBytes(page, expected, place) {
  return eventually(async () => {
    const actual = await pixel(page, place);
    const isNear = actual.every((byte, channel) => Math.abs(byte - expected[channel]) <= 2);
    assert.ok(isNear, `the pixel is ${actual}, not ${expected.map(Math.round)}`);
  });
}

/** Waits until a pixel has this linear colour. */
export const shows = (page, linear, place) => showsBytes(page, linear.map(encode), place);

/** Lets animation frames pass. */
export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Replaces the source as a user would. */
export async function retype(page, text) {
  await pane(page, "Source").locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
}
