// The engine's material functions in the page: their download, completion, the fix of a declaration, and their source.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/server.mjs";
import { compile, eventually, linkOf, newPage, pane, root, screenshot, siteUrl } from "./harness/index.mjs";
import { preview, QUAD, shows as showsColour } from "./preview-canvas.mjs";
import {
  clickBefore,
  editor,
  press,
  project,
  selectedSource,
  settled,
  shows,
  source,
  sourceMatches,
  startWarm,
} from "./workbench.mjs";

const HUE_SHIFT = "/// @asset /Engine/Functions/Engine_MaterialFunctions02/HueShift";
const PLAIN = `#pragma material(ShadingModel = Unlit)

export void M_Test(inout material m)
{
    m.EmissiveColor = float3(0.5, 0, 0);
}
`;
const withCall = (parameters, values) =>
  PLAIN.replace("\n\n", `\n\n${HUE_SHIFT}\nextern float3 HueShift(${parameters});\n\n`).replace(
    "float3(0.5, 0, 0)",
    `HueShift(${values})`,
  );
/** A third of a turn takes red to green. */
const GREEN = withCall("float Turn, float3 Color", "1.0 / 3, float3(0.5, 0, 0)");
const onQuad = (text) => project({ "M_Test.dss": text }, { view: QUAD });

/** Opens the page with each download of the functions passed to `answer`, and lists them in `downloads`. */
async function watched(t, text, answer = (route) => route.continue(), ending = "") {
  const page = await newPage(t, { serviceWorkers: "block" });
  const downloads = [];
  await page.context().route("**/engine-functions.json", (route) => answer(route, downloads.push(route)));
  await page.goto(`${await siteUrl()}${ending}#${linkOf(onQuad(text))}`);
  return Object.assign(page, { downloads });
}

test("a function is typed, declared by completion, drawn and read, after one download", async (t) => {
  const page = await watched(t, PLAIN);
  await showsColour(page, [0.5, 0, 0]);
  assert.equal(page.downloads.length, 0);

  await clickBefore(page, "float3(0.5");
  await page.keyboard.type("HueSh", { delay: 30 });
  const option = page.getByRole("option", { name: /^HueShift/ });
  await option.waitFor();
  await screenshot(page, "engine-completion");
  await option.click();
  await sourceMatches(page, /@pin HueShiftPercentage Hue Shift Percentage\nextern float3 HueShift\(.*\n\nexport void/);
  await page.keyboard.insertText("(1.0 / 3, ");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.insertText(")");
  await showsColour(page, [0, 0.5, 0]);
  assert.equal(page.downloads.length, 1);

  const before = await source(page);
  await clickBefore(page, "Shift(1.0");
  await page.keyboard.press("F12");
  const dialog = page.getByRole("dialog", { name: /HueShift/ });
  const line = dialog.locator(".cm-line", { hasText: "export float3 HueShift(" });
  await line.locator(".token-keyword").first().waitFor();
  await screenshot(page, "engine-definition");
  await page.keyboard.type("x");
  await page.keyboard.press("Backspace");
  assert.match(await line.textContent(), /^export float3 HueShift\(float Shift/);
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.equal(await source(page), before);

  await page.keyboard.press("F12");
  await press(dialog, "Go to the declaration");
  await eventually(async () => assert.equal(await selectedSource(page), "HueShift"));
  assert.match(await editor(page).locator(".cm-activeLine").textContent(), /^extern/);
});

test("pins in the wrong order are warned of, and the fix mends the picture", async (t) => {
  const page = await startWarm(
    t,
    onQuad(withCall("float3 Texture, float HueShiftPercentage", "float3(0.5, 0, 0), 1.0 / 3")),
  );
  await shows(page, "Diagnostics", /PG0700/);
  await pane(page, "Diagnostics")
    .getByRole("button", { name: /Name the pins/ })
    .click();
  await showsColour(page, [0, 0.5, 0]);
  assert.doesNotMatch(await pane(page, "Diagnostics").textContent(), /PG0700/);
});

test("an approximate function is named under the picture", async (t) => {
  const asset = "/// @asset /Engine/Functions/Engine_MaterialFunctions01/Gradient/DiamondGradient";
  const text = `${asset}\nextern float Diamond();\n${PLAIN.replace("float3(0.5, 0, 0)", "Diamond()")}`;
  const page = await startWarm(t, onQuad(text));
  await eventually(async () => assert.match(await preview(page).textContent(), /DiamondGradient is in the spirit of/));
});

test("a failed download is named, and the next edit tries again", async (t) => {
  let isDown = true;
  const page = await watched(t, GREEN, (route) => (isDown ? route.abort() : route.continue()));
  await shows(page, "Diagnostics", /PG0703/);
  isDown = false;
  await clickBefore(page, "export");
  await page.keyboard.insertText(" ");
  await showsColour(page, [0, 0.5, 0]);
  assert.doesNotMatch(await pane(page, "Diagnostics").textContent(), /PG0703/);
});

test("a slow download holds nothing up, and mends the picture when it arrives", async (t) => {
  const page = await watched(t, GREEN, () => {});
  await shows(page, "Diagnostics", /PG0703/);
  await page.downloads[0].continue();
  await showsColour(page, [0, 0.5, 0]);
  assert.equal(page.downloads.length, 1);
});

test("an embed and the JavaScript API have the functions", async (t) => {
  await showsColour(await watched(t, GREEN, undefined, "?embed"), [0, 0.5, 0]);
  const { diagnostics, standaloneHlsl } = await compile(onQuad(GREEN));
  assert.deepEqual(diagnostics, []);
  assert.match(standaloneHlsl, /cross\(/);
});

test("after a visit that used none of them, they work offline", async (t) => {
  const { server, url } = await serve(path.join(root, "dist"));
  const unplug = () => server.close().closeAllConnections();
  t.after(unplug);
  const page = await newPage(t);
  await page.goto(`${url}#${linkOf(onQuad(PLAIN))}`);
  await settled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  unplug();
  await page.goto(`${url}?again#${linkOf(onQuad(GREEN))}`);
  await showsColour(page, [0, 0.5, 0]);
});
