// Which language the page speaks, and a whole visit in Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, newPage, pane, projectOf, screenshot, siteUrl } from "./harness/index.mjs";
import { clipboard, PHONE, press, project, settled, start, startWarm } from "./workbench.mjs";

const CHINESE = { locale: "zh-CN" };

/** Names that stay as they are in Chinese text. */
const NAMES = /Unreal Engine|MonoGame|DreamShader|ShadowDusk/g;

/** Runs of English words in the page's text and labels. Code is left out, as is what stands in backticks. */
async function englishProse(page) {
  const texts = await page.evaluate(() => {
    const found = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      if (parent.checkVisibility() && !parent.closest("code, pre, .cm-content, textarea")) {
        found.push(walker.currentNode.data);
      }
    }
    for (const name of ["aria-label", "title", "placeholder", "alt"]) {
      for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
    }
    return found;
  });
  return texts.filter((text) => /\b[A-Za-z]+,? [a-z]{2,}\b/.test(text.replace(/`[^`]*`/g, "").replace(NAMES, "")));
}

async function replace(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settled(page);
}

const spoken = (page) => page.locator("html").getAttribute("lang");

test("the search for English prose finds the English page's", async (t) => {
  const page = await startWarm(t);
  assert.ok((await englishProse(page)).includes("No problems"));
});

test("a visit in Chinese edits, reads a diagnostic, solves a lesson and shares with no English prose", async (t) => {
  const page = await start(t, "", CHINESE);
  const allChinese = async (name) => {
    await screenshot(page, `zh-${name}`);
    assert.deepEqual(await englishProse(page), [], name);
  };
  await pane(page, "预览").locator("[data-state=drawn]").waitFor();
  await allChinese("opening");

  await replace(page, "uniform float Gain = 1; export void M(inout material m) { m.Roughness = Gian; }");
  const diagnostics = pane(page, "诊断");
  await diagnostics.getByText("查看说明").click();
  await page.getByRole("dialog").getByText("修复方法").waitFor();
  await allChinese("diagnostic");
  await page.keyboard.press("Escape");
  await diagnostics.getByRole("button", { name: /^[^\w]+Gain$/ }).click();
  await diagnostics.getByText("没有问题").waitFor();

  await press(page, "分享");
  await page.getByText("链接已复制").waitFor();
  await allChinese("share");
  assert.match(projectOf(await clipboard(page)).files[0].text, /m\.Roughness = Gain;/);
  await page.keyboard.press("Escape");

  await press(page, "示例");
  await page.getByRole("link", { name: /^水面/ }).waitFor();
  await allChinese("gallery");

  await page.goto(`${await siteUrl()}#lesson/parameters`);
  const lesson = page.locator(".lesson-text");
  await lesson.getByText(/^第 3 课/).waitFor();
  await replace(
    page,
    "/// @slider 0 1 \nuniform float Wear = 0.3;\nexport void M(inout material m) { m.Roughness = Wear; }",
  );
  await lesson.getByRole("heading", { name: "已完成" }).waitFor();
  await allChinese("lesson");
});

test("an effect's findings and registers are in Chinese on a phone", async (t) => {
  const effect = `float4 VS(float4 p : POSITION0, out float2 uv : TEXCOORD0) : POSITION0 { uv = p.xy; return p; }
float4 PS(float3 n : TEXCOORD1) : COLOR0 { return float4(n, 1); }
technique T { pass P { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }`;
  const page = await start(t, project({ "A.fx": effect }, { view: {} }), { ...CHINESE, ...PHONE });
  for (const name of [/^诊断/, /^插值量/, /^预览/]) {
    await page.getByRole("tab", { name }).click();
    await pane(page, name).waitFor();
    assert.deepEqual(await englishProse(page), [], String(name));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }
});

for (const [locale, query, language] of [
  ["en-GB", "", "en"],
  ["fr-FR", "", "en"],
  ["zh-TW", "", "zh-CN"],
  ["en-US", "?lang=zh-CN", "zh-CN"],
  ["zh-CN", "?lang=en", "en"],
]) {
  test(`a ${locale} browser at "${query}" gets ${language}, and downloads no other language`, async (t) => {
    const page = await newPage(t, { locale, serviceWorkers: "block" });
    const requested = [];
    page.context().on("request", (request) => requested.push(new URL(request.url()).pathname));
    await page.goto((await siteUrl()) + query);
    await settled(page);
    assert.equal(await spoken(page), language);
    const tags = requested.flatMap((path) => path.match(/(?<=[/.])(?:en|zh-CN)(?=[/.])/) ?? []);
    assert.deepEqual([...new Set(tags)], [language]);
  });
}

test("the language button keeps what was just typed, and its choice outlasts the address's", async (t) => {
  const page = await start(t, "?lang=en");
  const text = "export void M(inout material m) { m.Roughness = Missing; }";
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text.slice(0, -10));
  await page.keyboard.type(text.slice(-10));
  await press(page, "中文");
  await pane(page, "诊断").getByText("DSH4200").waitFor();
  assert.equal(await page.locator(".cm-content").innerText(), text);

  await page.goto(await siteUrl());
  await eventually(async () => assert.equal(await spoken(page), "zh-CN"));
  await press(page, "English");
  await pane(page, "Diagnostics").getByText("DSH4200").waitFor();
});
