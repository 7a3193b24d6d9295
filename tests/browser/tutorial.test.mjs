import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, pane, root, screenshot } from "./harness/index.mjs";
import { typeAtStart } from "./storage.mjs";
import {
  alerts,
  clickBefore,
  press,
  replaceSource,
  shows,
  source,
  sourceMatches,
  start,
  startWarm,
} from "./workbench.mjs";

const bundled = (file) => readFileSync(path.join(root, "static", file), "utf8");

test("a lesson checks its task, and progress and work outlast a reload", async (t) => {
  const page = await start(t);
  await page.getByRole("link", { name: "Learn" }).click();
  await shows(page, "Lesson", /Lesson 1 of \d+ · 0 done.*A first colour.*Your task/s);
  await sourceMatches(page, /M_First/);

  const solution = bundled("lessons/first-colour/solution/M_First.dss");
  await replaceSource(page, solution.replace("0.5", "0.6"));
  await shows(page, "Lesson", /Your task.*It is \(1, 0\.6, 0\) now/s);
  await page.getByRole("img", { name: "The picture of the solution" }).evaluate((image) => image.decode());
  await replaceSource(page, solution.replace("0.5", "1.0 / 2"));
  await shows(page, "Lesson", /1 done.*Solved/s);

  await page.reload();
  await sourceMatches(page, /1\.0 \/ 2/);
  await pane(page, "Lesson").getByRole("link", { name: "Next" }).click();
  await shows(page, "Lesson", /Lesson 2 of \d+ · 1 done.*Your task/s);
  await pane(page, "Lesson").getByText("Solution", { exact: true }).click();
  await pane(page, "Lesson").getByText("m.Roughness = 0.25;").waitFor();

  await page.evaluate(() => location.assign("#lesson/no-such"));
  await alerts(page, /no lesson named/);
  await page.getByRole("link", { name: "Learn" }).click();
  await shows(page, "Lesson", /Lesson 2 of/);
});

test("whatever part of a lesson fails to load can be tried again, and the last leads to the examples", async (t) => {
  const page = await start(t, "", { serviceWorkers: "block" });
  for (const file of ["**/start/Frame.fx", "**/lesson.md", "**/judge.js"]) {
    await page.context().route(file, (route) => route.abort(), { times: 1 });
  }
  await page.evaluate(() => location.assign("#lesson/matrix-order"));
  await alerts(page, /press Learn to try again/);
  await page.getByRole("link", { name: "Learn" }).click();
  await shows(page, "Lesson", /could not be loaded/);
  await press(page, "Try again");
  await shows(page, "Lesson", /could not be checked/);
  await press(page, "Try again");
  await shows(page, "Lesson", /three registers\.\s*(It is the same everywhere|The values differ)/);
  await press(page, "Explore the examples");
  await page.getByRole("dialog", { name: "Examples" }).waitFor();
});

test("a lesson opens with the reader's work on it, until it is started over", async (t) => {
  const page = await start(t, "#lesson/first-colour");
  const template = await source(page);
  const follow = (name) => pane(page, "Lesson").getByRole("link", { name, exact: true }).click();
  const has = (text) => eventually(async () => assert.equal(await source(page), text));
  await typeAtStart(page, "// mine\n");
  await follow("Next");
  await sourceMatches(page, /M_Gold/);
  await follow("Back");
  await has(`// mine\n${template}`);

  await press(page, "Start over");
  await has(template);
  await page.reload();
  await has(template);
  await page.goBack();
  await has(`// mine\n${template}`);
});

test("typing over a lesson's text breaks no policy, and the answer's graph is seen whole", async (t) => {
  const page = await start(t, "#lesson/uvs");
  const logged = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await replaceSource(page, bundled("lessons/uvs/solution/M_Sunset.dss"));
  await shows(page, "Lesson", /Solved/);
  const nodes = pane(page, "Graph").locator("[data-index]");
  await eventually(async () => {
    const view = await pane(page, "Graph").boundingBox();
    const boxes = await Promise.all((await nodes.all()).map((node) => node.boundingBox()));
    const inView = boxes.filter(({ x, y, height }) => x >= view.x && y >= view.y && y + height <= view.y + view.height);
    assert.equal(inView.length, 6);
  });
  await screenshot(page, "lesson-graph");

  await clickBefore(page, "Unlit");
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("(");
  await sourceMatches(page, /= \(Unlit\)\)\n/);
  await page.keyboard.type("Lit");
  await sourceMatches(page, /= \(Lit\)\n/);
  assert.deepEqual(logged, []);
});

test("a lesson's text never becomes markup", async (t) => {
  const page = await start(t);
  const body = 'A <img src="x" id="made"> tag and a [link](javascript:alert(1)).\n\n<h1 id="made">block</h1>';
  await page.route("**/lesson.md", (route) => route.fulfill({ body }));
  await page.getByRole("link", { name: "Learn" }).click();
  await shows(page, "Lesson", /A <img src="x" id="made"> tag and a link\..*<h1 id="made">/s);
  assert.equal(await page.locator("#made, a[href^=javascript]").count(), 0);
});

test("the gallery shows a picture of every example", async (t) => {
  const page = await startWarm(t);
  await press(page, "Examples");
  const pictures = page.getByRole("dialog").locator("img");
  const count = JSON.parse(bundled("examples/index.json")).length;
  assert.ok(count >= 16);
  await eventually(async () => assert.equal(await pictures.count(), count));
  for (const picture of await pictures.all()) {
    await picture.scrollIntoViewIfNeeded();
    await picture.evaluate((image) => image.decode());
  }
  await page.getByRole("link", { name: /^Hologram/ }).click();
  await sourceMatches(page, /Glitch/);
});
