// The controls for what only a running game supplies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, projectOf, screenshot } from "./harness/index.mjs";
import { preview, reaches, show, shows, showWarm, unlit } from "./preview-canvas.mjs";
import { press } from "./workbench.mjs";

const field = (page, label) => preview(page).getByLabel(label, { exact: true });

async function typeInto(page, label, text) {
  await field(page, label).selectText();
  await page.keyboard.type(text);
  await field(page, label).blur();
}

test("a value of the game's starts neutral, and is kept in the draft and the link but not in the source", async (t) => {
  const body = `m.EmissiveColor = UE.ParticleColor().RGB * float3(UE.ToonShadow().r, Wet(), 1)
    * saturate(UE.DistanceToNearestSurface() / 100);`;
  const page = await showWarm(t, unlit("/// @asset /Game/MF_Wet\nextern float Wet();", body));
  await shows(page, [1, 1, 1]);
  await typeInto(page, "DistanceToNearestSurface value", "50");
  await typeInto(page, "MF_Wet value", "0.5");
  await typeInto(page, "ParticleColor B", "0");
  await shows(page, [0.5, 0.25, 0]);
  assert.ok(await preview(page).getByRole("button", { name: "Write to source" }).isDisabled());
  await screenshot(page, "preview-game");

  await page.reload();
  await reaches(page, "drawn");
  await shows(page, [0.5, 0.25, 0]);
  await press(page, "Share");
  await eventually(() => assert.equal(projectOf(new URL(page.url()).hash.slice(1)).view.parameters["UE.MF_Wet"], 0.5));
  await shows(await show(t, new URL(page.url()).hash), [0.5, 0.25, 0]);
});

test("the sweep lets a particle age with the clock, in Chinese too", async (t) => {
  const project = unlit("", "m.EmissiveColor = UE.ParticleRelativeTime();", { view: { mesh: "quad", time: 3.5 } });
  const page = await show(t, project);
  await shows(page, [0.25, 0.25, 0.25]);
  await field(page, "Sweep the age").check();
  await shows(page, [0.75, 0.75, 0.75]);
  await typeInto(page, "Lifetime value", "7");
  await shows(page, [0.5, 0.5, 0.5]);
  await field(page, "Sweep the age").uncheck();
  await shows(page, [0.25, 0.25, 0.25]);

  await press(page, "中文");
  await page.getByText("由游戏提供").waitFor();
  assert.match(await page.getByRole("button", { name: "循环播放寿命" }).getAttribute("title"), /循环往复/);
  await page.locator(".preview[data-state=drawn]").waitFor();
  await screenshot(page, "preview-game-chinese");
});
