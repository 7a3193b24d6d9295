// Work outlasts a reload at the wrong moment, a full disk, another tab and a change of storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, linkOf, newPage, open, projectOf, root, siteUrl } from "./harness/index.mjs";
import {
  acceptPrompts,
  fillAllStorage,
  fillLocalStorage,
  recentDrafts,
  refuseWrites,
  startsWith,
  stored,
  typeAtStart,
} from "./storage.mjs";
import { alerts, MATERIAL, press, project, settled, start, startWarm } from "./workbench.mjs";

const ENTRY = `\n${MATERIAL}`;
const FIXTURE = readFileSync(path.join(root, "web/src/session/fixtures/draft-v1.json"), "utf8");

const padding = (kibibytes) => `// ${"x".repeat(60)}\n`.repeat(kibibytes * 16);

/** 35 files and over 32 KiB, of which the entry needs only itself. */
function manyFiles() {
  const headers = Array.from({ length: 34 }, (_, n) => [`H${n}.dsh`, padding(2)]);
  return project({ "M.dss": ENTRY, ...Object.fromEntries(headers) });
}

async function hasFiles(page, count) {
  const files = page.getByRole("navigation", { name: "Files" }).getByText(/\.ds[sh]$/);
  await eventually(async () => assert.equal(await files.count(), count));
}

async function share(page) {
  await settled(page);
  await press(page, "Share");
  await page.getByText("Link copied").waitFor();
}

/** A new visit, in the same browser. */
async function visit(page) {
  const other = await page.context().newPage();
  await other.goto(await siteUrl());
  return other;
}

/** Keeps the requests that match waiting, until the function that it returns is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Keeps every later write to the database waiting, for as long as the page lives. Runs in the page. */
async function stallDatabase() {
  const opening = indexedDB.open("dreamshader");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const drafts = opening.result.transaction("drafts", "readwrite").objectStore("drafts");
  const keepBusy = () => drafts.count().addEventListener("success", keepBusy);
  keepBusy();
}

test("typing and reloading at once loses nothing", async (t) => {
  for (const [name, target] of [
    ["in many files", manyFiles()],
    ["in a file too long for localStorage", project({ "M.dss": ENTRY + padding(6000) })],
  ]) {
    await t.test(name, async (t) => {
      const page = await start(t, target);
      const prompts = acceptPrompts(page);
      let line = "//";
      await typeAtStart(page, line);
      await stored(page, line);
      for (const typed of ["// 雾", "// a ", "// b "]) {
        // The last round is the worst case: the database never gets to see it.
        if (typed === "// b ") await stored(page, line).then(() => page.evaluate(stallDatabase));
        await typeAtStart(page, typed);
        await page.reload();
        line = typed + line;
        await startsWith(page, line);
      }
      assert.deepEqual(prompts, []);
    });
  }
});

test("keystrokes are kept on a machine so busy that each redraw is slow and no timer runs", async (t) => {
  const page = await start(t, project({ "M.dss": ENTRY }));
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => {
      now += 50;
      return now;
    };
    window.setTimeout = () => 0;
  });
  await typeAtStart(page, "// busy");
  await page.reload();
  await startsWith(page, "// busy");
});

test("with localStorage full, a reload waits for the database or asks", async (t) => {
  const page = await start(t, manyFiles());
  const prompts = acceptPrompts(page);
  await fillLocalStorage(page);
  await typeAtStart(page, "// kept");
  await stored(page, "// kept");
  await page.reload();
  await startsWith(page, "// kept");
  assert.deepEqual(prompts, []);

  await fillLocalStorage(page);
  await page.evaluate(stallDatabase);
  await typeAtStart(page, "// late ");
  await page.reload();
  assert.deepEqual(prompts, ["beforeunload"]);
});

