// <dreamshader-playground> on a docs site that has another origin than the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  eventually,
  linkOf,
  newPage,
  pane,
  projectOf,
  screenshot,
  serveFolder,
  single,
  siteUrl,
} from "./harness/index.mjs";
import { outsideFolder, writeFiles } from "./harness/outside.mjs";

const folder = outsideFolder();
let pages = 0;

const source = (name) => `/// @custom\nfloat ${name}(float x) { return x < 1.0 ? x : 1.0; }\n`;
const pre = (text, attributes = "") => `<pre ${attributes}>${text.replaceAll("<", "&lt;")}</pre>`;
const embed = (attributes, content) => `<dreamshader-playground ${attributes}>${content}</dreamshader-playground>`;

async function openDocs(t, body, { head = "", ...options } = {}) {
  const script = `<script type="module" src="${await siteUrl()}embed.js"></script>`;
  const name = `docs${pages++}.html`;
  writeFiles(folder, {
    [name]: `<!doctype html><meta charset="utf-8"><title>Docs</title>${head}${script}<body>${body}`,
  });
  const page = await newPage(t, { serviceWorkers: "block", ...options });
  await page.goto((await serveFolder(folder)) + name);
  return page;
}

const element = (page, index = 0) => page.locator("dreamshader-playground").nth(index);
const frame = (page, index = 0) => element(page, index).frameLocator("iframe");
const editor = (page, index = 0) => pane(frame(page, index), "Source").getByRole("textbox");
const shows = (locator, text) => locator.filter({ hasText: text }).waitFor();
const frameProject = async (page, index = 0) =>
  projectOf(await element(page, index).locator("iframe").getAttribute("src"));
const scrollTo = (page, index) => element(page, index).evaluate((it) => it.scrollIntoView({ block: "center" }));

test("of 30 embeds few run, and an edit outlasts scrolling and opens in full", async (t) => {
  const material = (index) =>
    `export void M_Step${index}(inout material m) {\n    m.EmissiveColor = float3(1.0, 0.5, ${index / 30});\n}\n`;
  const sections = Array.from(
    { length: 30 },
    (_, index) =>
      `<h2>Step ${index}</h2>${embed(`file="M_Step${index}.dss" panes="source preview" mesh="quad"`, pre(material(index)))}`,
  );
  const page = await openDocs(t, sections.join(""));
  const host = () =>
    page.evaluate(() => [location.href, history.length, document.body.innerHTML, document.body.scrollHeight]);
  await shows(editor(page), "M_Step0");
  const hostBefore = await host();
  assert.ok((await page.locator("iframe").count()) <= 3);
  assert.equal(await pane(frame(page), "Graph").count(), 0);
  await pane(frame(page), "Preview").locator("[data-state=drawn]").waitFor();
  await screenshot(page, "embeds");

  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("// 雾 by the reader");
  for (const index of [15, 29]) {
    await scrollTo(page, index);
    await shows(editor(page, index), `M_Step${index}`);
    await pane(frame(page, index), "Preview").locator("[data-state=drawn]").waitFor();
    await eventually(async () => assert.ok((await page.locator("iframe").count()) <= 5));
  }
  assert.equal(await element(page).locator("iframe").count(), 0);

  await scrollTo(page, 0);
  await shows(editor(page), "// 雾 by the reader");
  assert.deepEqual(await host(), hostBefore);
  const stored = () => [localStorage.length, sessionStorage.length];
  assert.deepEqual(await editor(page).evaluate(stored), [0, 0]);
  assert.deepEqual(await editor(page).evaluate(() => indexedDB.databases()), []);

  const opening = page.context().waitForEvent("page");
  await frame(page).getByRole("link", { name: "Open in playground" }).click();
  const full = await opening;
  await shows(pane(full, "Source"), "// 雾 by the reader");
  await pane(full, "Interpolants").waitFor();
  await full.close();

  await frame(page).getByRole("button", { name: "Reset", exact: true }).click();
  await eventually(async () => assert.doesNotMatch(await editor(page).innerText(), /reader/));
  await shows(editor(page), "M_Step0");
});

