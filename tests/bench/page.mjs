// The page in Chromium: how soon the panes follow a key, and whether a long run of edits leaks.

import { readFileSync } from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { root } from "../../scripts/lib/process.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { ms, percentile, report, times } from "./measure.mjs";
import { material, workspace } from "./sources.mjs";

const TWO_FRAMES_MS = 1000 / 30;
const KEYS = 120;
const KEY_INTERVAL_MS = 100;
const SETTLED = ".compile-status[aria-busy=false]";

/** Runs in the page and in the worker, before their own scripts. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    globalThis.wasmMemory = made.instance.exports.memory;
    return made;
  };
}

function watchGpuObjects() {
  globalThis.gpuObjects = new Set();
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of [
    "Buffer",
    "Framebuffer",
    "Program",
    "Renderbuffer",
    "Sampler",
    "Shader",
    "Texture",
    "VertexArray",
  ]) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function (...args) {
      const object = create.apply(this, args);
      gpuObjects.add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      gpuObjects.delete(object);
      remove.call(this, object);
    };
  }
}

/** Opens the project with its preview paused and the cursor before the entry's last `;`, and hands the page to `use`. */
async function withPage(project, use) {
  const { server, url } = await serve(path.join(root, "dist"));
  const browser = await chromium.launch(launchOptions());
  try {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await context.addInitScript(watchMemory);
    for (const [name, watch] of Object.entries({ compiler: watchMemory, preview: watchGpuObjects })) {
      await context.route(`**/${name}.js`, (route) => {
        const script = readFileSync(path.join(root, "dist", new URL(route.request().url()).pathname), "utf8");
        return route.fulfill({ contentType: "text/javascript", body: `(${watch})(); ${script}` });
      });
    }
    const page = await context.newPage();
    await page.goto(
      `${url}#v1/${deflateSync(JSON.stringify({ ...project, view: { time: 0 } })).toString("base64url")}`,
    );
    await page.locator(".preview[data-state=drawn]").waitFor();
    await page.getByRole("textbox", { name: "Source code" }).focus();
    for (const key of ["ControlOrMeta+End", "ArrowUp", "End", "ArrowLeft"]) await page.keyboard.press(key);
    await page.waitForTimeout(2000);
    return await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Types a digit or takes it away again, so that each key gives a valid source and another shader. */
async function edit(page, number) {
  await page.keyboard.press(number % 2 === 0 ? String(1 + ((number / 2) % 9)) : "Backspace");
  await page.locator(SETTLED).waitFor();
}

/** For each key, the milliseconds until the panes hold the new output; and the long tasks meanwhile. */
function typeIn(project) {
  return withPage(project, async (page) => {
    await page.evaluate((settled) => {
      globalThis.measured = { delays: [], longTasks: [] };
      let pressed;
      addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
      new MutationObserver(() => {
        if (pressed === undefined || !document.querySelector(settled)) return;
        measured.delays.push(performance.now() - pressed);
        pressed = undefined;
      }).observe(document.querySelector(".compile-status"), { attributeFilter: ["aria-busy"] });
      const note = (tasks) => measured.longTasks.push(...tasks.getEntries().map((task) => task.duration));
      new PerformanceObserver(note).observe({ type: "longtask" });
    }, SETTLED);
    for (let key = 0; key < KEYS; key++) {
      await page.keyboard.press(key % 2 === 0 ? "7" : "Backspace");
      await page.waitForTimeout(KEY_INTERVAL_MS);
    }
    await page.waitForTimeout(1000);
    const measured = await page.evaluate(() => globalThis.measured);
    if (measured.delays.length < KEYS * 0.9)
      throw new Error(`Only ${measured.delays.length} of ${KEYS} keys were answered before the next.`);
    return measured;
  });
}

export async function keystroke() {
  const { delays, longTasks } = await typeIn({ files: [{ path: "M_Layers.dss", text: material() }] });
  const slow = percentile(delays, 0.95);
  report("Keystroke to panes", `median ${ms(percentile(delays, 0.5))}, 95% within ${ms(slow)}`, slow <= TWO_FRAMES_MS);
  report(
    "Main-thread tasks over 50 ms",
    `${longTasks.length} in ${KEYS} keys (${longTasks.map(ms)})`,
    longTasks.length === 0,
  );
}

export async function project() {
  const [alone, among] = [await typeIn(workspace(0)), await typeIn(workspace(76))].map(({ delays }) =>
    percentile(delays, 0.5),
  );
  report("An edit among 80 files", `${ms(among)} beside ${ms(alone)}, ${times(among / alone)}`, among / alone <= 1.2);
}

export function edits() {
  const text = "export void M(inout material m)\n{\n    m.BaseColor = UE.TexCoord().x * 0.5;\n}";
  return withPage({ files: [{ path: "M.dss", text }] }, async (page) => {
    const session = await page.context().newCDPSession(page);
    const worker = (name) => page.workers().find((it) => it.url().endsWith(`/${name}.js`));
    const samples = [];
    for (let number = 0; number < 2000; number++) {
      await edit(page, number);
      // The preview waits for a pause in typing before it builds a program.
      if (number % 20 === 18) await page.waitForTimeout(600);
      if (number % 500 !== 499) continue;
      await page.waitForTimeout(1000);
      await session.send("HeapProfiler.collectGarbage");
      const wasmBytes = () => globalThis.wasmMemory.buffer.byteLength;
      samples.push({
        "page kB": (await page.evaluate(wasmBytes)) >> 10,
        "worker kB": (await worker("compiler").evaluate(wasmBytes)) >> 10,
        "JavaScript kB": (await session.send("Runtime.getHeapUsage")).usedSize >> 10,
        "GPU objects": await worker("preview").evaluate(() => globalThis.gpuObjects.size),
      });
    }
    for (const name of Object.keys(samples[0])) {
      const values = samples.map((sample) => sample[name]);
      report(`${name} after each 500 edits`, values.join(", "), values[3] <= values[1] * 1.05);
    }
  });
}