test("with the database full, the journal keeps what is typed", async (t) => {
  const page = await start(t, manyFiles());
  await typeAtStart(page, "// first");
  await stored(page, "// first");
  await page.addInitScript(refuseWrites);
  await page.evaluate(refuseWrites);
  for (const [typed, line] of [
    ["// 2 ", "// 2 // first"],
    ["// 3 ", "// 3 // 2 // first"],
  ]) {
    await typeAtStart(page, typed);
    await page.reload();
    await startsWith(page, line);
  }
  await hasFiles(page, 35);
});

test("a reload after Share gives the whole project", async (t) => {
  const page = await startWarm(t, manyFiles());
  await share(page);
  assert.equal(projectOf(page.url()).files.length, 1);
  await page.reload();
  await hasFiles(page, 35);

  await share(page);
  await typeAtStart(page, "// after");
  await page.reload();
  await startsWith(page, "// after");
  await hasFiles(page, 35);
});

test("with all storage full, a reload after Share shows the link's text and not an older one", async (t) => {
  for (const later of ["", "// lost "]) {
    await t.test(later ? "though more was typed" : "at once", async (t) => {
      const page = await start(t, project({ "M.dss": ENTRY }));
      const prompts = acceptPrompts(page);
      await typeAtStart(page, "// old");
      await stored(page, "// old");
      await fillAllStorage(page);
      await typeAtStart(page, "// new ");
      await alerts(page, /Not saving/);
      await share(page);
      await typeAtStart(page, later);
      await page.reload();
      await startsWith(page, "// new // old");
      await alerts(page, /this is the link that you shared/);
      assert.deepEqual(prompts, ["beforeunload"]);
    });
  }
});

test("text typed before the app has loaded outlasts its failing to", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(await siteUrl());
  await page.getByText("could not be loaded").waitFor();
  await typeAtStart(page, "// early\n");
  await page.unroute("**/*.wasm");
  await page.reload();
  await settled(page);
  await startsWith(page, "// early");
  // The renderer could not be fetched either.
  page.faults.length = 0;
});

test("text typed before and after the app has loaded is one draft", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(await siteUrl(), { waitUntil: "commit" });
  await typeAtStart(page, "// early\n");
  release();
  await settled(page);
  await typeAtStart(page, "// late ");
  await page.reload();
  await startsWith(page, "// late // early");
  assert.equal(await (await recentDrafts(page)).count(), 1);
});

test("a link that is followed before the app has loaded opens, and Back returns to what was typed", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(await siteUrl(), { waitUntil: "commit" });
  await typeAtStart(page, "// early\n");
  const example = page.waitForRequest("**/examples/toon/*");
  const releaseExample = await holdBack(page, "**/examples/toon/*");
  await page.goto(`${await siteUrl()}#example/toon`);
  release();
  // The app is now looking for one project, and is not yet listening for the next.
  await example;
  await page.goto(`${await siteUrl()}#${linkOf(project({ "M.dss": `// linked${ENTRY}` }))}`);
  releaseExample();
  await startsWith(page, "// linked");
  await page.goBack();
  await page.goBack();
  await startsWith(page, "// early");
  assert.equal(await (await recentDrafts(page)).count(), 1);
});

test("of typing and following a link before the app has loaded, the later opens and Back leads to the other", async (t) => {
  // Its text is that of the first screen, and must not get what was typed there.
  const follow = async (page) => page.goto(`${await siteUrl()}#example/opal`);
  const type = (page) => typeAtStart(page, "// early\n");
  const untouched = readFileSync(path.join(root, "static/examples/opal/M_Opal.dss"), "utf8").split("\n")[0];
  const firstLines = new Map([
    [follow, untouched],
    [type, "// early"],
  ]);
  for (const [earlier, later] of [
    [type, follow],
    [follow, type],
  ]) {
    const page = await newPage(t, { serviceWorkers: "block" });
    const release = await holdBack(page, "**/*.wasm");
    await page.goto(await siteUrl(), { waitUntil: "commit" });
    await page.locator(".cm-content").waitFor();
    await earlier(page);
    await later(page);
    release();
    await page.locator("#app .compile-status[aria-busy=false]").waitFor();
    await startsWith(page, firstLines.get(later));
    await page.goBack();
    await startsWith(page, firstLines.get(earlier));
    assert.equal(await (await recentDrafts(page)).count(), 1);
  }
});

