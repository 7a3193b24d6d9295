// What the user sets in the Preview pane: it means what it shows, and outlives the pane.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane, screenshot, single } from "./harness/index.mjs";
import { canvas, filmed, preview, QUAD, reaches, show, shows, showsBytes, showWarm, unlit } from "./preview-canvas.mjs";
import { alerts, press, settled, sourceMatches } from "./workbench.mjs";

const TEXTURED = unlit("uniform Texture2D Albedo;", "m.EmissiveColor = Albedo.Sample(UE.TexCoord()).rgb;");

/** A TGA of 1 by 4 pixels, stored from the bottom up with run lengths: orange above blue, both without alpha. */
const TGA = [0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 4, 0, 32, 8, 0x81, 255, 0, 0, 0, 0x81, 50, 100, 200, 0];

async function drop(target, name, bytes) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, bytes],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

async function typeInto(page, label, text) {
  const field = preview(page).getByLabel(label, { exact: true });
  await field.selectText();
  await page.keyboard.type(text);
  await field.blur();
  return field;
}

test("an image, a value and the camera outlive a hidden pane and a reload", async (t) => {
  const body = `float turned = step(10.0, UE.CameraPositionWS().x);
m.EmissiveColor = float3(Albedo.Sample(float2(0.5, 0.75)).b, Gain, turned);`;
  const project = unlit("uniform Texture2D Albedo;\nuniform float Gain = 0.0;", body, { view: { mesh: "sphere" } });
  const page = await showWarm(t, project);
  await drop(canvas(page), "bands.tga", TGA);
  await typeInto(page, "Gain value", "0.25");
  await canvas(page).press("ArrowLeft");
  await shows(page, filmed([1, 0.25, 1]));

  await press(page, "Hide Preview");
  await press(page, "Preview");
  await reaches(page, "drawn");
  await shows(page, filmed([1, 0.25, 1]));

  await page.reload();
  await reaches(page, "drawn");
  await shows(page, filmed([1, 0.25, 1]));
  await press(preview(page), "Reset the camera");
  await shows(page, filmed([1, 0.25, 0]));
});

test("a TGA is read the right way up, with the colours under its alpha, by a library that is fetched then", async (t) => {
  const page = await show(t, TEXTURED);
  const fetched = page.waitForRequest(/\/tga-\w+\.js$/);
  await drop(preview(page).getByLabel("Image for Albedo"), "岩石.TGA", TGA);
  await fetched;
  await showsBytes(page, [200, 100, 50], [0.5, 0.25]);
  await showsBytes(page, [0, 0, 255], [0.5, 0.75]);
  assert.equal(await preview(page).getByLabel("Project file for Albedo").inputValue(), "岩石.TGA");
  await screenshot(preview(page), "preview-texture");
});

test("a second image goes to the second texture", async (t) => {
  const body = "m.EmissiveColor = A.Sample(UE.TexCoord()).rgb * B.Sample(UE.TexCoord()).rgb;";
  const page = await showWarm(t, unlit("uniform Texture2D A;\nuniform Texture2D B;", body));
  const chosen = (name) => preview(page).getByLabel(`Project file for ${name}`).inputValue();
  await drop(canvas(page), "first.tga", TGA);
  await preview(page).getByRole("button", { name: "Reset A", exact: true }).waitFor();
  await drop(canvas(page), "second.tga", TGA.with(19, 128));
  await eventually(async () => assert.deepEqual([await chosen("A"), await chosen("B")], ["first.tga", "second.tga"]));
});

test("an image that is not used says why", async (t) => {
  const page = await showWarm(t, TEXTURED);
  await drop(canvas(page), "rock.dds", [...Buffer.from("DDS |")]);
  await alerts(page, /rock\.dds was not used: the preview cannot read DDS files/);
  await drop(canvas(page), "cut.tga", TGA.slice(0, 12));
  await alerts(page, /cut\.tga is not an image/);
  await drop(canvas(page), "vast.tga", TGA.with(15, 0x20));
  await alerts(page, /vast\.tga was not used: a TGA may have at most 8192 pixels/);
  assert.equal(await preview(page).getByRole("button", { name: "Reset Albedo" }).count(), 0);

  const plain = await showWarm(t, unlit("", "m.EmissiveColor = 0.5;"));
  await drop(canvas(plain), "bands.tga", TGA);
  await alerts(plain, /bands\.tga was not used: this picture has no texture/);
});

