// A download that fails or arrives cut is told, and is never kept.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/server.mjs";
import { eventually, linkOf, newPage, root, siteUrl } from "./harness/index.mjs";
import { MATERIAL, project, settled, shows } from "./workbench.mjs";

const LINK = `#${linkOf(project({ "M.dss": MATERIAL }))}`;

/** Serves a copy of the site, and notes what is asked for. */
async function host(t) {
  const site = mkdtempSync(path.join(tmpdir(), "dreamshader-"));
  t.after(() => rmSync(site, { recursive: true }));
  cpSync(path.join(root, "dist"), site, { recursive: true });
  const { server, url } = await serve(site);
  const requests = [];
  server.prependListener("request", (request) => requests.push(request.url));
  const unplug = () => server.close().closeAllConnections();
  t.after(unplug);
  return { site, server, url, requests, unplug };
}

function isStored(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

test("a main.js that is missing or cut is told at once", async (t) => {
  for (const fail of [
    (route) => route.abort(),
    (route) => route.fulfill({ contentType: "text/javascript", body: "f(" }),
  ]) {
    const page = await newPage(t);
    await page.route("**/main.js", fail);
    await page.goto(await siteUrl());
    await eventually(async () => assert.match(await page.getByRole("status").innerText(), /^The playground could not/));
    page.faults.length = 0;
  }
});

test("a cut wasm is not stored, and the whole one is once the host has it", async (t) => {
  const { site, url, requests, unplug } = await host(t);
  const name = readdirSync(site, { recursive: true }).find((file) => file.endsWith("page_bg.wasm"));
  const whole = readFileSync(path.join(site, name));
  const page = await newPage(t);
  // The page itself has had the whole file when the service worker starts.
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (address) => {
      await window.beforeStoring();
      const { installing } = await register(address);
      installing?.addEventListener("statechange", () => Object.assign(window, { outcome: installing.state }));
    };
  });
  let served = whole.subarray(0, 5000);
  await page.exposeFunction("beforeStoring", () => writeFileSync(path.join(site, name), served));
  await page.goto(url + LINK);
  await page.waitForFunction(() => ["redundant", "activated"].includes(window.outcome));
  assert.deepEqual(await page.evaluate(async () => [window.outcome, await caches.keys()]), ["redundant", []]);

  served = whole;
  writeFileSync(path.join(site, name), whole);
  await page.reload();
  await isStored(page);
  assert.deepEqual(
    requests.filter((request) => request.includes("/zh-CN/")),
    [],
  );
  unplug();
  await page.reload();
  await shows(page, "HLSL", /0\.125/);
});

test("a cut wasm in the browser's own cache is mended by the reload that the page asks for", async (t) => {
  const { site, server, url } = await host(t);
  server.prependListener("request", (request, response) => {
    if (request.url.endsWith(".wasm")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
  });
  const name = readdirSync(site, { recursive: true }).find((file) => file.endsWith("page_bg.wasm"));
  const whole = readFileSync(path.join(site, name));
  writeFileSync(path.join(site, name), whole.subarray(0, 5000));
  server.prependListener("request", (request) => {
    if (request.url.includes("sw.js")) writeFileSync(path.join(site, name), whole);
  });
  const page = await newPage(t);
  await page.goto(url + LINK);
  await page.getByText(/could not be loaded \(.*CompileError/).waitFor();
  await isStored(page);
  await page.reload();
  await shows(page, "HLSL", /0\.125/);
});

test("a Chinese visitor downloads no English, and has the lessons and examples offline", async (t) => {
  const { url, requests, unplug } = await host(t);
  const page = await newPage(t, { locale: "zh-CN" });
  await page.goto(url + LINK);
  await settled(page);
  await isStored(page);
  assert.deepEqual(
    requests.filter((request) => request.includes("/en/")),
    [],
  );
  unplug();
  await page.goto("about:blank");
  await page.goto(`${url}#lesson/helpers`);
  await page.getByText("它在虚幻引擎里不留痕迹").waitFor();
  await page.getByText("// 在这里编写 Disc。").waitFor();
  await page.evaluate(() => location.assign("#example/cycles"));
  await page.locator(".cm-line", { hasText: "以周期为单位" }).waitFor();
});
