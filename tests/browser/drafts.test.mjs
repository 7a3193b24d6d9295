// Nothing is lost: reloads, crashes, other tabs, storage that refuses, and a compiler that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, linkOf, newPage, root, siteUrl } from "./harness/index.mjs";
import { fillAllStorage, makeRoom } from "./storage.mjs";
import {
  alerts,
  choose,
  editor,
  MATERIAL,
  press,
  project,
  replaceSource,
  settled,
  shows,
  sourceMatches,
  start,
} from "./workbench.mjs";

const marked = (word) => `// ${word}\n${MATERIAL}`;
const isMarked = (page, word) => sourceMatches(page, new RegExp(`^// ${word}\\n`));
const addressOf = async (word) => `${await siteUrl()}#${linkOf(project({ "M.dss": marked(word) }))}`;

async function openDraft(page, word) {
  await choose(page, "Project", "Recent drafts…");
  await page.getByRole("button", { name: `// ${word}` }).click();
  await isMarked(page, word);
}

test("work is kept", async (t) => {
  const page = await start(t);

  await t.test("through a reload, though it began as a link", async () => {
    await replaceSource(page, marked("mine"));
    assert.equal(new URL(page.url()).hash, "");
    await page.reload();
    await isMarked(page, "mine");
  });

  await t.test("when a link is opened and edited, and Back returns to it", async () => {
    await page.goto(await addressOf("theirs"));
    await isMarked(page, "theirs");
    await replaceSource(page, marked("edited"));
    await page.goBack();
    await isMarked(page, "mine");
    await openDraft(page, "edited");
  });

  await t.test("when a second tab edits the same draft, and when that tab crashes", async () => {
    const other = await page.context().newPage();
    await other.goto(await siteUrl());
    await isMarked(other, "edited");
    await replaceSource(other, marked("other"));
    const crash = other.waitForEvent("crash");
    (await page.context().newCDPSession(other)).send("Page.crash").catch(() => {});
    await crash;
    await page.reload();
    await isMarked(page, "edited");
    await openDraft(page, "other");
  });

  await t.test("until the user deletes it", async () => {
    await choose(page, "Project", "Recent drafts…");
    const drafts = page.getByRole("dialog").getByRole("listitem");
    await eventually(async () => assert.equal(await drafts.count(), 3));
    page.once("dialog", (question) => question.accept());
    await press(drafts.filter({ hasText: "// mine" }), "Delete the draft of M_Test.dss");
    await eventually(async () => assert.equal(await drafts.count(), 2));
    await page.keyboard.press("Escape");
  });

  await t.test("in the first stored format", async () => {
    const fixture = readFileSync(path.join(root, "web/src/session/fixtures/draft-v1.json"), "utf8");
    await page.evaluate((json) => localStorage.setItem("dreamshader.draft.old", json), fixture);
    await choose(page, "Project", "Recent drafts…");
    await page.getByRole("button", { name: /^DShader\/M_Mist\.dss/ }).click();
    await sourceMatches(page, /#include "Lib\.dsh"/);
  });

  await t.test("for the visit when storage is full, which the page says until there is room", async () => {
    await page.goto(await addressOf("full"));
    await isMarked(page, "full");
    await fillAllStorage(page);
    await replaceSource(page, marked("unsaved"));
    await alerts(page, /Not saving/);
    await page.goto(await addressOf("next"));
    await isMarked(page, "next");
    await openDraft(page, "unsaved");
    await makeRoom(page);
    await replaceSource(page, marked("saved"));
    await page.getByText("Not saving").waitFor({ state: "detached" });
  });
});

test("with storage blocked the page works, and says that it is not saving", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.addInitScript(() => {
    for (const storage of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(await addressOf("blocked"));
  await replaceSource(page, MATERIAL.replace("0.125", "0.375"));
  await shows(page, "HLSL", /0\.375/);
  await alerts(page, /Not saving/);
});

test("a compiler that fails is replaced", async (t) => {
  const page = await newPage(t, { serviceWorkers: "block" });
  // No known source traps or stalls the compiler, so its worker is given two words that do.
  const sabotage = `addEventListener("message", (event) => {
    const request = JSON.stringify(event.data);
    if (request.includes("// stall")) console.log("stalls");
    while (request.includes("// stall"));
    if (request.includes("// trap")) {
      event.stopImmediatePropagation();
      throw new WebAssembly.RuntimeError("unreachable");
    }
  });`;
  await page.context().route("**/compiler.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: sabotage + (await response.text()) });
  });
  await page.clock.install();
  await page.goto(await addressOf("good"));
  await settled(page);

  await t.test("after a trap, with the text intact", async () => {
    await replaceSource(page, marked("trap"));
    await alerts(page, /crashed on this source and was restarted/);
    await isMarked(page, "trap");
    await shows(page, "HLSL", /Stale/);
  });

  await t.test("and the next visit is not locked out", async () => {
    await page.reload();
    await alerts(page, /last compile never finished/);
    await isMarked(page, "trap");
    assert.ok(await editor(page).isEditable());
    await press(page, "Compile again");
    await alerts(page, /crashed/);
  });

  await t.test("after a stall, and the next edit compiles", async () => {
    const stalls = page.waitForEvent("console", (message) => message.text() === "stalls");
    await Promise.all([replaceSource(page, marked("stall")), stalls.then(() => page.clock.fastForward(10_000))]);
    await alerts(page, /took over 10 seconds/);
    await replaceSource(page, MATERIAL.replace("0.125", "0.375"));
    await shows(page, "HLSL", /0\.375/);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
  page.faults.splice(0, Infinity, ...page.faults.filter((fault) => !fault.includes("unreachable")));
});
