// The register layout, read back from real pixels. Stages that share a declaration would hide a wrong layout, so one
// side always uses plain vectors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, compileEffect, openDevice, programOf, technique } from "./glsl-device.mjs";

const range = (length) => Array.from({ length }, (_, index) => index);

/** Element [r][c] is the number whose digits are r + 1 and c + 1. */
const numberAt = (row, column) => 10 * (row + 1) + column + 1;

const CASES = [1, 2, 3, 4].flatMap((rows) =>
  [1, 2, 3, 4].flatMap((columns) =>
    ["column_major", "row_major"].map((order) => {
      const byRow = range(rows).map((row) => range(columns).map((column) => numberAt(row, column)));
      const byColumn = range(columns).map((column) => range(rows).map((row) => numberAt(row, column)));
      const shape = `float${rows}x${columns}`;
      return { type: `${order} ${shape}`, shape, byRow, registers: order === "row_major" ? byRow : byColumn };
    }),
  ),
);

const padded = (expression, width) => `float4(${[expression, ...Array(4 - width).fill(0)].join(", ")})`;
const targets = (count) => range(count).map((k) => `out float4 o${k} : COLOR${k}`);

/** A pixel shader that shows row k of `m` in target k. */
function showRows({ type, byRow }) {
  const writes = byRow.map((row, k) => `o${k} = ${padded(`m[${k}]`, row.length)};`);
  return `void PS(${type} m : TEXCOORD2, ${targets(byRow.length)}) { ${writes.join(" ")} }`;
}

async function assertTargets(device, source, expected, options) {
  const images = await device.draw(await programOf(source + technique("3_0")), options);
  assert.equal(images.length, expected.length, source);
  for (const [k, values] of expected.entries()) assertClose(images[k][0][0], values, source);
}

test("a matrix that the vertex stage writes arrives in vectors as fxc packs it", async (t) => {
  const device = await openDevice(t);
  for (const { type, shape, byRow, registers } of CASES) {
    const inputs = registers.map((register, k) => `float${register.length} v${k} : TEXCOORD${2 + k}`);
    const writes = registers.map((register, k) => `o${k} = ${padded(`v${k}`, register.length)};`);
    const source = `
      void VS(inout float4 p : POSITION0, out ${type} m : TEXCOORD2) { m = ${shape}(${byRow.flat()}); }
      void PS(${inputs}, ${targets(registers.length)}) { ${writes.join(" ")} }`;
    await assertTargets(device, source, registers);
  }
});

test("vectors that the vertex stage writes arrive in a matrix as fxc unpacks it", async (t) => {
  const device = await openDevice(t);
  for (const matrix of CASES) {
    const outputs = matrix.registers.map((register, k) => `out float${register.length} v${k} : TEXCOORD${2 + k}`);
    const writes = matrix.registers.map((register, k) => `v${k} = float${register.length}(${register});`);
    const source = `void VS(inout float4 p : POSITION0, ${outputs}) { ${writes.join(" ")} } ${showRows(matrix)}`;
    await assertTargets(device, source, matrix.byRow);
  }
});

test("a matrix vertex input takes one attribute for each register", async (t) => {
  const device = await openDevice(t);
  for (const matrix of CASES) {
    const { type, registers } = matrix;
    const attributes = Object.fromEntries(
      registers.map((register, k) => [`BLENDWEIGHT${k}`, [...register, -1, -1, -1].slice(0, 4)]),
    );
    const vertex = `void VS(inout float4 p : POSITION0, ${type} w : BLENDWEIGHT, out ${type} m : TEXCOORD2) { m = w; }`;
    await assertTargets(device, vertex + showRows(matrix), matrix.byRow, { attributes });
  }
});

test("the other order reads the transpose, and its one-click fix reads the matrix", async (t) => {
  const device = await openDevice(t);
  const matrix = CASES.find(({ type }) => type === "column_major float3x3");
  const source = `void VS(inout float4 p : POSITION0, out row_major float3x3 w : TEXCOORD2) {
    w = float3x3(${matrix.byRow.flat()});\n}\n${showRows(matrix)}`;
  await assertTargets(device, source, matrix.registers);

  const { diagnostics } = await compileEffect(source + technique("3_0"));
  const { fixes } = diagnostics.find(({ code }) => code === "IP0011");
  assert.equal(fixes.length, 2);
  for (const { edits } of fixes) {
    const lines = source.split("\n");
    const { line, column, endColumn } = edits[0].location;
    lines[line - 1] = lines[line - 1].slice(0, column - 1) + edits[0].text + lines[line - 1].slice(endColumn - 1);
    await assertTargets(device, lines.join("\n"), matrix.byRow);
  }
});

test("arrays, nested structs and early returns keep their registers, and what is never written is 0", async (t) => {
  const source = `
    struct Inner { float fade; row_major int2x2 cells[2]; };
    struct Out { float4 p : POSITION0; Inner inner : TEXCOORD1; };
    Out VS(float4 p : POSITION0) {
      Out o = { p, 0.5, 1, 2, 3, 4, 5, 6, 7, 8 };
      if (p.w > 0) return o;
      o.inner.fade = 9;
      return o;
    }
    void PS(float2 fade : TEXCOORD1, int2x4 all : TEXCOORD2, float4 lost : TEXCOORD9, ${targets(3)}) {
      o0 = float4(fade, lost.xw); o1 = all[0]; o2 = all[1];
    }`;
  const expected = [
    [0.5, 0, 0, 0],
    [1, 3, 5, 7],
    [2, 4, 6, 8],
  ];
  await assertTargets(await openDevice(t), source, expected);
});
