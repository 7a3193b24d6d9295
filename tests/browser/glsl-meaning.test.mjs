// Where HLSL and GLSL differ, the GLSL must compute what the HLSL means. Each value is worked out from HLSL's rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, compileEffect, openDevice, programOf, QUAD_VERTEX, technique } from "./glsl-device.mjs";

/** Uniforms, so that no compiler can fold the case away. */
const UNIFORMS = "float One = 1; int Two = 2; float4 V = float4(1, 2, 3, 4);";

const terms = (count, term) => Array.from({ length: count }, (_, index) => term(index));

/** Each is [the pixel shader's body, its colour, declarations before it]. */
const CASES = {
  "mul takes a row on the left and a column on the right": [
    "float2x3 m = float2x3(1, 2, 3, 4, 5, 6) * One; return float4(mul(V.xy, m).xz, mul(m, V.xyz));",
    [9, 15, 14, 32],
  ],
  "mul of matrices, outer and inner": [
    `float2x2 o = mul(float2x1(V.xy), float1x2(V.zw)), p = mul(float2x2(V), float2x2(0, 1, 0, 0));
     return float4(o._12, o._21, mul(float1x2(V.xy), float2x1(V.zw))._11, p._22);`,
    [4, 6, 11, 3],
  ],
  "* on matrices goes element by element": ["float2x2 m = float2x2(V); return float4(m * m);", [1, 4, 9, 16]],
  "a scalar fills a whole matrix": ["float2x2 m = One; return float4(m);", [1, 1, 1, 1]],
  "a matrix is cut to its top left": [
    "float3x3 m = float3x3(V, V + 4, 9); return float4((float1x2)m, (float2x1)m);",
    [1, 2, 1, 4],
  ],
  "one-row and one-column matrices index as matrices": [
    "float1x3 r = V.xyz; float3x1 c = transpose(r); c[Two][0] += 4; r[0][1] = 9; return float4(r[0].yz, c[1], c._31);",
    [9, 3, 2, 7],
  ],
  "integer matrices keep all their bits": [
    "int2x2 m = int2x2(16777216, 2, 3, 4) + Two / 2; m = -transpose(m); return float4(m._11 & 3, m._12, m[1]);",
    [3, -4, -3, -5],
  ],
  "bool matrices": ["bool2x2 b = float2x2(V) > 2; return float4(b._12, b._21, any(b), all(b));", [0, 1, 1, 0]],
  "matrix swizzles are places": ["float2x2 m = 0; m._12_21 = V.zw; return m._m00_m01_m10_m11;", [0, 3, 4, 0]],
  "fmod and % take the sign of the dividend": [
    "return float4(fmod(-5.5 * One, 2), 5.5 % -Two, -7 % Two, 7 % -Two);",
    [-1.5, 1.5, -1, 1],
  ],
  "round goes to the even neighbour": ["return round(float4(0.5, 1.5, 2.5, -2.5) * One);", [0, 2, 2, -2]],
  "smoothstep with reversed edges": ["return smoothstep(One, 0, float4(-1, 0.25, 0.5, 2));", [1, 0.84375, 0.5, 0]],
  "a small whole power of a negative base": [
    "return float4(pow(-V.xy, 2), pow(-V.z, 3), tanh(999 * One));",
    [1, 4, -27, 1],
  ],
  "vector comparisons, logic and ?:": [
    "int2 i = V.xy > 1 ? int2(5, 6) : Two; return float4(i, (V.zw > 3 || V.zw < 0) && !(V.xy == 1) ? V.xy : -1);",
    [2, 6, -1, 2],
  ],
  "shift counts wrap, and a negative float is no uint": [
    "return float4(1 << (Two + 31), -8 >> Two, (uint)-V.z, sign(-V.y) / 2);",
    [2, -2, 0, 0],
  ],
  bits: [
    "uint u = 20 * Two; return float4(countbits(u), firstbithigh(u), firstbitlow(u), reversebits(u) >> 24);",
    [2, 5, 3, 20],
  ],
  "bit casts and halves": [
    "return float4(asuint(One) >> 23, asfloat(asint(V.y) + (1 << 23)), f16tof32(f32tof16(V.z)), firstbithigh(-Two * 4));",
    [127, 4, 3, 2],
  ],
  "literals beyond float's range": [
    "return float4(isinf(1e39 * One), isfinite(V.xy * float2(1, 1e39)), 1);",
    [1, 1, 0, 1],
  ],
  "operands are evaluated from left to right": [
    "float x = One; float a = x + x++ * x; float2 b = float2(x, x += 3); return float4(a, b, x);",
    [3, 2, 5, 5],
  ],
  "mul evaluates its arguments in HLSL's order": [
    "return mul(Next().xx, float2x2(Next(), 0, 0, 10)).xyxy;",
    [2, 10, 2, 10],
    "static float count; float Next() { return ++count; }",
  ],
  "an index with an effect is evaluated once": [
    "float a[3] = { 1, 2, 3 }; int i = 0; a[i++] += 10; a[i++]++; return float4(a[0], a[1], a[2], i);",
    [11, 3, 3, 2],
  ],
  "out arguments are converted on the way back": [
    "int i; float2 v; float4 w = 0; Give(i, v, w.zx); return float4(i, v.y, w.xz);",
    [2, 6, 8, 7],
    "void Give(out float a, out float3 b, inout int2 c) { a = 2.75; b = float3(5, 6, 7); c += int2(7, 8); }",
  ],
  "sincos and modf": [
    "float s, c, w; sincos(One - 1, s, c); return float4(s, c, modf(-2.25 * One, w), w);",
    [0, 1, -0.25, -2],
  ],
  "statics keep their value and may start from a uniform": [
    "Count(); return float4(Count(), Doubled.zw, Half);",
    [12, 6, 8, 4],
    `static float4 Doubled = V * 2; static const float Half = Doubled.w / 2;
     float Count() { static float n = 10; return ++n; }`,
  ],
  "a static that reads a local is set once": [
    "return float4(Keep(One), Keep(5), Keep(9), 0);",
    [3, 4, 5, 0],
    "float Keep(float x) { static float first[2] = { x, x * 2 }; return ++first[1]; }",
  ],
  "a volume's sizes and levels": [
    "uint w, h, d, n; T.GetDimensions(0, w, h, d, n); return float4(w, h, d, n);",
    [2, 2, 1, 2],
    "Texture3D T;",
  ],
  "a function serves both an initialiser and the entry point": [
    "return float4(First, Next(), Next(), count);",
    [1, 2, 3, 3],
    "static float count; float Next() { return ++count; } static float First = Next();",
  ],
  "uniforms and inputs can be assigned to": ["V.x += 4; uv = 7; return float4(V.xy, uv);", [5, 2, 7, 7]],
  "a variable without a value is zero on every trip": [
    "float sum = 0; for (int i = 0; i < Two; i++) { float x; float big[40]; x += 1; big[i * 0] += 1; sum += x + big[0]; } return sum;",
    [4, 4, 4, 4],
  ],
  "arrays of arrays": [
    "float a[2][3] = { 1, 2, 3, 4, 5, 6 }; a[0] = a[1]; Bump(a[Two - 1]); return float4(a[0][2], a[1][Two], Grid[1][0]);",
    [6, 7, 5, 6],
    "float2 Grid[2][2] = { 1, 2, 3, 4, 5, 6, 7, 8 }; void Bump(inout float row[3]) { row[2]++; }",
  ],
  "uniform structs and matrices start at their initialisers": [
    "return float4(Lights[1].colour.y, Lights[0].cells._21, M._13, Identity._22);",
    [8, 5, 3, 1],
    `struct Light { float2 colour; int2x2 cells; }; Light Lights[2] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 };
     float2x3 M = { 1, 2, 3, 4, 5, 6 }; float3x3 Identity;`,
  ],
  "switch falls through, and its variables outlive a case": [
    "float r = 0; switch (Two) { case 1: float k; r = 9; break; case 2: k = 3; case 3: r += k; default: r += 1; case 9: } return r;",
    [4, 4, 4, 4],
  ],
  "a constant selector that no case has": [
    "float r = One; do { switch (-2) { case 0: r = 5; case 1: break; } if (r++ < 2) continue; } while (r < 3); return r;",
    [3, 3, 3, 3],
  ],
  "a for variable outlives its loop": [
    "for (int i = 0; i < Two; i++) {} int first = i; for (int i = 5; i < 7; i++) {} return float4(first, i, 0, 0);",
    [2, 7, 0, 0],
  ],
  "continue runs a step and a condition that have effects": [
    `float n = 0, m = 0, k = 0, d = 0;
     for (int i = 0; n++ < 4; Bump(m), i += k++) { if (i < 2) continue; d += 10; }
     do { if (d < 99) continue; } while (++d < 13);
     return float4(n, m, k, d);`,
    [5, 4, 4, 13],
    "void Bump(inout float x) { x++; }",
  ],
  "else if evaluates a condition only when it is reached": [
    "float n = 0, r = 0; if (n++ > 5) r = 1; else if (n++ > 0) r = 2; else if (n++ > 0) r = 3; return float4(n, r, 0, 0);",
    [2, 2, 0, 0],
  ],
  "?: chooses between structs": [
    "S a = { 1, 2 }, b = (S)3; return (One > 2 ? a : b).v.xyxy + (One < 2 ? a : b).v.y;",
    [5, 5, 5, 5],
    "struct S { float2 v; };",
  ],
  "methods, and structs without data": [
    `struct W { float Twice(float x) { return 2 * x; } float Four(float x) { return Twice(Twice(x)); } };
     W w; Counter c = (Counter)0; c.Add(w.Four(One)); c.Add(1); return c.Get();`,
    [5, 5, 5, 5],
    "struct E {}; struct Counter { E e; float n; void Add(float x) { n += x; } float Get() { return n; } };",
  ],
  "structs nest deeper than WebGL's do": [
    "S6 a = (S6)1, b[2]; a.s.s.s.s.s.v += V.xy; b[Two - 1] = a; Bump(b[1].s.s); a.s = b[1].s; return float4(a.s.s.s.s.s.v, a.n, a.s.s.n);",
    [2, 3, 1, 2],
    `struct S1 { float2 v; }; ${terms(5, (i) => `struct S${i + 2} { S${i + 1} s; float n; };`).join(" ")}
     void Bump(inout S4 s) { s.n++; }`,
  ],
  "deep structs as uniforms, results and initialisers": [
    "S6 a = { Make().s, 7 }; return float4(a.s.s.s.s.s.v, Deep.s.s.n, a.n);",
    [1, 2, 5, 7],
    `struct S1 { float2 v; }; ${terms(5, (i) => `struct S${i + 2} { S${i + 1} s; float n; };`).join(" ")}
     S6 Deep = { 1, 2, 3, 4, 5, 6, 7 }; S6 Make() { return Deep; }`,
  ],
  "overloads that are one type in GLSL": [
    "return float4(F(V.xy), F((float1x2)V.xy), F((float2x1)V.xy), 0);",
    [1, 2, 3, 0],
    "float F(float2 v) { return 1; } float F(float1x2 v) { return 2; } float F(float2x1 v) { return 3; }",
  ],
  "names that GLSL reserves, or that would hide another": [
    `float input = 1, gl_Color = 2, a__b = 3, a_b = 4, vec3 = 5, vTexCoord0 = uv.x * 2, t1 = 6; float mix = lerp(0, 2, One);
     { float input = 7; a_b += input; } float main = main_(t1++ + t1); return float4(input + gl_Color, a__b * a_b, vec3 + mix, main + vTexCoord0);`,
    [3, 33, 7, 14],
    "float main_(float filter) { return filter; }",
  ],
  "samplers in parameters, locals, structs and arrays": [
    `sampler2D local = B; Layer layer; layer.map = A; layer.gain = 10;
     float sum = 0; for (int i = 0; i < Two; i++) sum += tex2D(C[i], uv).b;
     return float4(Read(local), Read(layer.map) + layer.gain, sum * 255, Read(Same(B)));`,
    [1, 10, 5, 1],
    `sampler2D A, B, C[2]; struct Layer { sampler2D map; float gain; };
     float Read(sampler2D s) { return tex2D(s, 0.5).b * 255; } sampler2D Same(sampler2D s) { return s; }`,
  ],
  "texture objects": [
    `uint w, h; T.GetDimensions(w, h);
     return float4(T.Load(int3(1, 0, 0)).r, T.Sample(S, 0.25, int2(0, 1)).g, w + h, U.SampleLevel(S, 0, 0).b * 255);`,
    [1, 1, 4, 1],
    "Texture2D T, U; SamplerState S;",
  ],
  "a sum of 3,000 terms": [`return ${terms(3000, () => "One").join(" + ")};`, [3000, 3000, 3000, 3000]],
  "500 else if arms": [
    `int n = Two * 200; ${terms(500, (i) => `if (n <= ${i}) return ${i};`).join(" else ")} else return -1;`,
    [400, 400, 400, 400],
  ],
  "500 arms of ?:": [
    `int n = Two * 200; return ${terms(500, (i) => `n <= ${i} ? ${i} : `).join("")} -1;`,
    [400, 400, 400, 400],
  ],
  "500 conditions joined by &&": [`return ${terms(500, (i) => `One > ${-i}`).join(" && ")};`, [1, 1, 1, 1]],
  "long chains at each of 120 levels of brackets": [
    `return ${`(${"One + ".repeat(30)}One * `.repeat(120)}One${`${" - One".repeat(29)})`.repeat(120)};`,
    [121, 121, 121, 121],
  ],
  "120 levels of brackets": [`return ${"(One + abs(".repeat(60)}One${"))".repeat(60)};`, [61, 61, 61, 61]],
};

