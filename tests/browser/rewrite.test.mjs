// Format, Convert to 2.0, Rename and Find references, with keys and menus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane, projectOf, screenshot } from "./harness/index.mjs";
import {
  alerts,
  choose,
  clickBefore,
  clipboard,
  editor,
  press,
  project,
  selection,
  settled,
  shows,
  source,
  sourceMatches,
  start,
  startWarm,
  WITHOUT_PREVIEW,
} from "./workbench.mjs";

const sourceIs = (page, text) => eventually(async () => assert.equal(await source(page), text));

/** The project as a link holds it. */
async function shared(page) {
  await settled(page);
  await press(page, "Share");
  await page.getByText("Link copied").waitFor();
  const { files, view } = projectOf(await clipboard(page));
  await page.keyboard.press("Escape");
  return { files: Object.fromEntries(files.map(({ path, text }) => [path, text])), view };
}

test("format, find references and rename, each loaded on use and undone in one step", async (t) => {
  const files = {
    "M.dss": '#include "Shared.dsh"\nexport void M(inout material m){m.Roughness=Gain*0.5;}',
    "Shared.dsh": "uniform float Gain = 1.0;\nuniform float Other;\n",
  };
  const page = await start(t, project(files, { view: { ...WITHOUT_PREVIEW, parameters: { Gain: 0.25 } } }));
  assert.ok(page.workers().every((worker) => !worker.url().includes("conversions")));

  await clickBefore(page, "0.5");
  await page.keyboard.press("Shift+Alt+F");
  const formatted = '#include "Shared.dsh"\nexport void M(inout material m)\n{\n    m.Roughness = Gain * 0.5;\n}\n';
  await sourceIs(page, formatted);
  await page.keyboard.type("+");
  await sourceMatches(page, /Gain \* ?\+ ?0\.5/);
  await page.keyboard.type("*");
  await page.keyboard.press("Shift+Alt+F");
  await alerts(page, /Not formatted, because of line 4/);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await sourceIs(page, formatted);

  await clickBefore(page, "Gain");
  await page.keyboard.press("F2");
  const dialog = page.getByRole("dialog", { name: "Rename Gain" });
  await dialog.getByText("also renames the parameter").waitFor();
  await page.keyboard.type("Other\n");
  await alerts(dialog, /would no longer compile/);
  await screenshot(page, "rewrite-rename");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("增益\n");
  await alerts(dialog, /增益.*\.$/);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Shine\n");
  await sourceIs(page, formatted.replace("Gain", "Shine"));
  const renamed = await shared(page);
  assert.equal(renamed.files["Shared.dsh"], files["Shared.dsh"].replace("Gain", "Shine"));
  assert.equal(renamed.view.parameters.Shine, 0.25);

  await clickBefore(page, "Shine");
  await page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual((await shared(page)).files, { ...files, "M.dss": formatted });

  await clickBefore(page, "Gain");
  await page.keyboard.press("Shift+F12");
  await page.getByRole("dialog", { name: "References to Gain" }).getByText("2 places in 2 files").waitFor();
  await screenshot(page, "rewrite-references");
  await page.keyboard.press("Enter");
  await sourceIs(page, files["Shared.dsh"]);
  assert.equal(await selection(page), "Gain");
});

test("a project is converted side by side, without the file that cannot be, and goes back whole", async (t) => {
  const files = {
    "M_Old.dsm": `// Keep me.\r\nimport "Tools.dsh";\r\nShader(Name="M_Old") {\r\n  Properties { vec3 Tint = vec3(1, 0.5, 0); }\r\n  Outputs { Base.BaseColor = Tools::Half(Tint); }\r\n}\r\n`,
    "Tools.dsh": 'Namespace(Name="Tools") {\n    Function vec3 Half(in vec3 c) { return mix(c, 0, 0.5); }\n}\n',
    "If.dsf": "#if 1\nFunction float F() { return 1; }\n#endif\n",
  };
  const page = await startWarm(t, project(files));
  await choose(page, "Project", "Convert all to 2.0…");
  const dialog = page.getByRole("dialog", { name: "Convert to 2.0" });
  await dialog.getByText(/If\.dsf cannot be converted \(DSH9090, line 1/).waitFor();
  assert.equal(await pane(dialog, "1.x: M_Old.dsm").textContent(), files["M_Old.dsm"]);
  const converted = await pane(dialog, "2.0: M_Old.dss").textContent();
  assert.match(converted, /^\/\/ Keep me\.\r\n#include "Tools\.dsh".*Base\.BaseColor = Tools_Half\(Tint\);/s);
  await screenshot(page, "rewrite-migrate");
  await dialog.getByLabel("File").selectOption("Tools.dsh");
  const header = await pane(dialog, "2.0: Tools.dsh").textContent();
  assert.match(header, /float3 Tools_Half\(float3 c\) \{ return lerp\(c, 0, 0\.5\); \}/);

  await press(dialog, "Convert 2 files");
  await sourceMatches(page, /export void M_Old/);
  await eventually(async () => assert.ok(await editor(page).evaluate((it) => it === document.activeElement)));
  assert.deepEqual((await shared(page)).files, { "M_Old.dss": converted, "Tools.dsh": header });
  await shows(page, "Diagnostics", /No problems/);
  await press(page, "Undo");
  assert.deepEqual((await shared(page)).files, { "M_Old.dsm": files["M_Old.dsm"], "Tools.dsh": files["Tools.dsh"] });
});

test("keys that follow F2 while its dialog is still loading stay out of the source", async (t) => {
  const text = "uniform float Gain;";
  const page = await start(t, project({ "A.dsh": text }));
  const request = new Promise((resolve) => page.route("**/rewrite.js", resolve));
  await clickBefore(page, "ain");
  await page.keyboard.press("F2");
  const route = await request;
  await page.keyboard.type("Power");
  await route.continue();
  await page.getByRole("dialog", { name: "Rename Gain" }).waitFor();
  assert.equal(await source(page), text);
});
