// The main flow: open, edit, read the panes, share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { compile, eventually, linkOf, newPage, pane, projectOf, root, siteUrl } from "./harness/index.mjs";
import {
  alerts,
  clickBefore,
  clipboard,
  editor,
  MATERIAL,
  press,
  project,
  replaceSource,
  selection,
  settled,
  shows,
  source,
  sourceMatches,
  start,
  startWarm,
} from "./workbench.mjs";

test("a first visit can be typed in before any WebAssembly arrives, and opens on five panes", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  const violations = [];
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && violations.push(message.text()));
  const release = {};
  for (const name of ["page", "worker"]) {
    const released = new Promise((resolve) => Object.assign(release, { [name]: resolve }));
    await page.context().route(`**/${name}_bg.wasm`, (route) => released.then(() => route.continue()));
  }
  await page.goto(await siteUrl(), { waitUntil: "commit" });
  await editor(page).focus();
  await page.keyboard.type("// one ");
  release.page();
  await page.getByRole("button", { name: "Share" }).waitFor();
  await page.keyboard.type("two ");
  await page.locator(".compile-status[aria-busy=true]").waitFor();
  release.worker();
  await settled(page);

  await shows(page, "HLSL", /struct generated_wrapper_Shimmer_/);
  await shows(page, "Diagnostics", /No problems/);
  assert.match(await source(page), /^\/\/ one two \/\/ An opal/);
  for (const name of ["Source", "Diagnostics", "HLSL", "Interpolants", "Preview"]) {
    const { x, y, width, height } = await pane(page, name).boundingBox();
    assert.ok(width > 300 && height > 120 && x + width <= 1440 && y + height <= 900, name);
  }
  assert.deepEqual(violations, []);
});

