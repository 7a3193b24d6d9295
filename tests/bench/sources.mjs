// The sources that the benchmarks compile.

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const single = (path, text) => ({ files: [{ path, text }] });

/** A lit, textured effect of about this many lines, all of which its pixel stage reaches. It has no technique, which glslang cannot read. */
export function effect(lineCount) {
  const layers = Math.round((lineCount - 40) / 10);
  const layer = (n) => `float3 Layer${n}(float3 colour, float3 normal, float2 uv)
{
    float2 p = uv * ${n + 1}.5 + Time * 0.01;
    float wave = sin(p.x * 3.1) * cos(p.y * 1.7);
    if (wave > 0.25)
        colour *= saturate(dot(normal, Light.xyz));
    return lerp(colour, colour.gbr, smoothstep(0.1, 0.9, frac(wave)));
}
`;
  return `cbuffer Constants
{
    float4x4 WorldViewProjection;
    float4 Light;
    float Time;
};
Texture2D Albedo;
SamplerState Smooth;

struct Varyings
{
    float4 Position : SV_Position;
    float2 UV : TEXCOORD0;
    float3 Normal : TEXCOORD1;
    float3 Tangent : TEXCOORD2;
};

${lines(layers, layer)}
Varyings VS(float4 position : POSITION0, float2 uv : TEXCOORD0, float3 normal : NORMAL0, float3 tangent : TANGENT0)
{
    Varyings output;
    output.Position = mul(position, WorldViewProjection);
    output.UV = uv;
    output.Normal = normal;
    output.Tangent = tangent;
    return output;
}

float4 PS(Varyings input) : SV_Target0
{
    float4 texel = Albedo.Sample(Smooth, input.UV);
    float3 binormal = cross(input.Normal, input.Tangent);
    float3x3 frame = float3x3(input.Tangent, binormal, input.Normal);
    float3 normal = normalize(mul(texel.xyz * 2 - 1, frame));
    float3 colour = texel.rgb;
${lines(layers, (n) => `    colour = Layer${n}(colour, normal, input.UV);`)}
    return float4(colour, texel.a);
}
`;
}

/** About 300 lines: parameters, graph helpers, and Custom nodes that embed a helper. Its last line but one takes a digit. */
export function material(imports = []) {
  const layer = (n) => `/// @group Layer ${n}  @slider 0 4
uniform float Scale${n} = ${n + 1}.0;
uniform float3 Tint${n} = float3(0.9, 0.5, 0.${n + 1});

/// @custom
float Pattern${n}(float2 uv, float scale)
{
    float sum = 0;
    for (int i = 1; i < 4; i++)
    {
        sum += Hash(floor(uv * scale * i)) / i;
    }
    return sum * 0.${n + 1};
}

float3 Blend${n}(float3 under, float2 uv)
{
    float mask = smoothstep(0.2, 0.8, Pattern${n}(uv, Scale${n}));
    return lerp(under, Tint${n}, mask);
}
`;
  return `${imports.map((path) => `import "${path}";\n`).join("")}/// @custom
float Hash(float2 p) { return frac(sin(dot(p, float2(12.9, 78.2))) * 437.5); }

${lines(13, layer)}
export void M_Layers(inout material m)
{
    float3 colour = 0.1;
${lines(13, (n) => `    colour = Blend${n}(colour, UE.TexCoord());`)}
    m.BaseColor = colour;
    m.Roughness = Pattern0(UE.TexCoord(), 1) * 0.5;
}`;
}

/** A material with three headers, among `others` unrelated materials. */
export function workspace(others) {
  const headers = [0, 1, 2].map((n) => ({
    path: `DShader/Shared/H${n}.dsh`,
    text: lines(20, (k) => `float Shape${n}x${k}(float x) { return saturate(x * ${k}.5); }`),
  }));
  const entry = {
    path: "DShader/M_Layers.dss",
    text: material(headers.map(({ path }) => path.replace("DShader/", ""))),
  };
  const rest = Array.from({ length: others }, (_, n) => ({ path: `DShader/Others/M_${n}.dss`, text: material() }));
  return { files: [entry, ...headers, ...rest] };
}

/** A game's sources: half are materials, which share a header and a material function, and half their instances. */
export function game(fileCount) {
  const material = (n) => `import "Shared.dsh";
uniform float Gloss = 0.5;
export void M_${n}(inout material m) { m.Roughness = MF_Wear(Gloss) * ${n}.0; }
`;
  const instance = (n) => `#pragma instance(Parent = "M_${n}")\nuniform float Gloss = 0.25;\n`;
  const pairs = Array.from({ length: fileCount / 2 - 1 }, (_, n) => [
    { path: `DShader/Materials/M_${n}.dss`, text: material(n) },
    { path: `DShader/Materials/MI_${n}.dsi`, text: instance(n) },
  ]);
  return [
    { path: "DShader/Shared.dsh", text: "/// @asset /Game/MF_Wear\nextern float MF_Wear(float x);\n" },
    { path: "DShader/MF_Wear.dss", text: "export float MF_Wear(float x) { return saturate(x * x); }\n" },
    ...pairs.flat(),
  ];
}

const entry = (body) => `export void M(inout material m)\n{\nfloat x = UE.Time();\n${body}\nm.Opacity = x;\n}\n`;

/** Each is [the smaller size, a function from a size to a project]. */
export const GROWING = {
  functions: [
    500,
    (n) =>
      single(
        "M.dss",
        `${lines(n, (k) => `float F${k}(float x) { return x * ${k + 2}.0; }`)}\n${entry(lines(n, (k) => `x = F${k}(x);`))}`,
      ),
  ],
  "custom functions": [
    200,
    (n) =>
      single(
        "M.dss",
        `${lines(n, (k) => `/// @custom\nfloat F${k}(float x) { return x * ${k}; }`)}\n${entry(lines(n, (k) => `x = F${k}(x);`))}`,
      ),
  ],
  statements: [2000, (n) => single("M.dss", entry(lines(n, (k) => `x = x * ${k + 2}.0;`)))],
  "HLSL lines": [2000, (n) => single("A.fx", effect(n))],
  files: [
    99,
    (n) => ({
      files: [
        { path: "M.dss", text: `${lines(n, (k) => `import "H${k}";`)}\n${entry(lines(n, (k) => `x = F${k}(x);`))}` },
        ...Array.from({ length: n }, (_, k) => ({
          path: `H${k}.dsh`,
          text: `float F${k}(float x) { return x + ${k + 1}; }`,
        })),
      ],
    }),
  ],
  "struct members": [
    1000,
    (n) =>
      single(
        "M.dss",
        `struct S {\n${lines(n, (k) => `float f${k};`)}\n};\n${entry(`S s;\n${lines(n, (k) => `s.f${k} = x;`)}\nx = s.f7;`)}`,
      ),
  ],
  errors: [1000, (n) => single("M.dss", entry(lines(n, (k) => `x = unknown${k};`)))],
};