test("a whole number is drawn, shown and written as the same number", async (t) => {
  const page = await showWarm(t, unlit("uniform int Count = 0;", "m.EmissiveColor = Count * 0.5;"));
  const field = await typeInto(page, "Count value", "0.9");
  await shows(page, [0.5, 0.5, 0.5]);
  await eventually(async () => assert.equal(await field.inputValue(), "1"));
  await press(preview(page), "Write to source");
  await sourceMatches(page, /int Count = 1;/);
});

test("unsigned and boolean vectors take only what their type holds", async (t) => {
  const code = `uint2 Steps = uint2(1, 1); bool2 Flags = bool2(false, false);
float4 PS() : COLOR0 { return float4(Steps * 0.2, Flags.x ? 1 : 0, 1); }
technique { pass { PixelShader = compile ps_4_0 PS(); } }`;
  const page = await showWarm(t, single("Whole.fx", code, { view: QUAD }));
  const fields = [await typeInto(page, "Steps X", "-3"), await typeInto(page, "Steps Y", "2.75")];
  fields.push(await typeInto(page, "Flags X", "7"));
  await showsBytes(page, [0, 153, 255]);
  assert.deepEqual(await Promise.all(fields.map((field) => field.inputValue())), ["0", "3", "1"]);
});

test("dragging in the picker keeps a colour's intensity", async (t) => {
  const page = await showWarm(
    t,
    unlit("uniform float3 GlowColor = float3(8.0, 2.0, 0.0);", "m.EmissiveColor = GlowColor / 16.0;"),
  );
  const picker = preview(page).getByLabel("GlowColor", { exact: true });
  for (const hex of ["#f08000", "#e07000", "#c06000", "#e07000", "#ff0000"]) {
    await picker.fill(hex);
    await settled(page);
    assert.equal(await picker.inputValue(), hex);
  }
  assert.equal(await preview(page).getByLabel("GlowColor R").inputValue(), "8");
  await shows(page, [0.5, 0, 0]);
});

test("Show the whole material leaves the chosen node", async (t) => {
  const view = { ...QUAD, panes: ["source", "preview", "graph"] };
  const page = await showWarm(
    t,
    unlit("uniform float3 Tint = float3(0, 1, 0);", "m.EmissiveColor = 1.0 - Tint;", { view }),
  );
  await pane(page, "Graph")
    .getByRole("button", { name: /^VectorParameter Tint/ })
    .click();
  await shows(page, [0, 1, 0]);
  await press(preview(page), "Show the whole material");
  await shows(page, [1, 0, 1]);
});

test("many parameters and notices leave the picture most of the pane", async (t) => {
  const names = Array.from({ length: 30 }, (_, index) => `Gain${index}`);
  const unknown = names
    .slice(0, 12)
    .map((name) => `/// @custom\nfloat Of${name}(float x) { return Missing${name}(x); }`);
  const sum = names.map((name, index) => (index < 12 ? `Of${name}(${name})` : name)).join(" + ");
  const declarations = [...names.map((name) => `uniform float ${name} = 0.01;`), ...unknown].join("\n");
  const page = await showWarm(t, unlit(declarations, `m.EmissiveColor = ${sum};`, { view: { mesh: "sphere" } }));
  await preview(page)
    .getByText(/limits of this preview/)
    .click();
  await preview(page).getByRole("list", { name: "Limits of this preview" }).waitFor();
  const [picture, body] = [
    await canvas(page).boundingBox(),
    await preview(page).locator(".preview-body").boundingBox(),
  ];
  assert.ok(picture.height > body.height * 0.55, `${picture.height} of ${body.height}`);
  await screenshot(page, "preview-crowded");
  await typeInto(page, "Gain29 value", "0.33");
  await shows(page, filmed([0.5, 0.5, 0.5]));
});