/** It has no technique, so that it may use what fxc refuses. */
function effect(body, declarations = "") {
  return `${UNIFORMS} ${declarations}\n${QUAD_VERTEX}
    float4 PS(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target {\n${body}\n}`;
}

test("the GLSL keeps HLSL's meaning", async (t) => {
  const device = await openDevice(t);
  for (const [name, [body, expected, declarations]] of Object.entries(CASES)) {
    await t.test(name, async () => {
      const program = await programOf(effect(body, declarations));
      assertClose((await device.draw(program))[0][0][0], expected, program.fragment.slice(0, 3000));
    });
  }
});

test("rows are counted from the top", async (t) => {
  const device = await openDevice(t);
  const program = await programOf(effect("return float4(position.xy, ddx(uv.x), ddy(uv.y));"));
  const [image] = await device.draw(program, { size: 4 });
  assertClose(image[0][1], [1.5, 0.5, 0.25, 0.25]);
  assertClose(image[3][2], [2.5, 3.5, 0.25, 0.25]);
});

test("depth runs from 0 to w, and what lies before it is clipped", async (t) => {
  const source = `float4 VS(float4 p : POSITION0) : SV_Position { return float4(p.xy, p.x * 0.5, 1) * 2; }
    float4 PS(float4 p : SV_Position, bool front : SV_IsFrontFace, out float depth : SV_Depth)
      : SV_Target { depth = 0; return float4(p.zw, front, 1); }`;
  const [image] = await (await openDevice(t)).draw(await programOf(source + technique()), { size: 2 });
  assertClose(image[0][0], [0, 0, 0, 0]);
  assertClose(image[0][1], [0.25, 2, 1, 1]);
});