test("the language in the address outlasts an edit and a reload", async (t) => {
  const page = await open(t, `?lang=zh-CN#${linkOf(project({ "M.dss": ENTRY }))}`, { serviceWorkers: "block" });
  await settled(page);
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.type("// 雾");
  await page.reload();
  await page.locator(".cm-line", { hasText: "// 雾" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

test("looking at an example does not displace the user's work", async (t) => {
  const page = await start(t, project({ "M.dss": ENTRY }));
  await typeAtStart(page, "// mine");
  await page.goto(`${await siteUrl()}#example/toon`);
  const mesh = page.getByRole("group", { name: "Mesh" }).getByRole("button", { name: "Cube" });
  await mesh.click();
  await page.reload();
  await eventually(async () => assert.equal(await mesh.getAttribute("aria-pressed"), "true"));
  assert.equal(new URL(page.url()).hash, "#example/toon");
  assert.equal(await (await recentDrafts(page)).count(), 1);
  await page.keyboard.press("Escape");

  await page.getByRole("slider", { name: "Bands" }).press("ArrowRight");
  const drafts = await recentDrafts(page);
  assert.equal(await drafts.count(), 2);
  const next = await visit(page);
  await startsWith(next, "// mine");
});

test("a second tab says that a draft is in use", async (t) => {
  const page = await start(t, project({ "M.dss": ENTRY }));
  await typeAtStart(page, "// first");
  const other = await visit(page);
  await alerts(other, /open in another tab/);
  await press(other, "Hide HLSL");
  assert.equal(await (await recentDrafts(other)).count(), 1);
  await other.keyboard.press("Escape");

  await typeAtStart(other, "// second ");
  await other.getByText("Your changes go to a copy").waitFor();
  const first = (await recentDrafts(other)).filter({ hasNotText: "// second" });
  assert.match(await first.textContent(), /Open in another tab$/);
  assert.equal(await first.getByRole("button", { name: /^Delete/ }).count(), 0);
  await other.keyboard.press("Escape");

  // The list can be out of date by the time of the click.
  await page.goto("about:blank");
  await eventually(async () => assert.equal((await other.evaluate(() => navigator.locks.query())).held.length, 1));
  await recentDrafts(other);
  await page.goBack();
  await startsWith(page, "// first");
  acceptPrompts(other);
  await press(first, "Delete the draft of M.dss");
  await alerts(other, /not deleted: another tab has it open/);
  await page.reload();
  await startsWith(page, "// first");
});

test("a draft of version 1 moves to the database, and not before that has it", async (t) => {
  const page = await open(t, "#example/toon", { serviceWorkers: "block" });
  await settled(page);
  const items = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(".draft."))
        .sort(),
    );
  await page.evaluate((json) => {
    localStorage.setItem("dreamshader.draft.old", json);
    localStorage.setItem("dreamshader.draft.later", '{"version":9,"saved":9,"project":{"files":[]}}');
    localStorage.setItem("dreamshader.draft.cut", "{");
  }, FIXTURE);

  const refused = await page.context().newPage();
  await refused.addInitScript(refuseWrites);
  await refused.goto(await siteUrl());
  await startsWith(refused, '#include "Lib.dsh"');
  assert.equal(await page.evaluate(() => localStorage.getItem("dreamshader.draft.old")), FIXTURE);
  await refused.close();
  await eventually(async () => assert.deepEqual((await page.evaluate(() => navigator.locks.query())).held, []));

  const moved = await visit(page);
  await startsWith(moved, '#include "Lib.dsh"');
  assert.deepEqual(await items(), ["dreamshader.draft.cut", "dreamshader.draft.later"]);
  await moved.reload();
  await share(moved);
  assert.deepEqual(projectOf(moved.url()), JSON.parse(FIXTURE).project);
});