test("a material is edited, broken, mended and shared", async (t) => {
  const page = await start(t);

  await t.test("the source is coloured, and the node follows each edit", async () => {
    assert.equal(await editor(page).locator(".token-keyword").first().textContent(), "uniform");
    await clickBefore(page, "0.125");
    await page.keyboard.type("7 * ");
    await shows(page, "HLSL", /DreamShaderFn_Square\(x\) \* gain \* 7 \* 0\.125/);
  });

  await t.test("Copy gives the node's code to the byte", async () => {
    const { nodes } = await compile(project({ "M_Test.dss": await source(page) }));
    await press(pane(page, "HLSL").locator(".card", { hasText: "generated_wrapper_Glow" }), "Copy");
    assert.equal(await clipboard(page), nodes.find((node) => node.function === "Glow").code);
  });

  await t.test("the standalone shader and the GLSL are tabs", async () => {
    await page.getByRole("tab", { name: "Standalone" }).click();
    await shows(page, "HLSL", /7 \* 0\.125.*technique/s);
    await page.getByRole("tab", { name: "GLSL" }).click();
    await shows(page, "HLSL", /Fragment shader.*#version 300 es/s);
    await page.getByRole("tab", { name: "Custom nodes" }).click();
  });

  await t.test("an error is underlined after wide characters, explained, and leaves the output stale", async () => {
    await replaceSource(page, MATERIAL.replace("0.5, Gain", "/* 雾😀 */ 0.5, Missing"));
    await shows(page, "HLSL", /Stale.*7 \* 0\.125/s);
    assert.equal(await editor(page).locator(".cm-lintRange-error").textContent(), "Missing");
    await pane(page, "Diagnostics").getByText("DSH4200").click();
    await eventually(async () => assert.equal(await selection(page), "Missing"));
    await page.keyboard.insertText("Gain");
    await shows(page, "Diagnostics", /No problems/);
    assert.doesNotMatch(await pane(page, "HLSL").textContent(), /Stale/);
  });

  await t.test("Share copies the address, which opens in a fresh browser", async (t) => {
    await press(page, "Share");
    await page.getByText("Link copied").waitFor();
    assert.equal(await clipboard(page), page.url());
    const friend = await start(t, new URL(page.url()).hash);
    assert.equal(await source(friend), await source(page));
  });

  await t.test("Share offers both embeds", async () => {
    const link = new URL(page.url()).hash.slice(1);
    await press(page, "Copy embed element");
    assert.ok(
      (await clipboard(page)).includes(
        `<dreamshader-playground panes="source hlsl" link="${link}"><pre>/// How bright`,
      ),
    );
    await press(page, "Copy iframe");
    assert.ok((await clipboard(page)).includes(`src="${await siteUrl()}?embed&amp;panes=source,hlsl#${link}"`));
  });

  await t.test("a cut link says so and leaves the editor usable", async () => {
    await page.goto(`${await siteUrl()}#${linkOf(project({ "A.dss": MATERIAL })).slice(0, -20)}`);
    await alerts(page, /link/);
    await page.reload();
    await alerts(page, /link/);
    await replaceSource(page, MATERIAL.replace("0.125", "0.375"));
    await shows(page, "HLSL", /0\.375/);
  });

  await t.test("a code's explanation opens its example", async () => {
    await replaceSource(page, MATERIAL.replace("0.5, Gain", "0.5, Missing"));
    await press(page, "Explain");
    await page
      .getByRole("dialog", { name: /^DSH4200/ })
      .getByRole("link", { name: "Open this example" })
      .click();
    await eventually(async () => assert.doesNotMatch(await source(page), /M_Test/));
    await shows(page, "Diagnostics", /DSH4200/);
  });

  await t.test("a pasted effect offers its extension, and its layout follows each edit", async () => {
    await page.goto(`${await siteUrl()}#${linkOf(project({ "Pasted.dss": "// here" }))}`);
    await sourceMatches(page, /^\/\/ here$/);
    const effect = readFileSync(path.join(root, "static/examples/matrix-interpolant/Frame.fx"), "utf8");
    await replaceSource(page, `#define BUMP 0.4\n${effect.replace("= 0.4", "= BUMP")}`);
    await press(page, "Rename to Pasted.fx");
    await shows(page, "HLSL", /Preprocessed source.*bumps = 0\.4/s);
    await shows(page, "Interpolants", /TEXCOORD3/);
    await replaceSource(page, effect.replace("Frame : TEXCOORD1", "Frame : TEXCOORD4"));
    await shows(page, "Interpolants", /TEXCOORD6/);
    await press(page, "Share");
    await page.getByText("Link copied").waitFor();
    assert.equal(projectOf(page.url()).entry, "Pasted.fx");
  });

  await t.test("an example opens from the gallery", async () => {
    await press(page, "Examples");
    await page.getByRole("link", { name: /Pulse, in 1\.x/ }).click();
    await shows(page, "HLSL", /Waves::Rings/);
    assert.match(page.url(), /#example\/pulse-1x$/);
  });
});

test("hostile and huge projects", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await startWarm(t, project({ [`${markup}.dss`]: `#include "${markup}"\n` }));

  await t.test("names and messages stay text", async () => {
    await shows(page, "Diagnostics", /DSH8292.*<img src=x/);
    await editor(page).locator(".cm-lintRange-error").hover();
    await page.locator(".cm-tooltip-hover", { hasText: markup }).waitFor();
    assert.equal(await page.locator("main img, .cm-tooltip img").count(), 0);
  });

  const lines = (line) => Array.from({ length: 3000 }, (_, index) => line(index)).join("\n");
  const openText = async (text) => {
    await page.goto(`${await siteUrl()}#${linkOf(project({ "Big.dss": text }))}`);
    await settled(page);
  };

  await t.test("thousands of diagnostics are drawn a page at a time", async () => {
    await openText(`export void M(inout material m) {\n${lines((n) => `float a${n} = b${n};`)}\n}`);
    await page.getByRole("button", { name: /^Show 50 more diagnostics/ }).click();
    await eventually(async () => assert.equal(await page.locator(".diagnostic").count(), 100));
  });

  await t.test("and so are thousands of nodes", async () => {
    await openText(lines((n) => `/// @custom\nfloat F${n}(float x) { return x; }`));
    await page.getByRole("button", { name: /^Show 12 more nodes/ }).waitFor();
    assert.ok((await page.locator("main *").count()) < 5000);
  });
});
