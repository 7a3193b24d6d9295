// Files open as they were saved, and are downloaded as they came.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { download, drop, gbk, scratchDisk, zipOf } from "./disk.mjs";
import { eventually, linkOf, root, screenshot } from "./harness/index.mjs";
import {
  alerts,
  choose,
  editor,
  MATERIAL,
  press,
  project,
  shows,
  source,
  sourceMatches,
  start,
  startWarm,
  WITHOUT_PREVIEW,
} from "./workbench.mjs";

const manifest = (rest = {}) => JSON.stringify({ files: [], view: WITHOUT_PREVIEW, ...rest });
const effect = (head, body) =>
  `${head}\nfloat4 PS() : COLOR0 { ${body} }\ntechnique T { pass P { PixelShader = compile ps_3_0 PS(); } }\n`;
const USES_NOISE = 'import "噪声.dsh";\nexport void M(inout material m) { m.Roughness = N(0.5); }\n';
const noise = (factor) => `/// @custom\nfloat N(float x) { return x * ${factor}; }\n`;
const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

test("names and texts open in the encoding that they were saved in", async (t) => {
  const write = scratchDisk(t);
  const page = await startWarm(t);

  for (const [kind, encodeName, factor] of [
    ["UTF-8", Buffer.from, "0.25"],
    ["GBK", gbk, "0.75"],
  ]) {
    await t.test(`a zip's names are ${kind} without a flag`, async () => {
      const files = {
        "项目/材质.dss": USES_NOISE,
        "项目/噪声.dsh": noise(factor),
        "项目/dreamshader.json": manifest(),
      };
      await drop(page, write(`${kind}.zip`, zipOf(files, encodeName)));
      await shows(page, "HLSL", new RegExp(`source: 噪声\\.dsh.*x \\* ${factor}`, "s"));
      assert.deepEqual(Object.keys((await download(page)).files).sort(), ["dreamshader.json", "噪声.dsh", "材质.dss"]);
    });
  }

  // In GBK, the second byte of 乗 is a backslash.
  const text = effect('#include "B.fxh"', "float4 c = 1; // 改成绿色 乗\n c = K; return c;").replaceAll("\n", "\r\n");
  const files = {
    "A.fx": gbk(text),
    "B.fxh": Buffer.from("\ufeff// 常量\r\nstatic const float K = 0.625;", "utf16le"),
    "C.fxh": Buffer.from("\ufeff// 带 BOM\r\n"),
    "D.fxh": gbk("// 噪声\n"),
  };

  await t.test("GBK and UTF-16 are read, and the guess is named", async () => {
    await drop(page, write("Texts.zip", zipOf({ ...files, "dreamshader.json": manifest() })));
    await says(page, "Opened 4 files. A.fx and 1 more were read as GBK.");
    assert.equal(await source(page), text.replaceAll("\r", ""));
    await shows(page, "Diagnostics", /No problems/);
  });

  await t.test("the zip has each file byte for byte, and an edited one in UTF-8", async () => {
    const { "dreamshader.json": _, ...untouched } = (await download(page)).files;
    assert.deepEqual(untouched, files);
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.type("// x");
    const edited = (await download(page)).files;
    assert.equal(edited["A.fx"].toString(), `${text}// x`);
    assert.deepEqual(edited["D.fxh"], files["D.fxh"]);
  });

  await t.test("an edit that is taken back leaves the bytes as they came", async () => {
    await editor(page).focus();
    for (const _ of "// x") await page.keyboard.press("Backspace");
    assert.deepEqual((await download(page)).files["A.fx"], files["A.fx"]);
  });
});

test("a project brings all that it needs, and its zip brings all back", async (t) => {
  const write = scratchDisk(t);
  const page = await startWarm(t);

  await t.test("every included file is taken, whatever its name, and no other", async () => {
    const files = {
      "A.fx": effect('#include "lib\\COMMON.h"\n#define MORE "Table"\n#include MORE', "return K * L * M;"),
      "lib/Common.h": "#include <L.hlsli>\nstatic const float K = 1;",
      "lib/L.hlsli": "static const float L = 1;",
      Table: "static const float M = 1;",
      "Source/Actor.h": "class AActor;",
      "__MACOSX/._A.fx": "\0\x05",
      "dreamshader.json": manifest(),
    };
    await drop(page, write("Headers.zip", zipOf(files)));
    await says(page, "Opened 4 files. Skipped 1 file of other kinds.");
    await shows(page, "Diagnostics", /No problems/);
  });

  await t.test("images, values, tabs, the camera and a header that nothing includes go out and come back", async () => {
    const view = {
      ...WITHOUT_PREVIEW,
      parameters: { Gain: 3 },
      images: { Albedo: "PreviewImages/岩石.webp" },
      camera: { yaw: 1, pitch: 0.5, distance: 4 },
      tabs: ["Notes.inc", "M.dss"],
      active: "Notes.inc",
      entries: { "N.dss": { parameters: { Gain: 5 } } },
    };
    const settings = { files: [], entry: "M.dss", view, texts: ["Notes.inc"], assets: [view.images.Albedo] };
    const files = {
      "M.dss": Buffer.from(MATERIAL),
      "N.dss": Buffer.from(MATERIAL),
      "Notes.inc": Buffer.from("// notes"),
      [view.images.Albedo]: readFileSync(path.join(root, "static/examples/opal/thumbnail.webp")),
    };
    let zip = zipOf({ ...files, "dreamshader.json": JSON.stringify(settings) });
    for (const round of [1, 2]) {
      await choose(page, "Project", "New effect");
      await sourceMatches(page, /Varyings/);
      await drop(page, write(`Round${round}.zip`, zip));
      await sourceMatches(page, /^\/\/ notes$/);
      const saved = await download(page);
      const { "dreamshader.json": savedSettings, ...savedFiles } = saved.files;
      assert.deepEqual([savedFiles, JSON.parse(savedSettings)], [files, settings]);
      zip = saved.zip;
    }
  });
});

