// One tab that tests take in turn. Following a link in it costs a fraction of a page load.
//
// It suits a test that only works on its project. One that is about loading, drafts or stored settings, or that
// routes requests, listens to the page or patches it, needs a page of its own.

import assert from "node:assert/strict";
import { endingOf, newProfile, single, siteUrl, VIEWPORT } from "./index.mjs";

/** Stands between two projects, so that no pane and no result of the first can pass for the second's. */
const MARK = "// Between two projects.";
const BLANK = single("Between.dsh", MARK, { view: { panes: ["source"] } });

let tab;
let holder;

const mark = (page) => page.locator(".cm-line", { hasText: MARK });

async function clear(page) {
  await page.goto((await siteUrl()) + endingOf(BLANK));
  await mark(page).waitFor();
  await page.locator(".compile-status[aria-busy=false]").waitFor();
}

/** Drops the focus, and names what else a new visit would not have. Runs in the page. */
function leftOver() {
  document.activeElement.blur();
  // Drafts stay, since a link opens none.
  const ofDrafts = /^dreamshader\.(journal|unfinished|has-work)\b/;
  const settings = Object.keys(localStorage).filter((key) => !ofDrafts.test(key));
  return [...settings, ...Array.from(document.querySelectorAll(":popover-open, :modal"), (it) => it.className)];
}

/** Only a test that passed and left nothing behind hands the tab on. */
async function release(t) {
  const page = tab;
  tab = undefined;
  holder = undefined;
  try {
    if (t.passed) {
      await page.mouse.move(0, 0);
      await clear(page);
      const isClean = (await page.evaluate(leftOver)).length === 0;
      if (isClean && page.faults.length === 0) tab = page;
    }
  } finally {
    if (!tab) await page.context().close();
  }
  assert.deepEqual(page.faults, []);
}

/** Like `open`, in the warm tab. A further call by the same test replaces the project of the one before. */
export async function follow(t, target, { viewport = VIEWPORT, ...others } = {}) {
  assert.deepEqual(others, {}, "the warm tab takes no option but the viewport");
  assert.ok(!holder || holder === t, "another test has the warm tab");
  const isBlank = tab && !holder;
  tab ??= await newProfile({ serviceWorkers: "block" });
  if (!holder) t.after(() => release(t));
  holder = t;
  await tab.setViewportSize(viewport);
  if (!isBlank) await clear(tab);
  await tab.goto((await siteUrl()) + endingOf(target));
  await mark(tab).waitFor({ state: "hidden" });
  return tab;
}
