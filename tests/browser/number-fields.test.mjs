// A parameter's value can be read whole, however narrow its pane is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, open, screenshot, single } from "./harness/index.mjs";

const SOURCE = `uniform float4 TintColor = float4(0.06, 0.1255, 0.85, 1);
uniform float3 BaseColor = float3(0.9, 0.35, 0.06);
uniform float4 Offsets = float4(-0.0625, 1024.5, -100, 0.00001);
uniform float2 Tiling = float2(4, 0.25);
uniform float Gain = -0.0625;
uniform Texture2D Albedo;
export void M(inout material m)
{
    m.EmissiveColor = TintColor.rgb * BaseColor + Offsets.xyz * Gain * Albedo.Sample(Tiling).rgb;
}
`;

test("no number field clips its value in an embed", async (t) => {
  const link = linkOf(single("M.dss", SOURCE, { view: { time: 0, mesh: "quad" } }));
  const page = await open(t, `?embed&panes=preview#${link}`);
  await page.getByLabel("Offsets W").fill("0.00002");
  for (const width of [240, 320, 420, 560, 720, 1000]) {
    await page.setViewportSize({ width, height: width < 500 ? 900 : 420 });
    await screenshot(page, `number-fields-${width}`);
    const clipped = await page.locator(".preview-row .preview-number").evaluateAll((fields) => {
      const isOutside = (it) =>
        it.getBoundingClientRect().right > it.closest(".preview-row").getBoundingClientRect().right;
      return fields.filter((it) => it.scrollWidth > it.clientWidth || isOutside(it)).map((it) => it.value);
    });
    assert.deepEqual(clipped, [], `at ${width} pixels`);
  }
});
