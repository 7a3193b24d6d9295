// A project of real size on a small screen: the tree, the tabs, stacked panes, the graph and the registers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane, screenshot } from "./harness/index.mjs";
import { choose, editor, PHONE, press, project, settled, sourceMatches, start, startWarm } from "./workbench.mjs";

const LAPTOP = { viewport: { width: 1280, height: 720 } };

const header = (number) => `Toon_Stylised_Surface_Helpers_${String(number).padStart(2, "0")}.dsh`;
const ENTRY = `uniform float Gain = 2.0;
export void M_Character(inout material m)
{
    float x = Gain;
${"    x = abs(sin(x) * Gain);\n".repeat(6)}    m.BaseColor = UE.VertexNormalWS() * x + UE.WorldPosition();
}
`;
const FILES = Object.fromEntries([
  ...Array.from({ length: 34 }, (_, n) => [`DShader/Library/Shading/${header(n)}`, `// Header ${n}.\n`]),
  ["DShader/Materials/M_Character.dss", ENTRY],
]);
const LARGE = project(FILES, { entry: "DShader/Materials/M_Character.dss" });

const tree = (page) => page.getByRole("navigation", { name: "Files" });
const tabs = (page) => page.getByRole("list", { name: "Open files" });
const width = async (locator) => (await locator.boundingBox()).width;

/** Waits until the list's current item has this name and lies wholly in view. */
function showsCurrent(list, name) {
  return eventually(async () => {
    const current = list.locator("[aria-current]");
    assert.ok((await current.textContent()).startsWith(name));
    const [item, view] = [await current.boundingBox(), await list.boundingBox()];
    assert.ok(item.x >= view.x - 1 && item.x + item.width <= view.x + view.width + 1, `${name} is off to a side`);
    assert.ok(item.y >= view.y - 1 && item.y + item.height <= view.y + view.height + 1, `${name} is above or below`);
  });
}

/** The texts that do not fit their elements. */
function cutTexts(locator) {
  return locator.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
}

test("35 files at 1280 pixels", async (t) => {
  const page = await start(t, LARGE, LAPTOP);

  await t.test("names are whole, the edited file is named, and the editor has 50 columns", async () => {
    assert.equal(await tree(page).getByRole("button").count(), 35);
    assert.deepEqual(await cutTexts(tree(page).locator(".label")), []);
    await showsCurrent(tree(page), "M_Character.dss");
    await page.getByText("DShader/Materials/M_Character.dss", { exact: true }).waitFor();
    const columns = await editor(page).evaluate((content) => {
      const range = new Range();
      range.selectNodeContents(content.firstElementChild);
      const column = range.getBoundingClientRect().width / range.toString().length;
      return (content.parentElement.clientWidth - content.offsetLeft) / column;
    });
    assert.ok(columns >= 50, `${columns} columns`);
  });

  await t.test("the current tab and row stay in view, even in a folded folder", async () => {
    for (const number of [0, 9, 17, 25, 33]) {
      await press(tree(page), header(number));
      await showsCurrent(tabs(page), header(number));
    }
    await tree(page).getByText("Library/Shading").click();
    await press(tabs(page), header(0));
    await showsCurrent(tree(page), header(0));
    await screenshot(page, "many-files");
  });

  await t.test("the tree resizes by pointer and by key, and a reload keeps that", async () => {
    const divider = page.getByRole("separator", { name: "Resize the files and the editor" });
    const [before, { x, y }] = [await width(tree(page)), await divider.boundingBox()];
    await page.mouse.move(x + 1, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 101, y + 100);
    await page.mouse.up();
    await eventually(async () => assert.ok(Math.abs((await width(tree(page))) - before - 100) < 8));
    await divider.press("ArrowLeft");
    await eventually(async () => assert.ok(Math.abs((await width(tree(page))) - before - 80) < 8));
    const resized = await width(tree(page));
    await page.reload();
    await settled(page);
    assert.equal(await width(tree(page)), resized);
  });

  await t.test("the graph opens readable at its result, and no register name is cut beside it", async () => {
    await press(page, "Graph");
    const result = page.getByRole("button", { name: /^Material/ });
    const isInView = async (node) => {
      const [box, view] = [await node.boundingBox(), await pane(page, "Graph").boundingBox()];
      assert.ok(box.x >= view.x && box.x + box.width <= view.x + view.width);
    };
    await eventually(() => isInView(result));
    const textSize = await result.evaluate(
      (node) => parseFloat(getComputedStyle(node).fontSize) * node.getScreenCTM().a,
    );
    assert.ok(textSize >= 10, `${textSize} pixels`);
    assert.deepEqual(await cutTexts(page.locator(".registers :is(th, small:not(.unseen))")), []);
    const heights = await page.locator(".registers .cell").evaluateAll((all) => all.map((it) => it.offsetHeight));
    assert.ok(Math.max(...heights) <= 36, "a cell's text has wrapped");
    await screenshot(page, "graph-beside-registers");

    await page.getByRole("button", { name: "Hide Graph" }).focus();
    const focused = page.locator(".graph-node:focus");
    for (let tabs = 0; tabs < 4 && (await focused.count()) === 0; tabs++) await page.keyboard.press("Tab");
    await eventually(() => isInView(focused));
    await press(page, "Fit");
    await eventually(() => Promise.all([isInView(result), isInView(page.locator(".graph-node").first())]));
  });

  await t.test("the output panes stack as tabs, each with the whole column, and a reload keeps that", async () => {
    const regions = () => page.getByRole("region").evaluateAll((all) => all.map((it) => it.ariaLabel));
    assert.deepEqual(await regions(), ["Source", "Diagnostics", "HLSL", "Interpolants", "Graph"]);
    await press(page, "Stack the output panes as tabs");
    await page.getByRole("tab", { name: "Graph" }).click();
    await eventually(async () => assert.deepEqual(await regions(), ["Source", "Diagnostics", "Graph"]));
    const { width, height } = await pane(page, "Graph").boundingBox();
    assert.ok(width > 540 && height > 600, `${width} × ${height}`);
    await screenshot(page, "stacked");

    await press(page, "Hide Graph");
    await eventually(async () => assert.deepEqual(await regions(), ["Source", "Diagnostics", "HLSL"]));
    await page.reload();
    await page.getByRole("tab", { name: "Interpolants" }).waitFor();
    await press(page, "Stack the output panes as tabs");
    await eventually(async () => assert.deepEqual((await regions()).slice(2, 4), ["HLSL", "Interpolants"]));
  });
});

