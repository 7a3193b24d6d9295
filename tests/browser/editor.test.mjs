// Editor intelligence, input methods, and the links between the panes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkOf, pane, siteUrl } from "./harness/index.mjs";
import {
  clickBefore,
  editor,
  MATERIAL,
  pointAt,
  press,
  project,
  replaceSource,
  selectedSource,
  selection,
  settled,
  shows,
  source,
  sourceMatches,
  startWarm,
} from "./workbench.mjs";

test("the editor", async (t) => {
  const page = await startWarm(t);
  const option = (label) => page.getByRole("option").filter({ has: page.getByText(label, { exact: true }) });
  const load = async (files) => {
    await page.goto(`${await siteUrl()}#${linkOf(project(files))}`);
    await eventually(async () => assert.equal(await source(page), Object.values(files)[0]));
    await settled(page);
  };

  await t.test("the cursor lights the HLSL that comes from its line, and a click there goes back", async () => {
    await clickBefore(page, "x * x");
    const lit = pane(page, "HLSL").locator(".line.lit");
    await eventually(async () =>
      assert.deepEqual(
        (await lit.allTextContents()).map((line) => line.trim()),
        ["return x * x;", "return x * x;"],
      ),
    );
    await pane(page, "HLSL").getByText("0.125").first().click();
    await eventually(async () => assert.match(await selectedSource(page), /gain \* 0\.125/));
  });

  await t.test("what the compiler wrote is marked, and gives its rule to the pointer and to the keys", async () => {
    const code = page.getByRole("group", { name: "Code of Glow" });
    assert.equal(await code.locator(".added", { hasText: "0.125" }).count(), 0);
    await code.locator(".added", { hasText: "Begin DreamShader" }).first().hover();
    await shows(page, "HLSL", /Markers name the file and line/);
    await page.mouse.move(0, 0);
    await code.press("ArrowDown");
    await shows(page, "HLSL", /its helpers become methods of a struct/);
    await page.keyboard.press("Enter");
    await eventually(async () => assert.equal(await selectedSource(page), "Glow"));
  });

  await t.test("a fix is one click, and one undo", async () => {
    const slip = MATERIAL.replace("0.5, Gain", "0.5, gain");
    await replaceSource(page, slip);
    await pane(page, "Diagnostics").getByRole("button", { name: /Gain$/ }).last().click();
    await eventually(async () => assert.equal(await source(page), MATERIAL));
    await editor(page).press("ControlOrMeta+z");
    await shows(page, "Diagnostics", /DSH4200/);
    await clickBefore(page, "gain);");
    await page.keyboard.press("ControlOrMeta+.");
    await shows(page, "Diagnostics", /No problems/);
  });

  await t.test("a fix that is asked for before the compiler has answered waits for it", async () => {
    await replaceSource(page, MATERIAL);
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      const held = [];
      Worker.prototype.postMessage = function (message) {
        held.push([this, message]);
      };
      window.release = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, message] of held) worker.postMessage(message);
      };
    });
    await clickBefore(page, "Gain);");
    await page.keyboard.press("Delete");
    await page.keyboard.type("g");
    await page.keyboard.press("ControlOrMeta+.");
    assert.match(await source(page), /0\.5, gain/);
    await page.evaluate(() => window.release());
    await eventually(async () => assert.equal(await source(page), MATERIAL));
  });

  await t.test("braces indent", async () => {
    await replaceSource(page, "void F() ");
    await page.keyboard.type("{\n1;\n2;");
    assert.equal(await source(page), "void F() {\n    1;\n    2;\n}");
  });

  await t.test("an input method composes undisturbed while the source compiles", async () => {
    await replaceSource(page, MATERIAL.replace("x * x;", "x * x; // !"));
    await clickBefore(page, "!");
    const input = await page.context().newCDPSession(page);
    for (const text of ["p", "ping", "ping fang"]) {
      await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await shows(page, "HLSL", new RegExp(`// ${text}!`));
    }
    await input.send("Input.insertText", { text: "平方" });
    await shows(page, "HLSL", /\/\/ 平方!/);
    assert.equal(await source(page), MATERIAL.replace("x * x;", "x * x; // 平方!"));
  });

  await t.test("hover gives the type and the docs, in a broken file", async () => {
    await load({ "M.dss": MATERIAL.replace("    m.Emissive", "    float broken = ;\n    m.Emissive") });
    await page.mouse.move(...(await pointAt(page, "ain);")));
    await page.locator(".cm-tooltip-hover", { hasText: /float Gain.*How bright it is/s }).waitFor();
  });

  await t.test("completion and signature help work there too", async () => {
    await clickBefore(page, "m.Emissive");
    await page.keyboard.type("m.Rough");
    await option("Roughness").click();
    await page.keyboard.type(" = UE.TexCo");
    await option("TexCoord").waitFor();
    await page.keyboard.type("ord().x * lerp(0, ");
    await eventually(async () => assert.equal(await page.locator(".signature strong").count(), 1));
    assert.match(await page.locator(".signature").textContent(), /lerp\(/);
    assert.match(await source(page), /m\.Roughness = UE\.TexCoord\(\)\.x \* lerp\(0, /);
    await page.keyboard.press("Escape");
  });

  await t.test("completion works in 1.x and in HLSL", async () => {
    await load({ "M.dsm": 'Shader(Name="M") {\n  Properties { float Wobble = 1; }\n  Graph { float x = ; }\n}' });
    await clickBefore(page, "= ;");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("Wob");
    await option("Wobble").waitFor();
    await load({ "E.fx": "float4 Tint;\nfloat4 PS() : COLOR0 { return (1); }" });
    await clickBefore(page, "1);");
    await page.keyboard.type("Ti");
    await option("Tint").waitFor();
  });

  await t.test("go to definition crosses files, by key and by click", async () => {
    const entry = '#include "Lib.dsh"\nexport void M(inout material m) { m.Roughness = Half(1.0); }';
    await load({ "M.dss": entry, "Lib.dsh": "float Half(float x) { return x * 0.5; }" });
    await clickBefore(page, "alf(1.0)");
    await page.keyboard.press("F12");
    await sourceMatches(page, /^float Half/);
    assert.equal(await selection(page), "Half");
    await press(page, "M.dss (entry)");
    await sourceMatches(page, /^#include/);
    await page.keyboard.down("ControlOrMeta");
    await clickBefore(page, "Lib.dsh");
    await page.keyboard.up("ControlOrMeta");
    await sourceMatches(page, /^float Half/);
  });
});

test("the end of a long block comment is coloured as one", async (t) => {
  const text = `/*\n${"float unused = 1.0;\n".repeat(3000)}*/\nstatic const float Used = 2.0;`;
  const page = await startWarm(t, project({ "Long.dsh": text }));
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await sourceMatches(page, /Used/);
  assert.deepEqual(await editor(page).locator(".token-number").allTextContents(), ["2.0"]);
});
