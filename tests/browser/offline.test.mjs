// After one visit the page needs no network, and a new release takes over whole.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/server.mjs";
import { eventually, linkOf, newPage, root } from "./harness/index.mjs";
import { editor, MATERIAL, press, project, replaceSource, settled, shows, sourceMatches } from "./workbench.mjs";

test("the page works offline, through a new release", async (t) => {
  const site = mkdtempSync(path.join(tmpdir(), "dreamshader-"));
  t.after(() => rmSync(site, { recursive: true }));
  cpSync(path.join(root, "dist"), site, { recursive: true });
  const [, first] = readFileSync(path.join(site, "index.html"), "utf8").match(/"\.\/(\w+)\/main\.js"/);
  const second = "0123456789ab";

  let host = await serve(site, { base: "/playground/" });
  const unplug = () => host.server.close().closeAllConnections();
  t.after(unplug);
  const page = await newPage(t);
  const isStored = (release) =>
    eventually(async () => {
      const stored = await page.evaluate(async (name) => {
        const registration = await navigator.serviceWorker.ready;
        const cache = (await caches.keys()).find((key) => key.endsWith(name));
        return !registration.installing && !!cache && !!(await caches.match(registration.scope, { cacheName: cache }));
      }, release);
      assert.ok(stored);
    });
  const releasesLoaded = async () => {
    const names = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
    return [...new Set(names.map((name) => new URL(name).pathname.split("/")[2]))];
  };

  await page.goto(`${host.url}#${linkOf(project({ "M.dss": MATERIAL }))}`);
  await replaceSource(page, MATERIAL.replace("0.125", "0.375"));
  await isStored(first);

  await t.test("with the host gone it opens the draft, compiles, searches and loads examples", async () => {
    unplug();
    await page.reload();
    await shows(page, "HLSL", /0\.375/);
    await editor(page).press("ControlOrMeta+f");
    await page.locator(".cm-search").waitFor();
    await press(page, "Examples");
    await page.getByRole("link", { name: /Pulse, in 1\.x/ }).click();
    await sourceMatches(page, /M_Pulse/);
    await page.goBack();
    await sourceMatches(page, /0\.375/);
  });

  await t.test("a tab of the old release keeps its files, and a reload gets only the new one's", async () => {
    renameSync(path.join(site, first), path.join(site, second));
    for (const file of ["index.html", "sw.js"].map((name) => path.join(site, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(first, second));
    }
    host = await serve(site, { base: "/playground/", port: Number(new URL(host.url).port) });
    await press(page, "Examples");
    await page.getByRole("link", { name: /Opal/ }).waitFor();
    assert.deepEqual(await releasesLoaded(), [first]);

    await page.reload();
    await settled(page);
    assert.deepEqual(await releasesLoaded(), [second]);
    await isStored(second);
  });

  await t.test("and then the new one works offline", async () => {
    unplug();
    await page.reload();
    await shows(page, "HLSL", /0\.375/);
    assert.deepEqual(await releasesLoaded(), [second]);
  });
});
