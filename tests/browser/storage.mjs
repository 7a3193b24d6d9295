// What the tests of drafts do to the browser's storage, and read from it.

import assert from "node:assert/strict";
import { eventually } from "./harness/index.mjs";
import { choose, editor } from "./workbench.mjs";

/** Types at the start of the file in view, key by key, and waits for nothing. */
export async function typeAtStart(page, text) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type(text);
}

export function startsWith(page, line) {
  return eventually(async () => assert.equal(await editor(page).locator(".cm-line").first().textContent(), line));
}

/** Answers each question before leaving with yes, and returns the list that it adds them to. */
export function acceptPrompts(page) {
  const prompts = [];
  page.on("dialog", (dialog) => {
    prompts.push(dialog.type());
    void dialog.accept();
  });
  return prompts;
}

export function fillLocalStorage(page) {
  return page.evaluate(() => {
    const fits = (key, value) => {
      try {
        localStorage.setItem(key, value);
        return true;
      } catch {
        return false;
      }
    };
    // The last bytes go to an item that is there already, since a new one needs room for its key.
    fits("filler", localStorage.filler ?? "");
    for (let size = 1 << 22; size >= 64; size /= 2) {
      while (fits(`filler.${crypto.randomUUID()}`, "x".repeat(size)));
    }
    while (fits("filler", `${localStorage.filler ?? ""}x`));
  });
}

/** Makes every write to IndexedDB fail, as on a full disk, until `window.isFull` is cleared. Runs in the page. */
export function refuseWrites() {
  window.isFull = true;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...parameters) {
    const request = put.apply(this, parameters);
    if (window.isFull && this.name === "drafts") this.transaction.abort();
    return request;
  };
}

export async function fillAllStorage(page) {
  await page.evaluate(refuseWrites);
  await fillLocalStorage(page);
}

export function makeRoom(page) {
  return page.evaluate(() => {
    window.isFull = false;
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
  });
}

/** Waits until the database has a file that starts with `text`, and no journal is left. */
export function stored(page, text) {
  const has = async (text) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return false;
    const database = await result(indexedDB.open("dreamshader"));
    const files = await result(database.transaction("files").objectStore("files").getAll());
    database.close();
    const hasJournal = Object.keys(localStorage).some((key) => key.startsWith("dreamshader.journal."));
    return !hasJournal && files.some((file) => file.text?.startsWith(text));
  };
  return eventually(async () => assert.ok(await page.evaluate(has, text), `no stored file starts with ${text}`));
}

/** Opens Recent drafts and returns its rows. */
export async function recentDrafts(page) {
  await choose(page, "Project", "Recent drafts…");
  await page.getByRole("dialog").locator(".drafts, .empty").waitFor();
  return page.getByRole("dialog").getByRole("listitem");
}