test("the author chooses files, defines, height, read-only and marked lines", async (t) => {
  const entry = '#include "Glow.dsh"\nexport float Bright(float x) { return Glow(x); }\n';
  const attributes =
    'file="Bright.dss" panes="Source HLSL" height="300" readonly highlight="2" defines="A=b=c FAST" mesh="quad" time="0"';
  const page = await openDocs(t, embed(attributes, pre(source("Glow"), 'data-file="Glow.dsh"') + pre(entry)));
  await shows(pane(frame(page), "HLSL"), "return x < 1.0");
  assert.deepEqual(await frameProject(page), {
    files: [
      { path: "Glow.dsh", text: source("Glow") },
      { path: "Bright.dss", text: entry },
    ],
    entry: "Bright.dss",
    defines: { A: "b=c", FAST: "1" },
    view: { mesh: "quad", time: 0, fragment: { before: "", after: "", files: [] } },
  });
  assert.equal((await element(page).boundingBox()).height, 300);
  const backgrounds = await editor(page)
    .locator(".cm-line")
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).backgroundColor));
  assert.notEqual(backgrounds[1], backgrounds[2]);
  await editor(page).click();
  await page.keyboard.type("typed");
  assert.doesNotMatch(await editor(page).innerText(), /typed/);
});

test("an embed follows the host's theme, unless it has its own, and takes none of its styles", async (t) => {
  const head =
    "<style>.dark main{color:oklch(0.95 0.01 250);background:#111} div,iframe{display:none!important}</style>";
  const body = ["", 'theme="dark"'].map((theme) => embed(`${theme} panes="source"`, pre(source("Glow")))).join("");
  const page = await openDocs(t, `<main>${body}</main>`, { head, colorScheme: "dark" });
  const theme = (index, name) => frame(page, index).locator(`html[data-theme=${name}]`).waitFor({ state: "attached" });
  await shows(editor(page), "Glow");
  await Promise.all([theme(0, "light"), theme(1, "dark")]);
  for (const name of ["dark", "light"]) {
    await page.evaluate(() => document.documentElement.classList.toggle("dark"));
    await Promise.all([theme(0, name), theme(1, "dark")]);
  }
  assert.deepEqual(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
    [1, 0],
  );
});

test("an embed works under a host's strict Content-Security-Policy, and follows a change of its source", async (t) => {
  const { origin } = new URL(await siteUrl());
  const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${origin}; frame-src ${origin}">`;
  const page = await openDocs(t, embed('panes="source"', pre(source("First"))), { head });
  await shows(editor(page), "First");
  assert.equal((await element(page).boundingBox()).height, 420);
  await page.locator("pre").evaluate((block, text) => block.replaceChildren(text), source("Second"));
  await shows(editor(page), "Second");
});

test("an edit is accepted only from the embed's own frame", async (t) => {
  const embeds = ["Mine", "Other"].map((name) => embed('panes="source"', pre(source(name))));
  const page = await openDocs(t, embeds.join(""));
  await Promise.all([shows(editor(page), "Mine"), shows(editor(page, 1), "Other")]);
  const message = { dreamshader: 1, type: "edit", link: linkOf(single("A.dss", source("Foreign"))) };
  const received = page.evaluate(
    () => new Promise((resolve) => addEventListener("message", ({ data }) => data === "last" && resolve())),
  );
  await page.evaluate((data) => postMessage(data, "*"), message);
  await editor(page, 1).evaluate((_, data) => [data, "last"].map((each) => parent.postMessage(each, "*")), message);
  await received;
  // Moving an element restarts its frame.
  await page.evaluate(() => document.body.append(...document.querySelectorAll("dreamshader-playground")));
  await Promise.all([shows(editor(page), "Mine"), shows(editor(page, 1), "Foreign")]);
});

