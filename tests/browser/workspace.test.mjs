// One owner for what the user made: each entry's values, images, tabs and the camera, in drafts and in links.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { bytesOf } from "./disk.mjs";
import { eventually, projectOf, screenshot } from "./harness/index.mjs";
import { canvas, preview, QUAD, shows, showsBytes } from "./preview-canvas.mjs";
import { acceptPrompts, startsWith, stored, typeAtStart } from "./storage.mjs";
import { choose, press, project, settled, source, start, startWarm } from "./workbench.mjs";

const VIEW = { ...QUAD, panes: ["source", "preview"] };

const unlit = (name, declaration, colour) => `
#pragma material(ShadingModel = Unlit)
${declaration}
export void ${name}(inout material m) { m.EmissiveColor = ${colour}; }
`;
const tinted = (name, tint) => unlit(name, `uniform float3 Tint = float3(${tint});`, "Tint");
const TEXTURED = unlit("M_Wood", "uniform Texture2D Albedo;", "Albedo.Sample(UE.TexCoord()).rgb");

/** A PNG of one colour, with `padding` bytes of noise after its end. */
async function png(page, colour, padding = 0) {
  const bytes = await page.evaluate(async (colour) => {
    const context = new OffscreenCanvas(8, 8).getContext("2d");
    context.fillStyle = colour;
    context.fillRect(0, 0, 8, 8);
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  }, colour);
  return Buffer.concat([Buffer.from(bytes), randomBytes(padding)]);
}

function putOnAlbedo(page, buffer) {
  return preview(page)
    .getByLabel("Image for Albedo")
    .setInputFiles({ name: "木纹.png", mimeType: "image/png", buffer });
}

const tabs = (page) => page.getByRole("list", { name: "Open files" });

async function makeEntry(page, name) {
  await tabs(page).getByText(name, { exact: true }).click();
  await choose(page, "File actions", "Make this the entry");
  await settled(page);
}

async function share(page) {
  await settled(page);
  await press(page, "Share");
  await page.getByText("Link copied").waitFor();
  return projectOf(page.url());
}

async function download(page, ask) {
  const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
  return unzipSync(await bytesOf(file));
}

test("values belong to an entry", async (t) => {
  const files = { "M_A.dss": tinted("M_A", "1, 0, 0"), "M_B.dss": tinted("M_B", "0, 0, 1") };
  const page = await startWarm(t, project(files, { view: VIEW }));
  await preview(page).getByLabel("Tint", { exact: true }).fill("#00ff00");
  await shows(page, [0, 1, 0]);
  await makeEntry(page, "M_B.dss");
  await shows(page, [0, 0, 1]);
  assert.equal(await preview(page).getByRole("button", { name: "Write to source", disabled: false }).count(), 0);

  assert.equal((await share(page)).view.parameters, undefined);
  assert.match(await page.getByRole("note").textContent(), /The parameter values of 1 other entryM_A\.dss/);
  await page.reload();
  await shows(page, [0, 0, 1]);
  assert.equal(await source(page), files["M_B.dss"]);
  await makeEntry(page, "M_A.dss");
  await shows(page, [0, 1, 0]);
});

test("an image outlasts a hidden pane and a reload, and Share names it and offers the zip", async (t) => {
  const page = await startWarm(t, project({ "M_Wood.dss": TEXTURED, "Spare.dsh": "" }, { view: VIEW }));
  const image = await png(page, "#c86432");
  await putOnAlbedo(page, image);
  await showsBytes(page, [200, 100, 50]);
  await press(page, "Hide Preview");
  await press(page.getByRole("group", { name: "Panes" }), "Preview");
  await showsBytes(page, [200, 100, 50]);
  await stored(page, TEXTURED);
  await page.reload();
  await showsBytes(page, [200, 100, 50]);

  assert.equal((await share(page)).view.images, undefined);
  const named = await page.getByRole("note").getByRole("listitem").allTextContents();
  assert.deepEqual(named, ["PreviewImages/木纹.png", "Spare.dsh"]);
  await screenshot(page, "share-left-out");
  const zip = await download(page, () => press(page.getByRole("dialog"), "Download zip"));
  assert.deepEqual(Buffer.from(zip["PreviewImages/木纹.png"]), image);
  const { view } = JSON.parse(Buffer.from(zip["dreamshader.json"]));
  assert.deepEqual(view.images, { Albedo: "PreviewImages/木纹.png" });
});