test("on a phone the tree closes after a choice", async (t) => {
  const page = await start(t, LARGE, PHONE);
  await page.getByRole("button", { name: "Show files" }).tap();
  await showsCurrent(tree(page), "M_Character.dss");
  await screenshot(page, "phone-tree");
  await tree(page)
    .getByRole("button", { name: header(30) })
    .tap();
  await sourceMatches(page, /Header 30/);
  assert.equal(await tree(page).count(), 0);
  await showsCurrent(tabs(page), header(30));
});

test("a file that is not text is listed in the tree, and can be deleted and brought back", async (t) => {
  const page = await startWarm(t, project({ "M.dss": ENTRY }));
  await editor(page).press("Enter");
  const picking = page.waitForEvent("filechooser");
  await choose(page, "Project", "Open files or a zip…");
  await (await picking).setFiles({
    name: "Rock.png",
    mimeType: "image/png",
    buffer: await page.locator(".brand").screenshot(),
  });
  await press(page, "Show files");
  const row = tree(page).getByTitle(/^Rock\.png, \d+ KiB\. It is not text/);
  await row.getByText("Rock.png").click();
  assert.deepEqual(await tabs(page).locator(".label").allTextContents(), ["M.dss"]);
  await screenshot(page, "tree-with-image");

  await press(row, "Delete Rock.png");
  await row.waitFor({ state: "detached" });
  await press(page, "Undo");
  await row.waitFor();
});

for (const locale of ["en-US", "zh-CN"]) {
  test(`the toolbar's buttons keep to one row at any width, in ${locale}`, async (t) => {
    const page = await start(t, project({ "M.dss": "oops" }), { locale });
    for (const width of [1440, 1401, 1280, 1261, 1061, 941, 861, 561, 501, 441, 390, 360]) {
      await page.setViewportSize({ width, height: 720 });
      await page.locator(width > 860 ? ".pane-toggles" : ".pane-tabs").waitFor();
      const { y } = await page.locator(".toolbar > .primary").boundingBox();
      assert.ok(y < 20, `Share has wrapped at ${width} pixels`);
    }
  });
}
