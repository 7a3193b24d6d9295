// Many files: tabs, the tree, the disk, zips and long links.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { drop } from "./disk.mjs";
import { eventually, pane, projectOf } from "./harness/index.mjs";
import {
  alerts,
  choose,
  clipboard,
  MATERIAL,
  press,
  project,
  replaceSource,
  settled,
  shows,
  source,
  sourceMatches,
  startWarm,
} from "./workbench.mjs";

const USES_HEADER = '#include "Lib.dsh"\nexport void M_A(inout material m) { m.Roughness = Half(0.5); }\n';
const HEADER = "/// @custom\nfloat Half(float x) { return x * 0.5; /* 一半 */ }\n";

/** A zip of one file, whose two headers then say that it has 100 bytes. */
function understated(zip) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(100, 22);
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

async function answer(page, label, text) {
  await page.getByRole("textbox", { name: label }).fill(text);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^(Create|Rename|Apply)$/ })
    .click();
}

async function share(page) {
  await settled(page);
  await press(page, "Share");
  await page.getByText("Link copied").waitFor();
  return projectOf(page.url());
}

test("files are made, renamed, deleted and restored", async (t) => {
  const page = await startWarm(t, project({ "M_A.dss": USES_HEADER }));
  const tabs = () => page.getByRole("list", { name: "Open files" }).locator(".label").allTextContents();

  await t.test("an unresolved import offers to create its file", async () => {
    await press(page, "Create Lib.dsh");
    await sourceMatches(page, /^$/);
    await replaceSource(page, HEADER);
    await shows(page, "Diagnostics", /No problems/);
    assert.deepEqual(await tabs(), ["M_A.dss", "Lib.dsh"]);
  });

  await t.test("a new file needs a free name, and can become the entry", async () => {
    await press(page, "New file");
    await answer(page, "File name", "lib.dsh");
    await alerts(page, /already has Lib\.dsh/);
    await answer(page, "File name", "材质/M_B.dss");
    await sourceMatches(page, /^$/);
    await replaceSource(page, MATERIAL);
    await press(page, "Compile this file");
    await shows(page, "HLSL", /source: 材质\/M_B\.dss/);
  });

  await t.test("renaming keeps the text and its undo history", async () => {
    await choose(page, "File actions", "Rename…");
    await page.keyboard.type("M_C\n");
    await shows(page, "HLSL", /source: 材质\/M_C\.dss/);
    await page.getByRole("textbox", { name: "Source code" }).press("ControlOrMeta+z");
    await sourceMatches(page, /^$/);
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await sourceMatches(page, /M_Test/);
  });

  await t.test("a delete is undone", async () => {
    await choose(page, "File actions", "Delete");
    await shows(page, "HLSL", /source: Lib\.dsh/);
    assert.deepEqual(await tabs(), ["M_A.dss", "Lib.dsh"]);
    await press(page, "Undo");
    await shows(page, "HLSL", /source: 材质\/M_C\.dss/);
    assert.equal(await source(page), MATERIAL);
  });

  await t.test("defines reach the compiler and the link, which holds only what the entry needs", async () => {
    await replaceSource(page, `#if QUALITY == 2\n${MATERIAL}#endif\n`);
    await shows(page, "HLSL", /makes no Custom node/);
    await choose(page, "Project", "Defines…");
    await answer(page, "Definitions", "QUALITY=2");
    await shows(page, "HLSL", /generated_wrapper_Glow/);
    const { files, defines, view } = await share(page);
    assert.deepEqual([files.map((file) => file.path), defines], [["材质/M_C.dss"], { QUALITY: "2" }]);
    assert.ok(view.panes.includes("hlsl"));
  });

  await t.test("a long link says so, and offers one without comments", async () => {
    const noise = Array.from({ length: 60 }, (_, n) => `// ${createHash("sha256").update(`${n}`).digest("hex")}\n`);
    await replaceSource(page, MATERIAL + noise.join(""));
    await share(page);
    await alerts(page, /Chat programs cut/);
    await press(page, "Copy a link without comments");
    await page.getByText("Link copied, without comments").waitFor();
    assert.ok(page.url().length < 2000);
    assert.match(projectOf(await clipboard(page)).files[0].text, /\/\/\/ @custom/);
  });

  await t.test("Copy as Markdown gives the sources, the diagnostics and a link", async () => {
    await replaceSource(page, MATERIAL.replace("0.5, Gain", "0.5, Missing"));
    await choose(page, "Project", "Copy as Markdown");
    await page.getByText(/^Copied the sources/).waitFor();
    assert.match(await clipboard(page), /```hlsl\n\/\/\/ How bright.*M_C\.dss:18:\d+: error DSH4200.*#v1\//s);
  });
});

test("projects come from the disk and go back to it", async (t) => {
  const disk = mkdtempSync(path.join(tmpdir(), "dreamshader-"));
  t.after(() => rmSync(disk, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(path.dirname(path.join(disk, name)), { recursive: true });
    writeFileSync(path.join(disk, name), content);
    return path.join(disk, name);
  };
  write("Game/DShader/M_A.dss", `\ufeff${USES_HEADER.replaceAll("\n", "\r\n")}`);
  write("Game/DShader/Lib.dsh", Buffer.from(`\ufeff${HEADER}`, "utf16le"));
  write("Game/DShader/Cover.png", "not a source");
  for (let n = 0; n < 118; n++) write(`Game/DShader/More/H${n}.dsh`, `// ${n}\n`);
  const page = await startWarm(t);
  const tree = page.getByRole("navigation", { name: "Files" });

  await t.test("a dropped folder opens, whatever its encodings, without files of other kinds", async () => {
    await drop(page, path.join(disk, "Game"));
    await page.getByText("Opened 120 files. Skipped 1 file of other kinds.").waitFor();
    await press(page, "Hide Preview");
    await shows(page, "HLSL", /source: DShader\/Lib\.dsh.*一半/s);
    await press(tree, "Lib.dsh");
    await eventually(async () => assert.equal(await source(page), HEADER));
  });

  await t.test("the zip holds every file, and opens again by dropping it", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Project", "Download zip")]);
    const zip = path.join(disk, download.suggestedFilename());
    await download.saveAs(zip);
    const entries = unzipSync(readFileSync(zip));
    assert.deepEqual(Buffer.from(entries["DShader/Lib.dsh"]), readFileSync(path.join(disk, "Game/DShader/Lib.dsh")));
    await choose(page, "File actions", "Delete");
    await shows(page, "Diagnostics", /DSH8292/);
    await drop(page, zip);
    await page.getByText("Opened 120 files.", { exact: true }).waitFor();
    await shows(page, "Diagnostics", /No problems/);
    assert.equal(await pane(page, "Preview").count(), 0);
  });

  await t.test("a picked file joins the project", async () => {
    const picking = page.waitForEvent("filechooser");
    await choose(page, "Project", "Open files or a zip…");
    await (await picking).setFiles(write("M_Loose.dss", MATERIAL));
    await shows(page, "HLSL", /source: M_Loose\.dss/);
    assert.equal(await tree.getByRole("button").count(), 121);
  });

  await t.test("what cannot be opened says why and changes nothing", async () => {
    await drop(page, write("Cut.zip", "PK, and no more"));
    await alerts(page, /Cut\.zip is damaged/);
    await drop(page, write("Bomb.zip", zipSync({ "A.dss": new Uint8Array(20 << 20) })));
    await alerts(page, /at most 8 MiB/);
    await drop(page, write("Understated.zip", understated(zipSync({ "B.dss": new Uint8Array(20 << 20) }))));
    await alerts(page, /B\.dss is damaged/);
    const many = Array.from({ length: 1001 }, (_, index) => [`H${index}.dsh`, strToU8("")]);
    await drop(page, write("Many.zip", zipSync(Object.fromEntries(many))));
    await alerts(page, /1,?000 files/);
    await drop(page, write("Huge.png", new Uint8Array((64 << 20) + 1)));
    await alerts(page, /64 MiB/);
    assert.equal(await source(page), MATERIAL);
  });

  await t.test("a zip's paths cannot climb out", async () => {
    await drop(page, write("Climb.zip", zipSync({ "../../Up.dss": strToU8("// up") })));
    await sourceMatches(page, /^\/\/ up$/);
    await press(page, "Hide Preview");
    assert.equal((await share(page)).entry, "Up.dss");
  });

  await t.test("a picked folder opens as a project of its own", async () => {
    const picking = page.waitForEvent("filechooser");
    await choose(page, "Project", "Open a folder…");
    await (await picking).setFiles(path.join(disk, "Game/DShader"));
    await shows(page, "HLSL", /source: DShader\/Lib\.dsh/);
    assert.equal(await tree.getByRole("button").count(), 120);
  });
});
