// The Graph and Interpolants panes, and their links to the source.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane } from "./harness/index.mjs";
import {
  clickBefore,
  clipboard,
  press,
  project,
  replaceSource,
  selectedSource,
  shows,
  startWarm,
} from "./workbench.mjs";

const TINTED = `#pragma material(ShadingModel = Unlit)
uniform float3 Tint = float3(0, 1, 0);
export void M(inout material m)
{
#pragma region Mixing
    float3 inverse = 1 - Tint;
#pragma endregion
    m.EmissiveColor = abs(inverse);
}
`;

const effect = (read) => `void VS(inout float4 p : POSITION0,
  out row_major float3x3 Frame : TEXCOORD1)
{ Frame = 1; }
float4 PS(
  ${read}) : COLOR0 { return Basis[0].x; }
technique { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }
`;

function centrePixel(page) {
  return page.locator(".preview-stage > canvas").evaluate((canvas) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
    return [...context.getImageData(0, 0, 1, 1).data];
  });
}

test("the graph runs left to right, follows the cursor, moves, and previews a chosen node", async (t) => {
  const view = { mesh: "quad", panes: ["source", "preview", "graph"] };
  const page = await startWarm(t, project({ "M.dss": TINTED }, { view }));
  const node = (name) => pane(page, "Graph").getByRole("button", { name });
  const left = async (name) => (await node(name).boundingBox()).x;
  const order = [
    await left(/^VectorParameter Tint/),
    await left(/^Subtract/),
    await left(/^Abs/),
    await left(/^Material/),
  ];
  assert.deepEqual(
    order,
    order.toSorted((a, b) => a - b),
  );
  await shows(page, "Graph", /Mixing.*EmissiveColor/s);

  await clickBefore(page, "bs(inverse");
  await eventually(async () => assert.match(await page.locator(".graph-node.lit").textContent(), /^Abs/));

  await eventually(async () => assert.deepEqual(await centrePixel(page), [255, 0, 255, 255]));
  await node(/^VectorParameter Tint/).click();
  await eventually(async () => assert.deepEqual(await centrePixel(page), [0, 255, 0, 255]));
  assert.equal(await selectedSource(page), "Tint");
  await press(page, "Stop previewing Tint");
  await eventually(async () => assert.deepEqual(await centrePixel(page), [255, 0, 255, 255]));

  await node(/^VectorParameter Tint/).focus();
  await page.keyboard.press("ArrowRight");
  await page.locator(".graph-node:focus").waitFor();
  assert.doesNotMatch(await page.locator(".graph-node:focus").textContent(), /^VectorParameter/);

  const before = await node(/^Abs/).boundingBox();
  await page.mouse.move(before.x + 10, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x - 30, before.y + 10, { steps: 4 });
  await page.mouse.up();
  await eventually(async () => assert.equal(Math.round(before.x - (await left(/^Abs/))), 40));
  assert.equal(await node(/^Abs/).getAttribute("aria-pressed"), "false");
  await page.mouse.wheel(0, -100);
  await eventually(async () => assert.ok((await node(/^Abs/).boundingBox()).width > before.width * 1.2));
});

test("a graph of thousands of nodes shows those nearest its result", async (t) => {
  const source = `uniform float A;\nexport void M(inout material m) { float x = A;\n${"x = abs(x);\n".repeat(5000)}m.Opacity = x; }`;
  const page = await startWarm(t, project({ "M.dss": source }, { view: { panes: ["source", "graph"] } }));
  await shows(page, "Graph", /The 300 nodes nearest the result, of 5002/);
  assert.equal(await page.locator(".graph-node").count(), 300);
});

test("a long chain whose every link reads one parameter is laid out", async (t) => {
  const source = `uniform float A;\nexport void M(inout material m) { m.Opacity = A${" + A".repeat(290)}; }`;
  const page = await startWarm(t, project({ "M.dss": source }, { view: { panes: ["source", "graph"] } }));
  await page.locator(".graph-node").first().waitFor({ state: "attached" });
  assert.equal(await page.locator(".graph-node").count(), 292);
});

test("a transposed matrix is marked, linked to its declaration, and mended by the offered one", async (t) => {
  const page = await startWarm(t, project({ "A.fx": effect("float3x3 Basis : TEXCOORD1") }));
  const layout = pane(page, "Interpolants");
  const row = layout.getByRole("table", { name: "Varyings" }).getByRole("row", { name: /^TEXCOORD2/ });
  const cells = ["Frame[1][0]", "Frame[1][1]", "Frame[1][2]", "", "Basis[0][1]", "Basis[1][1]", "Basis[2][1]", ""];
  assert.deepEqual(await row.getByRole("cell").allTextContents(), cells);
  assert.match(await row.getByRole("rowheader").textContent(), /transposed/);

  await clickBefore(page, "Frame : TEX");
  await eventually(async () => assert.equal(await layout.locator(".cell.lit").count(), 9));
  await row.getByRole("cell").nth(4).click();
  await eventually(async () => assert.match(await selectedSource(page), /Basis/));

  await press(layout.locator(".suggestion").first(), "Copy");
  await replaceSource(page, effect((await clipboard(page)).trim()));
  await shows(page, "Diagnostics", /No problems/);
  assert.equal(await layout.locator(".mismatch").count(), 0);
});