test("loose files join the project", async (t) => {
  const write = scratchDisk(t);
  const page = await startWarm(t, project({ "DShader/M.dss": USES_NOISE, "DShader/噪声.dsh": noise("0.25") }));
  const paths = async () => Object.keys((await download(page)).files).slice(0, -1);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("// mine");

  await t.test("a changed file replaces its namesake only when asked to", async () => {
    const changed = write("噪声.dsh", noise("0.75"));
    await drop(page, changed);
    await page.getByRole("dialog").getByText("DShader/噪声.dsh").waitFor();
    await screenshot(page, "replace");
    await page.keyboard.press("Escape");
    assert.equal((await download(page)).files["DShader/噪声.dsh"].toString(), noise("0.25"));
    await drop(page, changed);
    await press(page, "Replace");
    await shows(page, "HLSL", /x \* 0\.75/);
    assert.deepEqual(await paths(), ["DShader/M.dss", "DShader/噪声.dsh"]);
  });

  await t.test("or both are kept", async () => {
    await drop(page, write("噪声.dsh", noise("0.5")));
    await press(page, "Keep both");
    await sourceMatches(page, /x \* 0\.5;/);
    assert.equal((await paths()).length, 3);
    await shows(page, "HLSL", /x \* 0\.75/);
  });

  await t.test("a header and an image are added, and a DDS is refused for what it is", async () => {
    await drop(page, write("Extra.ush", "// extra"), write("Rock.tga", "\0\0\x02"), write("Book.pdf", "%PDF\0"));
    await says(page, "Opened 2 files. Skipped 1 file of other kinds. To see Rock.tga, choose it on a texture");
    assert.deepEqual((await paths()).slice(3), ["Extra.ush", "Rock.tga"]);
    await drop(page, write("Sky.dds", "DDS \0"));
    await alerts(page, /Sky\.dds was not opened: the preview cannot read DDS/);
    await drop(page, write("Studio.HDR", "#?RADIANCE"));
    await alerts(page, /Studio\.HDR was not opened: the preview cannot read HDR/);
  });

  await t.test("a zip with a password is not called damaged", async () => {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { password: "secret", useWebWorkers: false });
    await zip.add("A.dss", new TextReader("// a"));
    await drop(page, write("Locked.zip", await zip.close()));
    await alerts(page, /Locked\.zip needs a password/);
  });

  await t.test("New file refuses a name that Windows could not unpack", async () => {
    await press(page, "New file");
    for (const [name, reason] of [
      ["what?.dsh", /allows none of/],
      ["aux.dsh", /keeps the name AUX/],
      ["Extra.ush/A.dsh", /already has Extra\.ush/],
    ]) {
      await page.getByRole("textbox", { name: "File name" }).press("ControlOrMeta+a");
      await page.keyboard.type(`${name}\n`);
      await alerts(page, reason);
    }
  });
});

test("a library that does not arrive is not blamed on the zip, and is fetched again", async (t) => {
  const write = scratchDisk(t);
  const zip = write("Good.zip", zipOf({ "A.dss": "// good", "dreamshader.json": manifest() }));
  const page = await start(t);
  for (const library of [/\/zip\.js/, /\/decoder\.js/, /\/decoder_bg\.wasm/]) {
    await page.route(library, (route) => route.abort());
    await drop(page, zip);
    await alerts(page, /could not be loaded\. Check the connection/);
    await press(page, "Dismiss");
    await page.unroute(library);
  }
  await drop(page, zip);
  await sourceMatches(page, /^\/\/ good$/);

  const changed = readFileSync(zip);
  changed.write("evil", changed.indexOf("good"));
  await drop(page, write("Changed.zip", changed));
  await alerts(page, /A\.dss is damaged/);
});

test("a link opens with a sentence's end stuck to it", async (t) => {
  const page = await start(t);
  for (const [index, ending] of ["。", "…", "%20", "，请看 line 3"].entries()) {
    const link = linkOf(project({ "A.dss": `// ${index}` }));
    await page.evaluate((fragment) => location.assign(fragment), `#${link}${ending}`);
    await eventually(async () => assert.equal(await source(page), `// ${index}`));
  }
});
