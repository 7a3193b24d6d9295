// Answers to each lesson, as edits of its solution: pairs of a text and what replaces it.
// A wrong one starts with the fault of the first goal that it misses.

const COLOUR = "float3(1, 0.5, 0)";
const BLEND = "lerp(Sky, Ground, UE.TexCoord().y)";
const WAVE = "sin(Rate * UE.Time())";
const PANNER = "UE.Panner(Coordinate = uv, Speed = float2(0.1, 0))";
const MASK = "m.OpacityMask = stripes;";
const DISC = "1 - step(radius, distance(uv, centre))";
const HEAT = "1 - heat";
const CHECKER = "Shapes::Checker(UE.TexCoord(), 8)";
const PIXEL_FRAME = "PS(row_major float3x3";
const VERTEX_FRAME = "out row_major float3x3";

export const ANSWERS = {
  "first-colour": {
    right: [
      [COLOUR, "float3(2, 1, 0) / 2"],
      [COLOUR, "float3(1, 0, 0) + float3(0, 0.5, 0)"],
      [COLOUR, "Orange", "export", `uniform float3 Orange = ${COLOUR};\nexport`],
    ],
    wrong: [
      ["constant", "0.5", "0.6"],
      ["constant", COLOUR, "float3(2, 1, 0)"],
      ["moving", COLOUR, `${COLOUR} * frac(UE.Time())`],
    ],
  },
  "lit-surface": {
    right: [
      ["0.25", "1.0 / 4"],
      ["0.25", "Polish * Polish", "export", "uniform float Polish = 0.5;\nexport"],
      ["0.77, 0.34", "0.6, 0.5"],
    ],
    wrong: [
      ["constant", "m.Metallic = 1;", ""],
      ["constant", "0.25", "1 - 0.25"],
      ["different", "0.25", "0.25 * UE.TexCoord().x"],
      ["unmet", "export", "#pragma material(ShadingModel = Unlit)\nexport"],
    ],
  },
  parameters: {
    right: [
      ["Wear = 0.3", "Wear = 0.9"],
      ["= Wear", "= saturate(Wear)"],
      ["= Wear", "= lerp(0, 1, Wear)"],
    ],
    wrong: [
      ["unmet", "@slider 0 1", "@slider 0 2"],
      ["ignoring", "= Wear;", "= 0.3; m.Metallic = Wear;"],
      ["constant", "= Wear", "= 1 - Wear"],
    ],
  },
  uvs: {
    right: [
      [BLEND, "Sky + (Ground - Sky) * UE.TexCoord().y"],
      [BLEND, "lerp(Ground, Sky, 1 - UE.TexCoord().g)"],
      ["0.05, 0.02, 0.3", "0, 1, 0"],
    ],
    wrong: [
      ["flipped", "Sky, Ground", "Ground, Sky"],
      ["different", "().y", "().x"],
      ["ignoring", "Sky, Ground", "Sky, float3(1.0, 0.3, 0.05)"],
    ],
  },
  time: {
    right: [
      [WAVE, "cos(UE.Time() * Rate)"],
      [WAVE, "sin(frac(Rate * UE.Time()) + 0.1)"],
      ["Rate = 0.25", "Rate = 1"],
    ],
    wrong: [
      ["tooFast", WAVE, "sin(360 * Rate * UE.Time())"],
      ["offBeat", WAVE, "sin(Rate * UE.Time() / 2)"],
      ["still", WAVE, "sin(Rate)"],
    ],
  },
  textures: {
    right: [
      [PANNER, "uv + float2(0.1, 0) * UE.Time()"],
      [PANNER, "UE.Panner(Coordinate = uv * 2, SpeedY = -1)"],
      [PANNER, "frac(uv - UE.Time() * 0.25)"],
      ["Albedo.Sample(uv)", "UE.TextureSample(TextureObject = Albedo, Coordinates = uv)"],
    ],
    wrong: [
      ["still", PANNER, "UE.Panner(Coordinate = uv)"],
      ["notSliding", PANNER, "uv * (1 + UE.Time())"],
      ["flat", PANNER, "float2(0.1, 0) * UE.Time()"],
      ["unmet", "Albedo.Sample(uv).rgb", "float3(frac(uv), 0.5)"],
    ],
  },
  masks: {
    right: [
      [MASK, "m.OpacityMask = stripes * 0.5;"],
      [MASK, "m.OpacityMask = stripes > 0.5 ? 1.0 : 0.0;"],
      ["Masked", "Cutout"],
      [MASK, "m.OpacityMask = stripes * 0.1;", "TwoSided", "OpacityMaskClipValue = 0.05, TwoSided"],
      [MASK, "m.OpacityMask = frac(uv.y * 8 + uv.x * 2);", "TwoSided", "OpacityMaskClipValue = 0.4, TwoSided"],
    ],
    wrong: [
      ["flat", MASK, "m.OpacityMask = stripes + 1;"],
      ["inverted", MASK, "m.OpacityMask = 1 - stripes;"],
      ["unmet", "BlendMode = Masked, ", ""],
      ["flat", "TwoSided", "OpacityMaskClipValue = -1, TwoSided"],
    ],
  },
  branches: {
    right: [
      ["Glows = true", "Glows = false"],
      ["if (Glows)", "if (!Glows) { glow = 0; } else"],
      ["= glow;", "= Glows ? glow : float3(0, 0, 0);"],
    ],
    wrong: [
      ["unmet", "/// @static\n", ""],
      ["flat", "if (Glows)", "if (!Glows)"],
      ["unmet", "uniform bool", "uniform bool On = true;\nuniform bool", "= glow;", "= On ? glow : 0;"],
      ["constant", "glow = 0;", "glow = 0.5;"],
    ],
  },
  helpers: {
    right: [
      [DISC, "step(sqrt((uv.x - centre.x) * (uv.x - centre.x) + (uv.y - centre.y) * (uv.y - centre.y)), radius)"],
      [DISC, "dot(uv - centre, uv - centre) < radius * radius ? 1.0 : 0.0"],
      [DISC, "1 - smoothstep(radius - 0.0005, radius + 0.0005, length(centre - uv))"],
    ],
    wrong: [
      ["different", DISC, "distance(uv, centre)"],
      ["ignoring", "step(radius", "step(0.2"],
      ["ignoring", /\/\/\/ @slider.*\nuniform.*/, "", /Size/g, "0.2"],
      ["inverted", DISC, "step(radius, distance(uv, centre))"],
      ["different", DISC, "step(max(abs(uv.x - centre.x), abs(uv.y - centre.y)), radius)"],
    ],
  },
  loops: {
    right: [
      ["<= Waves", "<= 3"],
      ["<= Waves", "< Waves + 1"],
      ["int i = 1; i <= Waves; i++", "int i = Waves; i > 0; i--"],
    ],
    wrong: [
      ["unmet", "static const", "uniform"],
      ["different", "Waves = 3", "Waves = 1"],
      ["still", " + UE.Time() * 0.1", ""],
    ],
  },
  "custom-nodes": {
    right: [
      ["trips += 1", "trips++"],
      ["while (trips < 100 && dot(z, z) < 4)", "for (; trips < 100 && dot(z, z) < 4; )"],
      ["-0.79, 0.16", "0.3, 0.5"],
    ],
    wrong: [
      ["unmet", "/// @custom\n", ""],
      ["flat", "return trips / 100", "return 0.5"],
      ["different", "trips < 100 &&", "trips < 5 &&"],
    ],
  },
  pins: {
    right: [
      [/heat/g, "height"],
      ["+ UE.Time()", "- 2 * UE.Time()"],
      [HEAT, "lerp(0.9, 0.2, heat)"],
      ["m.BaseColor = 0.03", "m.EmissiveColor *= heat"],
    ],
    wrong: [
      ["still", "UE.Time()", "0 * UE.Time()"],
      ["unmet", HEAT, "UE.TexCoord().x"],
      ["flat", HEAT, "saturate(heat + 1)"],
      ["unmet", HEAT, "m.EmissiveColor.g"],
    ],
  },
  closures: {
    right: [
      ["Hash(cell)", "Hash(cell + 7)"],
      ["Hash(cell)", "Hash(cell.yx / 12)"],
      ["Hash(cell)", "0.2 + 0.8 * Hash(cell)"],
    ],
    wrong: [
      ["notCells", "Hash(cell)", "Hash(uv)"],
      ["notRandom", "Hash(cell)", "Hash(cell.xx)"],
      ["notRandom", "Hash(cell)", "Hash(cell.x + cell.y)"],
      ["unmet", "Hash(cell)", "frac(sin(cell.x * 13 + cell.y * 78) * 437)"],
    ],
  },
  imports: {
    right: [
      [CHECKER, "Shapes::Checker(UE.TexCoord(), 4)"],
      [CHECKER, `1 - ${CHECKER}`],
      [CHECKER, "Shapes::Checker(UE.TexCoord() * 2, 3)"],
    ],
    wrong: [
      ["flat", CHECKER, "Shapes::Checker(UE.TexCoord(), 1)"],
      ["flat", CHECKER, "Shapes::Checker(float2(0.5, 0.5), 8)"],
      ["unmet", CHECKER, "UE.TexCoord().x"],
    ],
  },
  "reading-1x": {
    right: [
      ["Power = 3.0", "Power = 5.0"],
      ["Tint * Rim(", "1.0 * Tint * Rim("],
      [/Glow/g, "Halo"],
    ],
    wrong: [
      ["flat", "Base.EmissiveColor = Glow;", "Base.EmissiveColor = Color;"],
      ["ignoring", "CameraVectorWS(), Power)", "CameraVectorWS(), 3.0)"],
      ["different", "CameraVectorWS(), Power)", "CameraVectorWS(), Power * 3.0)"],
    ],
  },
  "from-unreal": {
    right: [
      ["UE.Time() * Rate", "Rate * UE.Time()"],
      ["Rate = 0.5", "Rate = 2"],
      ["M_Heart", "M_Pasted"],
    ],
    wrong: [
      ["still", "UE.Time() * Rate", "Rate * 0.5"],
      ["ignoring", "* Rate", "* 0.5"],
      ["unmet", "@slider 0 4", "@slider 0 1"],
    ],
  },
  interpolants: {
    right: [
      ["TEXCOORD3", "texcoord3"],
      ["float2x3 Palette", "column_major float2x3 Palette"],
      ["mul(input.UV, input.Palette)", "input.UV.x * input.Palette[0] + input.UV.y * input.Palette[1]"],
    ],
    wrong: [
      ["unmet", "TEXCOORD3", "TEXCOORD4"],
      ["unmet", "float2x3 Palette", "row_major float2x3 Palette"],
      ["flat", "output.UV = uv", "output.UV = 0.5"],
    ],
  },
  "matrix-order": {
    right: [
      [/row_major /g, ""],
      [/row_major/g, "column_major"],
      ["mul(float3(0, 0, 1), frame)", "frame[2]"],
    ],
    wrong: [
      ["unmet", VERTEX_FRAME, "out float3x3"],
      ["unmet", PIXEL_FRAME, "PS(column_major float3x3"],
      ["flat", "mul(float3(0, 0, 1), frame)", "frame[0]"],
    ],
  },
};
