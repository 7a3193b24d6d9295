// npm run thumbnails [-- NAME…]: has the preview in dist/ draw each example, and saves the picture in its folder.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "./lib/chromium.mjs";
import { main, root } from "./lib/process.mjs";
import { serve } from "./lib/server.mjs";

/** @typedef {{ name: string, files: string[], view?: object, thumbnail: string }} Example */

const EXAMPLES = path.join(root, "static/examples");
const SIZE = { width: 480, height: 320 };
const PINNED_SECONDS = 2;

await main(async () => {
  /** @type {Example[]} */
  const index = JSON.parse(readFileSync(path.join(EXAMPLES, "index.json"), "utf8"));
  const names = process.argv.slice(2);
  const { server, url } = await serve(path.join(root, "dist"));
  const browser = await chromium.launch(launchOptions());
  try {
    for (const example of index.filter(({ name }) => names.length === 0 || names.includes(name))) {
      const page = await browser.newPage({ bypassCSP: true });
      await page.goto(`${url}?embed#${linkTo(example)}`);
      writeFileSync(path.join(EXAMPLES, example.name, example.thumbnail), await picture(page));
      await page.close();
      console.log(example.name);
    }
  } finally {
    await browser.close();
    server.close();
  }
});

/**
 * A link holds the sources as they are now, so an edited example needs no new build.
 * @param {Example} example
 */
function linkTo({ name, files, view }) {
  const project = {
    files: files.map((file) => ({ path: file, text: readFileSync(path.join(EXAMPLES, name, file), "utf8") })),
    view: { ...view, time: PINNED_SECONDS, panes: ["preview"] },
  };
  return `v1/${deflateSync(JSON.stringify(project)).toString("base64url")}`;
}

/** @param {import("playwright-core").Page} page */
async function picture(page) {
  const content = `.preview-stage { position: fixed; width: ${SIZE.width}px; height: ${SIZE.height}px; }`;
  await page.addStyleTag({ content });
  const drawn = await page.waitForFunction(
    ({ height }) => {
      const canvas = document.querySelector(".preview[data-state=drawn] canvas");
      return canvas instanceof HTMLCanvasElement && canvas.height === height && canvas.toDataURL("image/webp", 0.82);
    },
    SIZE,
    { timeout: 60_000 },
  );
  return Buffer.from(String(await drawn.jsonValue()).split(",")[1], "base64");
}