test("the tabs and the camera outlast a reload", async (t) => {
  const files = { "M_A.dss": tinted("M_A", "1, 0, 0"), "B.dsh": "// b", "C.dsh": "// c" };
  const page = await startWarm(t, project(files, { view: { ...VIEW, mesh: "cube" } }));
  await press(page, "Close B.dsh");
  await tabs(page).getByText("C.dsh").click();
  await preview(page).locator("[data-state=drawn]").waitFor();
  await canvas(page).press("ArrowLeft");
  const camera = await eventually(async () => {
    // The camera is reported once it rests, which closes Share's panel.
    await press(page, "Share");
    const { view } = projectOf(page.url());
    assert.ok(view.camera);
    return view.camera;
  });
  await page.reload();
  await startsWith(page, "// c");
  assert.deepEqual(await tabs(page).locator(".label").allTextContents(), ["M_A.dss", "C.dsh"]);
  assert.deepEqual((await share(page)).view.camera, camera);
});

test("8 MiB of text with 8 MiB of images is kept byte for byte, and a keystroke writes one file", async (t) => {
  const page = await start(t);
  const prompts = acceptPrompts(page);
  const files = { "M_Wood.dss": strToU8(TEXTURED), "Utf16.dsh": Buffer.from("\ufeff// 雾\r\n", "utf16le") };
  const noise = () => `// ${randomBytes(47).toString("base64").slice(0, 60)}\n`;
  for (let n = 0; n < 64; n++) files[`H${n}.dsh`] = strToU8(Array.from({ length: 2047 }, noise).join(""));
  const picking = page.waitForEvent("filechooser");
  await choose(page, "Project", "Open files or a zip…");
  const buffer = Buffer.from(zipSync(files, { level: 0 }));
  await (await picking).setFiles({ name: "Large.zip", mimeType: "application/zip", buffer });
  await page.getByText("Opened 66 files.").waitFor();
  files["PreviewImages/木纹.png"] = await png(page, "#3264c8", 8 << 20);
  await putOnAlbedo(page, files["PreviewImages/木纹.png"]);
  await preview(page).getByRole("button", { name: "Reset Albedo" }).waitFor();
  await typeAtStart(page, "// a");
  await stored(page, "// a");

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = new Set();
    IDBObjectStore.prototype.put = function (value) {
      if (this.name === "files") window.written.add(value.path);
      return put.call(this, value);
    };
  });
  await page.keyboard.type("b");
  await stored(page, "// ab");
  assert.deepEqual(await page.evaluate(() => [...window.written]), ["M_Wood.dss"]);

  await page.keyboard.type("c");
  await page.reload();
  await startsWith(page, "// abc");
  files["M_Wood.dss"] = strToU8(`// abc${TEXTURED}`);
  const zip = await download(page, () => choose(page, "Project", "Download zip"));
  const differing = Object.keys(files).filter((path) => Buffer.compare(zip[path], files[path]) !== 0);
  assert.deepEqual([differing, prompts], [[], []]);
});

test("a link holds every needed file while the sources are broken", async (t) => {
  const caller = `VirtualFunction(Name="MF_Blue") {
    Options = { Asset = Path(Game, "Functions/MF_Blue"); }
    Inputs = { float Level; }
    Outputs = { float3 Result; }
}
Shader(Name="Materials/M_Caller") {
    Outputs = { vec3 Colour; Base.BaseColor = Colour; }
    Graph = { Colour = MF_Blue(0.5); }
}`;
  const callee = `ShaderFunction(Name="Functions/MF_Blue") {
    Inputs = { float Level; }
    Outputs = { float3 Result; }
    Graph = { Result = float3(0, 0, Levle); }
}`;
  const cases = {
    "a typo in a function file": { "DShader/M_Caller.dsm": caller, "DShader/MF_Blue.dsf": callee },
    "an unclosed #if": {
      "M.dss": '#include "Outer.dsh"\n#if 1\nexport void M(inout material m) { m.Roughness = 0.5; }\n',
      "Outer.dsh": '#include "Inner.dsh"\n',
      "Inner.dsh": "",
    },
  };
  for (const [name, files] of Object.entries(cases)) {
    await t.test(name, async (t) => {
      const page = await startWarm(t, project({ ...files, "Spare.dsh": "" }));
      const linked = (await share(page)).files.map((file) => file.path);
      assert.deepEqual(linked, Object.keys(files));
    });
  }
});
