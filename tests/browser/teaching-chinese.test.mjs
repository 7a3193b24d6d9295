// The opening example, the gallery, the lessons and the embed in Chinese.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { scratchDisk } from "./disk.mjs";
import { eventually, newPage, screenshot, serveFolder, siteUrl } from "./harness/index.mjs";
import { press, project, start } from "./workbench.mjs";

const CHINESE = { locale: "zh-CN" };

test("the opening example and the gallery are in Chinese", async (t) => {
  const page = await start(t, "", CHINESE);
  assert.equal(await page.locator(".cm-line").first().innerText(), "// 一块欧泊。随便改改看：边输入边编译。");
  await page.getByRole("button", { name: "示例", exact: true }).click();
  await page.getByRole("link", { name: /^水面/ }).waitFor();
  assert.deepEqual(await page.locator(".category").allInnerTexts(), ["材质", "一例一规则", "效果文件与插值量"]);
  await screenshot(page, "gallery-zh");
  await page.getByRole("link", { name: /^水面/ }).click();
  await page.locator(".cm-line", { hasText: "@group 波浪" }).first().waitFor();
});

test("each dialog has a Chinese title and button", async (t) => {
  const page = await start(t, project({ "A.dss": "" }), CHINESE);
  for (const [buttons, title] of [
    [["示例"], "示例"],
    [["项目", "最近的草稿…"], "最近的草稿"],
    [["项目", "宏定义…"], "宏定义"],
    [["新建文件"], "新建文件"],
    [["文件操作", "重命名…"], "重命名文件"],
  ]) {
    for (const name of buttons) await press(page, name);
    await press(page.getByRole("dialog", { name: title, exact: true }), "关闭");
  }
});

test("a lesson that is solved in Chinese is done in English too", async (t) => {
  const page = await start(t, "#lesson/parameters", CHINESE);
  const lesson = page.locator(".lesson-text");
  await lesson.getByText("第 3 课，共 18 课 · 已完成 0 课").waitFor();
  assert.equal(await page.locator(".cm-line").first().innerText(), "/// 油漆的颜色。");
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText("/// @slider 0 1 \nuniform float Wear = 0.3;\n");
  await page.keyboard.insertText("export void M(inout material m) { m.Roughness = Wear; }");
  await lesson.getByRole("heading", { name: "已完成" }).waitFor();
  await lesson.getByText("提示", { exact: true }).click();
  await screenshot(page, "lesson-zh");

  await page.goto(`${await siteUrl()}?lang=en#lesson/uvs`);
  await lesson.getByText("Lesson 4 of 18 · 1 done").waitFor();
});

test("an embed takes the nearest language that it speaks, else the browser's", async (t) => {
  const file = scratchDisk(t)(
    "index.html",
    `<!doctype html><html lang="en"><script type="module" src="${await siteUrl()}embed.js"></script>
    <div lang="zh-Hans"><dreamshader-playground file="A.dss" panes="source"><pre>// a</pre></dreamshader-playground>`,
  );
  const page = await newPage(t, CHINESE);
  await page.goto(await serveFolder(path.dirname(file)));
  const frame = page.frameLocator("iframe");
  const speaks = (language, title) =>
    eventually(async () => {
      assert.equal(await page.locator("iframe").getAttribute("title"), title);
      const link = await frame.locator("a[target=_blank]").getAttribute("href");
      assert.equal(new URL(link).search, `?lang=${language}`);
      assert.equal(await frame.locator("html").getAttribute("lang"), language);
    });
  const declare = (selector, tag) =>
    page
      .locator(selector)
      .first()
      .evaluate((it, lang) => it.setAttribute("lang", lang), tag);

  await speaks("zh-CN", "DreamShader 演练场：A.dss");
  await declare("div", "en-GB");
  await speaks("en", "DreamShader playground: A.dss");
  await declare("dreamshader-playground", "fr");
  await speaks("zh-CN", "DreamShader 演练场：A.dss");
});