test("VFACE is 1 in front and -1 behind, and VPOS counts rows from the top", async (t) => {
  const device = await openDevice(t);
  for (const side of [1, -1]) {
    const source = `float4 VS(float4 p : POSITION0) : POSITION0 { return float4(p.x * ${side}, p.yzw); }
      float4 PS(float face : VFACE, float2 at : VPOS) : COLOR0 { return float4(face, floor(at), 1); }`;
    const [image] = await device.draw(await programOf(source + technique("3_0")), { size: 2 });
    assertClose(image[0][1], [side, 1, 0, 1]);
  }
});

test("integer varyings arrive with all their bits", async (t) => {
  const source = `void VS(inout float4 p : SV_Position, out uint2 id : ID, out bool on : ON) { id = 0xF0000001; on = true; }
    float4 PS(float4 p : SV_Position, uint2 id : ID, bool on : ON) : SV_Target { return float4(id.x & 3, id.y >> 28, on, 0); }`;
  assertClose((await (await openDevice(t)).draw(await programOf(source + technique())))[0][0][0], [1, 15, 1, 0]);
});

test("a pass gives uniform parameters their values, and one without a vertex shader gets SpriteBatch's", async (t) => {
  const source = `sampler2D A, B;
    float4 PS(float4 tint : COLOR0, float2 uv : TEXCOORD0, uniform float gain, uniform sampler2D map) : COLOR0 {
      clip(0.5 - uv.x);
      return float4(uv * gain, tint.a, tex2D(map, uv).g);
    }
    technique { pass { PixelShader = compile ps_3_0 PS(4, B); } }`;
  const program = await programOf(source);
  assert.equal(program.samplers[0].name, "B");
  const [image] = await (await openDevice(t)).draw(program, { size: 2 });
  assertClose(image[1][0], [1, 3, 1, 1]);
  assertClose(image[1][1], [0, 0, 0, 0]);
});

test("up to each of a browser's limits there is a program that links, and past it a warning", async (t) => {
  const device = await openDevice(t);
  const calls = (n) => terms(n, (i) => `float F${i + 1}(float x) { return F${i}(x) + 1; }`).join("\n");
  const sources = [
    [
      88,
      110,
      (n) =>
        effect(
          `${"if (One > 0) {".repeat(n)} return ${terms(200, () => "One").join(" + ")}; ${"}".repeat(n)} return 0;`,
        ),
    ],
    [240, 300, (n) => effect(`return F${n}(One);`, `float F0(float x) { return x; } ${calls(n)}`)],
    [
      255,
      256,
      (n) => effect(`return F(${terms(n, () => 1)});`, `float F(${terms(n, (i) => `float p${i}`)}) { return p0; }`),
    ],
    [4000, 5000, (n) => effect(`float4 a[${n}]; a[Two] = V; return a[Two];`)],
  ];
  for (const [fits, tooMuch, source] of sources) {
    assert.equal((await device.link(await programOf(source(fits)))).slice(0, 300), "");
    const { programs, diagnostics } = await compileEffect(source(tooMuch));
    assert.deepEqual(programs, []);
    assert.ok(diagnostics.some(({ code }) => code === "HL0501"));
  }
});
