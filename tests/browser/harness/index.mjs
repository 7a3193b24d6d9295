// What browser tests share: the built site under a sub-path on loopback, one Chromium, and the compiler.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../../../scripts/lib/chromium.mjs";
import { root } from "../../../scripts/lib/process.mjs";
import { serve } from "../../../scripts/lib/server.mjs";

export { root };

export const VIEWPORT = { width: 1440, height: 900 };

const TIMEOUT_MS = 60_000;

const servers = [];
let site;
let browser;

after(async () => {
  await (await browser)?.close();
  for (const server of servers) server.close().closeAllConnections();
});

/** Serves a folder from a loopback origin of its own until all tests end, and returns its address. */
export async function serveFolder(folder, base = "/") {
  const { server, url } = await serve(folder, { base });
  servers.push(server.unref());
  return url;
}

/** The address of `dist/`, ending in `/`. */
export function siteUrl() {
  site ??= serveFolder(path.join(root, "dist"), "/some/sub-path/");
  return site;
}

function launch() {
  const options = launchOptions();
  // Most pages are gone before optimised code would pay for its compilation, so only the hottest gets it.
  options.args.push("--js-flags=--wasm-tiering-budget=300000000 --no-maglev");
  return chromium.launch(options);
}

/** A blank page in a fresh profile. Its `faults` list each script that throws and each request that leaves loopback. */
export async function newProfile(options) {
  browser ??= launch();
  const context = await (await browser).newContext({
    viewport: VIEWPORT,
    permissions: ["clipboard-read", "clipboard-write"],
    // A picture that moves is drawn without pause, which in software takes every core.
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack || event.error().message));
  context.on("request", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url())) faults.push(`request to ${request.url()}`);
  });
  return Object.assign(await context.newPage(), { faults });
}

/**
 * A blank page in a fresh profile, closed when test `t` ends. `options` go to Playwright's `newContext`.
 * The test fails if the page has faults, unless it empties `page.faults`.
 */
export async function newPage(t, options = {}) {
  const page = await newProfile(options);
  const context = page.context();
  t.after(async () => {
    // A handler that is under way would fail once the page is gone.
    await Promise.all(
      [context, ...context.pages()].map((it) => it.unrouteAll({ behavior: "ignoreErrors" }).catch(() => {})),
    );
    await context.close();
    assert.deepEqual(page.faults, []);
  });
  return page;
}

/** What follows the site's address: a project's link, or a text such as `#example/glow` or `?embed#v1/…` as it is. */
export function endingOf(target) {
  return typeof target === "string" ? target : `#${linkOf(target)}`;
}

/** Opens the site at a project or an ending. */
export async function open(t, target = "", options = {}) {
  const page = await newPage(t, options);
  await page.goto((await siteUrl()) + endingOf(target));
  return page;
}

/** A project of one file. `rest` may give `view` and `defines`. */
export function single(file, text, rest = {}) {
  return { files: [{ path: file, text }], ...rest };
}

/** `v1/…`, made without the product's codec. */
export function linkOf(project) {
  return `v1/${deflateSync(JSON.stringify(project)).toString("base64url")}`;
}

/** The project in an address or a fragment, read without the product's codec. */
export function projectOf(link) {
  return JSON.parse(inflateSync(Buffer.from(link.match(/(?:^|#)v1\/([\w-]+)/)[1], "base64url")));
}

/** Compiles with the JavaScript API in `lib/`, which `npm run build -- library` writes. */
export async function compile(project) {
  return (await import("../../../lib/node.js")).compile(project);
}

/** The pane with this accessible name, in a page or a frame. */
export function pane(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** Retries `check` until it stops throwing, and returns its value. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** Saves `test-results/NAME.png` of a page or a locator. */
export async function screenshot(target, name) {
  mkdirSync(path.join(root, "test-results"), { recursive: true });
  await target.screenshot({ path: path.join(root, "test-results", `${name}.png`) });
}