test("one call upgrades the blocks of common highlighters, once, and leaves those that cannot run", async (t) => {
  const lines = ["/// @custom", "float Half(float x) { return x / 2; }"];
  const code = `${lines.join("\n")}\n`;
  const numbered = (line, at) =>
    `<tr><td class="hljs-ln-line hljs-ln-numbers"><div class="hljs-ln-n" data-line-number="${at + 1}"></div></td><td class="hljs-ln-line hljs-ln-code">${line}</td></tr>`;
  const legacy = ['Shader(Name="M")', "{ Outputs = { vec3 c; Base.EmissiveColor = c; } Graph = { c = 1; } }"];
  const blocks = [
    `<pre><code><span class="line">${legacy.join('</span>\n<span class="line">')}</span></code><button>Copy</button></pre>`,
    `<pre><code><span>${lines.join("<br></span><span>")}<br></span></code></pre>`,
    `<pre><code><div><span class="ln">1</span>${lines.join("</div><div>")}</div></code></pre>`,
    `<pre><code><table class="hljs-ln"><tbody>${lines.map(numbered).join("")}</tbody></table></code></pre>`,
    `<pre><code><table class="rouge-table"><tr><td class="rouge-gutter gl"><pre class="lineno">1\n2\n</pre></td>\n<td class="rouge-code"><pre>${code}</pre></td></tr></table></code></pre>`,
    `<table><tr><td class="linenos"><pre>1\n2</pre></td><td class="code"><pre><code>${code}</code></pre></td></tr></table>`,
    '<pre id="c"><code>#include &lt;stdio.h>\nint main() { puts("Hello"); }</code></pre>',
  ];
  const body = blocks.map((block) => `<div class="language-c">${block}</div>`).join("");
  const page = await openDocs(t, `${body}<pre>npm start</pre>`, { viewport: { width: 900, height: 1400 } });
  const plainC = () => page.locator(".language-c").last().innerHTML();
  const before = await plainC();
  const upgrade = async (script) =>
    (await import(script)).upgrade(".language-c, .language-c pre", { panes: "source", height: 150, readonly: false })
      .length;
  assert.equal(await page.evaluate(upgrade, `${await siteUrl()}embed.js`), 7);
  assert.equal(await page.locator("#c").isVisible(), true);
  const files = await Promise.all([0, 1, 2, 3, 4, 5].map(async (index) => (await frameProject(page, index)).files));
  assert.deepEqual(files, [
    [{ path: "Example.dsm", text: legacy.join("\n") }],
    ...Array(5).fill([{ path: "Example.dss", text: code }]),
  ]);
  assert.equal(await element(page).getAttribute("readonly"), null);

  await shows(editor(page, 5), "Half");
  await page.locator(".linenos").waitFor({ state: "hidden" });
  await eventually(async () => assert.equal(await plainC(), before));
  assert.equal(await page.evaluate(upgrade, `${await siteUrl()}embed.js`), 0);
});

test("an embed has room in a flex row and a table cell, also for a message, and a broken link shows its code", async (t) => {
  const faulty = embed('panes="source diagnostics" height="360"', pre("export float F() { return Glwo; }"));
  const cut = linkOf(single("Glow.dss", source("Linked"))).slice(0, -6);
  const body = `<div style="display:flex"><p>Beside</p>${faulty}</div>
<table><tr><td>Beside</td><td>${embed(`link="${cut}" panes="source"`, pre("// The fallback"))}</td></tr></table>`;
  const page = await openDocs(t, body);
  const message = pane(frame(page), "Diagnostics").locator(".pane-body");
  await shows(message, "Glwo");
  await screenshot(page, "embed-in-a-row");
  assert.ok((await element(page).boundingBox()).width >= 700);
  assert.ok(await message.evaluate((body) => body.scrollHeight <= body.clientHeight));

  await eventually(async () => {
    assert.equal(await element(page, 1).locator("iframe").count(), 0);
    assert.equal(await page.getByText("// The fallback").isVisible(), true);
  });
  await element(page, 1).evaluate(
    (it, link) => it.setAttribute("link", link),
    linkOf(single("A.dss", source("Mended"))),
  );
  await shows(editor(page, 1), "Mended");
  assert.ok((await element(page, 1).boundingBox()).width >= 700);
});

test("a link attribute and a plain iframe show a project, and without scripts the source shows", async (t) => {
  const link = linkOf(single("Glow.dss", source("Linked")));
  const plain = `<iframe id="plain" width="900" height="300" src="${await siteUrl()}?embed&panes=hlsl#${link}"></iframe>`;
  const body = embed(`link="${link}" panes="source"`, pre("// The fallback"));
  const page = await openDocs(t, body + plain);
  await shows(editor(page), "Linked");
  await shows(pane(page.frameLocator("#plain"), "HLSL"), "return x < 1.0");
  assert.equal(await page.getByText("// The fallback").isVisible(), false);

  const scriptless = await openDocs(t, body, { javaScriptEnabled: false });
  assert.equal(await scriptless.getByText("// The fallback").isVisible(), true);
});
