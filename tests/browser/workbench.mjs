// What the page's tests do as a user would, and the small sources that they share.

import assert from "node:assert/strict";
import { eventually, open, pane } from "./harness/index.mjs";
import { follow } from "./harness/warm-tab.mjs";

/** Every pane but the preview, which is slow where WebGL is software. */
export const WITHOUT_PREVIEW = { panes: ["source", "diagnostics", "hlsl", "interpolants"] };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const MATERIAL = `/// How bright it is.
uniform float Gain = 2.0;

/// @custom
float Square(float x)
{
    return x * x;
}

/// @custom
float3 Glow(float x, float gain)
{
    return Square(x) * gain * 0.125;
}

export void M_Test(inout material m)
{
    m.EmissiveColor = Glow(0.5, Gain);
}
`;

export function project(files, rest = {}) {
  return { files: Object.entries(files).map(([path, text]) => ({ path, text })), view: WITHOUT_PREVIEW, ...rest };
}

/** Opens a project, by default `MATERIAL`, and waits for its first compile. */
export async function start(t, target = project({ "M_Test.dss": MATERIAL }), options = {}) {
  const page = await open(t, target, { serviceWorkers: "block", ...options });
  await settled(page);
  return page;
}

/** The same in the warm tab. */
export async function startWarm(t, target = project({ "M_Test.dss": MATERIAL }), options = {}) {
  const page = await follow(t, target, options);
  await settled(page);
  return page;
}

/** Waits until the panes show the present text. */
export function settled(page) {
  return page.locator(".compile-status[aria-busy=false]").waitFor();
}

export function editor(page) {
  return page.getByRole("textbox", { name: "Source code" });
}

/** The text in view in the editor. */
export async function source(page) {
  return (await editor(page).locator(".cm-line").allTextContents()).join("\n");
}

export async function replaceSource(page, text) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settled(page);
}

/** Where on the screen the first `text` in the editor starts. */
export function pointAt(page, text) {
  return editor(page).evaluate((content, wanted) => {
    const line = [...content.querySelectorAll(".cm-line")].find((it) => it.textContent.includes(wanted));
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    let offset = line.textContent.indexOf(wanted);
    while (texts.nextNode().length <= offset) offset -= texts.currentNode.length;
    const range = new Range();
    range.setStart(texts.currentNode, offset);
    range.setEnd(texts.currentNode, offset + 1);
    const { x, y, height } = range.getBoundingClientRect();
    return [x + 2, y + height / 2];
  }, text);
}

export async function clickBefore(page, text) {
  await page.mouse.click(...(await pointAt(page, text)));
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

export async function choose(page, menu, item) {
  await press(page, menu);
  await press(page.locator(".menu:popover-open"), item);
}

export function selection(page) {
  return page.evaluate(() => getSelection().toString());
}

/** The text that the editor draws as selected, which it does without the focus too. */
export function selectedSource(page) {
  return editor(page).evaluate((content) => {
    const marks = [...document.querySelectorAll(".cm-selectionBackground")].map((it) => it.getBoundingClientRect());
    const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    const range = new Range();
    let selected = "";
    while (texts.nextNode()) {
      for (let offset = 0; offset < texts.currentNode.length; offset++) {
        range.setStart(texts.currentNode, offset);
        range.setEnd(texts.currentNode, offset + 1);
        const box = range.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (marks.some((it) => it.left < x && x < it.right && it.top < y && y < it.bottom)) selected += range;
      }
    }
    return selected;
  });
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Waits until the named pane's text matches. */
export function shows(page, name, pattern) {
  return eventually(async () => assert.match(await pane(page, name).textContent(), pattern));
}

export function sourceMatches(page, pattern) {
  return eventually(async () => assert.match(await source(page), pattern));
}

export function alerts(page, pattern) {
  return page.getByRole("alert").filter({ hasText: pattern }).waitFor();
}
