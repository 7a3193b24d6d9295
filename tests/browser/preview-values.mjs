// Reads the values of graph expressions back from the Preview pane.
//
// One material shows many values: a row for each, a column for each component, and grey where it is as expected.
// Operands are uniforms, so that the GPU computes them and nothing is folded.

import { decode, pixels, showWarm, unlit } from "./preview-canvas.mjs";

const GAIN = 50;
const TOLERANCE = 3e-4;
export const TIME = 2.5;

const UNIFORMS = `
uniform float a = 0.3;
uniform float b = -1.75;
uniform float two = 2.0;
uniform float2 p = float2(0.2, 0.9);
uniform float3 u = float3(0.6, 0.0, 0.8);
uniform float3 v = float3(1.0, -2.0, 0.5);
uniform float3 up = float3(0.0, 0.0, 1.0);`;

/** Each case is a graph expression with its components: numbers, or HLSL in `uv` and the canvas's `size`. */
export async function wrongCases(t, cases, { declarations = "", prelude = "", parameters = {} } = {}) {
  const rows = cases.map(([, ...expected], row) => {
    const errors = expected.map((value, at) => `v${row}${expected.length > 1 ? `[${at}]` : ""} - (${value})`);
    return `if (row == ${row}) error = float4(${[...errors, 0, 0, 0].slice(0, 4)});`;
  });
  const inputs = cases.map((entry, row) => `float${entry.length > 2 ? entry.length - 1 : ""} v${row}`);
  const compare = `/// @custom
float Compare(float2 uv, ${inputs})
{
  float2 size = 1.0 / abs(float2(ddx(uv.x), ddy(uv.y)));
  int row = (int)(uv.y * ${cases.length});
  float4 error = 1;
  ${rows.join("\n")}
  return 0.5 + ${GAIN} * error[(int)(uv.x * 4)];
}`;
  const body = `${prelude}\nm.EmissiveColor = Compare(UE.TexCoord(), ${cases.map(([expression]) => expression).join(",\n")});`;
  const page = await showWarm(
    t,
    unlit(`${UNIFORMS}\n${declarations}\n${compare}`, body, { view: { mesh: "quad", time: TIME, parameters } }),
  );
  const places = cases.flatMap((_, row) => [0, 1, 2, 3].map((at) => [(at + 0.5) / 4, (row + 0.5) / cases.length]));
  const errors = (await pixels(page, places)).map(([red]) => (decode(red) - 0.5) / GAIN);
  const isWrong = (row) => errors.slice(row * 4, row * 4 + 4).some((error) => Math.abs(error) > TOLERANCE);
  return cases.filter((_, row) => isWrong(row)).map(([expression]) => expression);
}
