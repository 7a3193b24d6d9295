// A first visit's screen comes from the build. The app follows it, and the compiler follows the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, newPage, pane, screenshot, siteUrl } from "./harness/index.mjs";
import { alerts, clickBefore, editor, PHONE, press, settled, shows, sourceMatches, start } from "./workbench.mjs";

const APP = "page_bg.wasm";
const COMPILER = "worker_bg.wasm";

/** The opening page, where `file` is asked for and arrives when `release` is called. */
async function without(t, file, options = {}) {
  const page = await newPage(t, { serviceWorkers: "block", ...options });
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(`**/${file}`, (route) => released.then(() => route.continue()));
  const asked = page.context().waitForEvent("request", (request) => request.url().endsWith(file));
  await page.goto(await siteUrl());
  await asked;
  return { page, release };
}

const drawn = (page) => page.locator(".preview[data-state=drawn]").waitFor();
const picture = (page) => page.locator(".preview-stage > canvas").evaluate((canvas) => canvas.toDataURL());

/** What can be read in each pane, where the panes lie, and the colours of the source. */
function looks(page) {
  return page.evaluate(() => ({
    panes: Array.from(document.querySelectorAll(".pane:not(.pane-source)"), (it) => it.textContent),
    places: Array.from(document.querySelectorAll(".pane"), (it) => JSON.stringify(it.getBoundingClientRect())),
    values: Array.from(document.querySelectorAll(".preview-controls input"), (it) => it.value),
    colours: Array.from(document.querySelectorAll(".cm-line:nth-child(-n + 30) span"), (it) => it.outerHTML),
  }));
}

for (const locale of ["en-US", "zh-CN"]) {
  test(`the screen and the picture are what the app and the compiler would show, in ${locale}`, async (t) => {
    const { page, release } = await without(t, APP, { locale });
    await drawn(page);
    await screenshot(page, `first-screen-${locale}`);
    const [early, earlyPicture] = [await looks(page), await picture(page)];
    assert.match(early.panes.join(), /struct generated_wrapper_Shimmer_/);
    assert.equal(await page.locator(".page :is(button, input):enabled, .page a[href]").count(), 0);

    const compiled = await start(t, "#example/opal", { locale });
    await drawn(compiled);
    assert.deepEqual(early, await looks(compiled));
    assert.ok(earlyPicture === (await picture(compiled)), "the pictures differ");

    const renderers = () => page.workers().filter((worker) => worker.url().endsWith("/preview.js"));
    const [renderer] = renderers();
    release();
    await settled(page);
    await drawn(page);
    assert.deepEqual(renderers(), [renderer]);
    await page.locator(".preview-controls input[type=range]").first().fill("7");
    await eventually(async () => assert.ok(earlyPicture !== (await picture(page)), "the picture is as it was"));
  });
}

test("the early picture moves, and follows the window's size", async (t) => {
  const { page } = await without(t, APP, { reducedMotion: "no-preference", viewport: { width: 1000, height: 600 } });
  await drawn(page);
  const first = await picture(page);
  await eventually(async () => assert.ok(first !== (await picture(page)), "the picture stands"));
  await page.setViewportSize({ width: 900, height: 500 });
  const shapeError = (it) => Math.abs(it.width / it.height - it.clientWidth / it.clientHeight);
  await eventually(async () => assert.ok((await page.locator(".preview-stage > canvas").evaluate(shapeError)) < 0.05));
});

for (const file of [APP, COMPILER]) {
  test(`an edit waits for ${file}, and the panes do not pass for its result`, async (t) => {
    const { page, release } = await without(t, file);
    await clickBefore(page, "6.283");
    await page.keyboard.type("7 * ");
    await page.locator(".compile-status[aria-busy=true]", { hasText: /Loading|Compiling/ }).waitFor();
    release();
    await settled(page);
    await page.keyboard.type("2 * ");
    await shows(page, "HLSL", /cos\(7 \* 2 \* 6\.283/);
    await press(page, "Examples");
    await page.getByRole("dialog").waitFor();
  });
}

/** Types a key at each moment when the app, as it builds itself, lets the browser run. Resolves to their number. */
function typeWhileAppIsBuilt() {
  let count = 0;
  const { promise, resolve } = Promise.withResolvers();
  const watch = new MutationObserver(() => {
    document.execCommand("insertText", false, "x");
    count++;
    if (!document.querySelector("#app .cm-editor")) return;
    watch.disconnect();
    resolve(count);
  });
  watch.observe(document.getElementById("app"), { childList: true, subtree: true });
  return { promise };
}

test("no key is lost while the app takes over", async (t) => {
  const { page, release } = await without(t, APP);
  await clickBefore(page, "An opal");
  // The app yields only when it is slow.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const typing = await page.evaluateHandle(typeWhileAppIsBuilt);
  release();
  const count = await typing.evaluate(({ promise }) => promise);
  assert.ok(count > 1, "the app was built in one step");
  await sourceMatches(page, new RegExp(`^// x{${count}}An opal`));
});

test("an input method's word, the scrolled place and the picture outlast the app's arrival", async (t) => {
  const { page, release } = await without(t, APP, { viewport: { width: 1000, height: 500 } });
  await drawn(page);
  const stage = await page.locator(".preview-stage").boundingBox();
  const before = await page.screenshot({ clip: stage });
  const input = await page.context().newCDPSession(page);
  const compose = (text) =>
    input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const scroller = page.locator(".cm-scroller");
  await scroller.evaluate((it) => it.scrollTo(0, 120));
  await clickBefore(page, "A hue");
  await compose("ni");
  release();
  await page.locator("#app canvas").waitFor({ state: "attached" });
  assert.ok(before.equals(await page.screenshot({ clip: stage })), "the picture has changed");
  await compose("ni'hao");
  await input.send("Input.insertText", { text: "你好" });
  await settled(page);
  await page.keyboard.type("!");
  await sourceMatches(page, /^\/\/\/ 你好!A hue/m);
  assert.equal(await scroller.evaluate((it) => it.scrollTop), 120);
});

test("a phone opens on the source, and fetches no renderer for it", async (t) => {
  const { page, release } = await without(t, APP, PHONE);
  await sourceMatches(page, /Shimmer/);
  assert.deepEqual([await editor(page).count(), await pane(page, "HLSL").count(), page.workers()], [1, 0, []]);
  release();
  await settled(page);
});

test("an app that cannot be fetched is told over the first screen", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.route(`**/${APP}`, (route) => route.abort());
  await page.goto(await siteUrl());
  await alerts(page, /could not be loaded/);
});

test("a renderer that cannot be fetched does not keep the app away", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.context().route("**/renderer_bg.wasm", (route) => route.abort());
  await page.goto(await siteUrl());
  await page.locator(".preview[data-state=failed]").waitFor();
  await settled(page);
  page.faults.length = 0;
});
