// What the editor does between one key and the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane } from "./harness/index.mjs";
import {
  choose,
  clickBefore,
  editor,
  MATERIAL,
  pointAt,
  replaceSource,
  selection,
  source,
  startWarm,
} from "./workbench.mjs";

/** Longer than the pause in which a new list of completions ignores keys. */
const LIST_DELAY_MS = 200;

test("typing", async (t) => {
  const page = await startWarm(t);
  const labels = () => page.locator(".cm-completionLabel").allTextContents();
  const typeUntilOffered = async (text, label) => {
    await page.keyboard.type(text);
    await eventually(async () => assert.equal((await labels())[0], label));
    await page.waitForTimeout(LIST_DELAY_MS);
  };
  const hasFocus = () => editor(page).evaluate((content) => content === document.activeElement);
  /** Puts the cursor where `|` stands in the last line. */
  const begin = async (marked) => {
    await replaceSource(page, marked.replace("|", ""));
    for (const _ of marked.split("|")[1]) await page.keyboard.press("ArrowLeft");
  };

  await t.test("the signature shows at the bracket, and follows each argument of nested calls", async () => {
    await begin("export void M(inout material m) { m.Opacity = |; }");
    const steps = [
      ["lerp(", "lerp(A, B, Alpha)", "A"],
      ["0,", "lerp(A, B, Alpha)", "B"],
      [" clamp(", "clamp(Input, Min, Max)", "Input"],
      ["float2(1, 2).x,", "clamp(Input, Min, Max)", "Min"],
      [" pow(2,", "pow(Base, Exponent)", "Exponent"],
      [" 3)", "clamp(Input, Min, Max)", "Min"],
      [", 1)", "lerp(A, B, Alpha)", "B"],
      [",", "lerp(A, B, Alpha)", "Alpha"],
    ];
    for (const [keys, ...wanted] of steps) {
      await page.keyboard.type(keys);
      const shown = () => page.locator(".signature .tip-code, .signature strong").allTextContents();
      await eventually(async () => assert.deepEqual(await shown(), wanted));
    }
    await page.keyboard.type(" 1)");
    await page.locator(".signature").waitFor({ state: "detached" });
  });

  await t.test("Enter after a whole word makes a new line", async () => {
    const cases = [
      ["|", "/// @custom", "custom"],
      ["#if 1\n|", "#endif", "endif"],
      ["void F() {\nif (1) { } |}", "else", "else"],
      ["/// @custom\nvoid F() {\nif (1) { } |}", "else", "else"],
      ["void F(float uv, float uv2) {\nfloat a = |}", "uv", "uv"],
    ];
    for (const [marked, keys, word] of cases) {
      await begin(marked);
      await typeUntilOffered(keys, word);
      await page.keyboard.press("Enter");
      assert.equal(await source(page), marked.replace("|", `${keys}\n`).replace(/\n *$/, "\n"));
    }
  });

  await t.test("Enter still takes a longer word that the arrow keys pick", async () => {
    await begin("void F(float uv, float uv2) { float a = |}");
    await typeUntilOffered("uv", "uv");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    assert.match(await source(page), /a = uv2}$/);
  });

  await t.test("a closing quote opens no list", async () => {
    await begin("import |");
    await page.keyboard.type('"A"');
    await page.waitForTimeout(5 * LIST_DELAY_MS);
    await page.keyboard.press("Enter");
    assert.equal(await source(page), 'import "A"\n');
  });

  await t.test("exp at file level completes to export", async () => {
    await begin("uniform float A = 1;\n|");
    await typeUntilOffered("exp", "export");
    await page.keyboard.press("Enter");
    assert.equal(await source(page), "uniform float A = 1;\nexport");
  });

  await t.test("a diagnostic's tooltip leads to the other place that it speaks of", async () => {
    await replaceSource(page, "uniform float Twice;\nuniform float2 Twice = 2;");
    await page.locator(".cm-lintRange-error").waitFor();
    await page.mouse.move(...(await pointAt(page, "wice = 2")));
    await page.locator(".tip-label", { hasText: "M_Test.dss:1" }).click();
    await eventually(async () => assert.equal(await selection(page), "Twice"));
    await page.keyboard.type("Once");
    assert.equal(await source(page), "uniform float Once;\nuniform float2 Twice = 2;");
  });

  await t.test("typing goes on behind a fix", async () => {
    await replaceSource(page, MATERIAL.replace("0.5, Gain", "0.5, gain"));
    await clickBefore(page, "How bright");
    await pane(page, "Diagnostics").getByRole("button", { name: /Gain$/ }).last().click();
    await eventually(async () => assert.ok(await hasFocus()));
    await page.keyboard.type(" * 2");
    assert.equal(await source(page), MATERIAL.replace("0.5, Gain", "0.5, Gain * 2"));
  });

  await t.test("typing goes into a new material", async () => {
    await choose(page, "Project", "New material");
    await eventually(async () => assert.doesNotMatch(await source(page), /Glow/));
    await eventually(async () => assert.ok(await hasFocus()));
    const template = await source(page);
    await page.keyboard.type("// Mine\n");
    assert.equal(await source(page), `// Mine\n${template}`);
  });
});
