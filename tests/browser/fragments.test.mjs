// Parts of a source, in an embed and pasted into the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, pane, projectOf, screenshot, serveFolder, single, siteUrl } from "./harness/index.mjs";
import { outsideFolder, writeFiles } from "./harness/outside.mjs";
import { startWarm } from "./workbench.mjs";

const folder = outsideFolder();

async function openDocs(t, name, body) {
  const script = `<script type="module" src="${await siteUrl()}embed.js"></script>`;
  writeFiles(folder, { [name]: `<!doctype html><meta charset="utf-8"><title>Docs</title>${script}<body>${body}` });
  const page = await newPage(t);
  await page.goto((await serveFolder(folder)) + name);
  return page;
}

const drawn = (scope) => pane(scope, "Preview").locator("[data-state=drawn]").waitFor();

test("an embed runs a fragment with the page's hidden lines and files, and opens whole", async (t) => {
  const page = await openDocs(
    t,
    "hidden.html",
    `<pre hidden data-dreamshader-hidden="Ring.dsh">float Ring(float d) { return frac(d * 8); }</pre>
     <pre hidden data-dreamshader-hidden="before">#include "Ring.dsh"</pre>
     <dreamshader-playground panes="source preview">
       <pre>float d = length(uv - 0.5);\nRing(d) * Tint</pre>
       <pre hidden data-dreamshader-hidden="before">float Unseen = 1;</pre>
     </dreamshader-playground>`,
  );
  const frame = page.frameLocator("iframe");
  await drawn(frame);
  await screenshot(page, "fragment-embed");
  assert.doesNotMatch(await pane(frame, "Source").innerText(), /Unseen|export|Ring\.dsh/);
  const whole = projectOf(await frame.getByRole("link", { name: /Open in playground/ }).getAttribute("href"));
  assert.deepEqual(
    whole.files.map((file) => file.path),
    ["Example.dss", "Ring.dsh"],
  );
  assert.match(whole.files[0].text, /uniform float3 Tint.*export void.*Unseen.*Ring\(d\) \* Tint/s);
  assert.equal(whole.view?.fragment, undefined);
});

test("a fragment that is pasted into an empty page runs, and can be opened whole", async (t) => {
  const page = await startWarm(t, single("Example.dss", ""));
  const editor = pane(page, "Source").getByRole("textbox");
  await editor.click();
  await page.keyboard.insertText("Graph = { Color = Tint * Gain; }");
  await drawn(page);
  await screenshot(page, "fragment-pasted");
  await page.getByRole("button", { name: "Open the whole source" }).click();
  await editor.filter({ hasText: 'Shader(Name="M_Example")' }).waitFor();
  await drawn(page);
});

test("a block finds the header that another block of the page names in its first comment", async (t) => {
  const header = (level) =>
    `<pre>// DShader/Lib/Level.dsh\n#include "Unit"\nstatic const float Level = ${level};</pre>`;
  const page = await openDocs(
    t,
    "headers.html",
    `${header("0.1 * Unit")}${header("0.2 * Unit")}
     <dreamshader-playground panes="source preview"><pre>#include "Lib/Level.dsh"
       export void M(inout material m) { m.EmissiveColor = Level; }</pre></dreamshader-playground>
     ${header("0.3 * Unit")}<pre>// Unit.dsh\nstatic const float Unit = 1;</pre><pre>// Other.dsh\n</pre>`,
  );
  const frame = page.frameLocator("iframe");
  await drawn(frame);
  const whole = projectOf(await frame.getByRole("link", { name: /Open in playground/ }).getAttribute("href"));
  assert.deepEqual(
    whole.files.map((file) => file.path),
    ["Example.dss", "Lib/Level.dsh", "Unit.dsh"],
  );
  assert.match(whole.files[1].text, /0\.2 \* Unit/);
});
