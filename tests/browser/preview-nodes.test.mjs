// The engine's node classes in a real WebGL2: that each draws, and that its formula gives values worked out here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pane, root } from "./harness/index.mjs";
import { preview, showWarm, unlit } from "./preview-canvas.mjs";
import { wrongCases } from "./preview-values.mjs";

const { PI, sin, cos, exp, log, sqrt } = Math;

/** Each class of the table, with the words of its pins and outputs. */
function classes() {
  const lines = readFileSync(path.join(root, "core/src/builtins/nodes/classes.txt"), "utf8").split(/\r?\n/);
  const shared = new Map(lines.filter((line) => line.startsWith("+")).map((line) => line.split(/ (.*)/, 2)));
  const words = (column) => column.split(" ").flatMap((word) => (shared.get(word) ?? word).split(" "));
  return lines
    .filter((line) => /^[A-Z]/.test(line))
    .map((line) => {
      const [head, pins, properties, outputs] = line.split("|").map((column) => words(column).filter(Boolean));
      const name = head[0].split("/")[0];
      const isNamed = properties.some((word) => word.startsWith("ParameterName"));
      return { name, pins, isNamed, outputs: outputs.filter((word) => !word.startsWith(".")) };
    });
}

/** Statements that use a node with all its pins connected, and add all its outputs to `sum` or `surface`. */
function statements({ name, pins, isNamed, outputs }) {
  const values = {
    texture: "T",
    static: "true",
    material: "UE.MakeMaterialAttributes(BaseColor = x)",
    substrate: "Substrate.Slab()",
  };
  const given = pins.map((pin) => `, ${pin.match(/\w+/)[0]} = ${values[pin.match(/:(\w+)/)?.[1]] ?? "x"}`);
  if (isNamed) given.push(`, ParameterName = "${name}"`);
  if (name === "Custom") given.push(', Code = "return 1;"');
  const call = `UE.Expression(Class = "${name}"${given.join("")})`;
  if (outputs.length === 0) return `${call};`;
  const reads = outputs.map((output, index) => {
    const value = outputs.length > 1 ? `${call}[${index}]` : call;
    if (output.endsWith("substrate")) return `surface = Substrate.Add(surface, ${value});`;
    if (output.endsWith("material")) return `{ material made = ${value}; sum += made.BaseColor; }`;
    if (output.endsWith("texture")) return `sum += UE.TextureSample(TextureObject = ${value}).RGB;`;
    return `sum += length(${value});`;
  });
  return reads.join("\n");
}

test("every node class draws in both stages without a GLSL error", async (t) => {
  const all = classes();
  assert.equal(all.length, 340);
  for (let first = 0; first < all.length; first += 85) {
    const body = `float3 sum = x; Substrate surface = Substrate.Slab();
      ${all
        .slice(first, first + 85)
        .map(statements)
        .join("\n")}
      m.FrontMaterial = Substrate.Add(surface, Substrate.Slab(EmissiveColor = sum));
      m.WorldPositionOffset = saturate(sum) * 0.001;`;
    const page = await showWarm(t, unlit("uniform float x = 0.5; uniform Texture2D T;", body));
    assert.doesNotMatch(await pane(page, "Diagnostics").innerText(), /PG040[024]|PG0152/);
    assert.doesNotMatch(await preview(page).innerText(), /there is no preview/);
  }
});

test("colour nodes", async (t) => {
  // Planck's law gives 6504 K the chromaticity (0.3135, 0.3237), and 2856 K (0.4476, 0.4074). In linear sRGB:
  const daylight = [1.0427, 0.9839, 1.0345];
  const tungsten = [1.8451, 0.8262, 0.2333];
  const near = (kelvin, colour) =>
    `step(distance(UE.BlackBody(Temp = ${kelvin} * two / 2) / ${(kelvin / 2500) ** 4}, float3(${colour})), 0.01)`;
  const hair = [0.506, 0.841, 1.653].map((absorption) => exp(-5.888 * sqrt(-log(0.7) * absorption)));
  // biome-ignore format: a table
  const cases = [
    [near(6504, daylight), 1], [near(2856, tungsten), 1],
    ["UE.RgbToHsv(Input = u)", 285 / 360, 1, 0.8], ["UE.RgbToHsv(Input = float3(p, a))", (120 + 60 / 7) / 360, 7 / 9, 0.9],
    ["UE.RgbToHsv(Input = float4(1, 0.5, p.x * 3.75, a))", 330 / 360, 0.5, 1, 0.3], ["UE.RgbToHsv(Input = float3(a, a, a))", 0, 0, 0.3],
    ["UE.HsvToRgb(Input = float3(a, 0.5, two))", 1.2, 2, 1], ["UE.HsvToRgb(Input = UE.RgbToHsv(Input = u))", 0.6, 0, 0.8],
    ["UE.HairColor(Melanin = a)", ...hair], ["UE.HairColor(Melanin = a - a, DyeColor = u + 0.1)", 0.7, 0.1, 0.9],
    ["UE.MaterialXLuminance(Input = up, LuminanceMode = Rec709)", 0.0722, 0.0722, 0.0722],
    ["UE.EyeAdaptationInverse(LightValueInput = u)", 0.15, 0, 0.2],
  ];
  assert.deepEqual(await wrongCases(t, cases, { parameters: { "UE.EyeAdaptation": 4 } }), []);
});

test("MaterialX nodes", async (t) => {
  const blend = (name, more = "") => `UE.MaterialX${name}(A = a, B = p${more})`;
  const over = (name) => `UE.MaterialX${name}(A = float4(u, a), B = float4(up, p.y))`;
  const range = "Input = a, InputLow = 0.2, InputHigh = 0.6, TargetLow = 1, TargetHigh = 3";
  // biome-ignore format: a table
  const cases = [
    [blend("Plus"), 0.5, 1.2], [blend("Minus", ", Alpha = 0.5"), 0.05, 0.75], [blend("Difference"), 0.1, 0.6],
    [blend("Burn"), -5 / 3, 2 / 3], [blend("Dodge"), 2 / 7, 9 / 7], [blend("Screen"), 0.44, 0.93], [blend("Overlay"), 0.12, 0.86],
    [over("In"), 0.54, 0, 0.72, 0.27], [over("Mask"), 0, 0, 0.3, 0.27], [over("Out"), 0.06, 0, 0.08, 0.03],
    [over("Over"), 0.6, 0, 1.5, 0.93], [over("Matte"), 0.18, 0, 0.94, 0.93], [over("DisjointOver"), 0.6, 0, 0.8 + 7 / 9, 1],
    ["UE.MaterialXPremult(Input = float4(u, a))", 0.18, 0, 0.24, 0.3], ["UE.MaterialXUnpremult(Input = float4(u, two))", 0.3, 0, 0.4, 2],
    ["UE.MaterialXContrast(Input = p, Amount = two)", -0.1, 1.3], ["UE.MaterialXMod(A = b, B = 0.5)", 0.25],
    [`UE.MaterialXRemap(${range})`, 1.5], [`UE.MaterialXRange(${range}, Gamma = two)`, 2],
    ["UE.MaterialXRange(Input = p * two, bConstClamp = true)", 0.4, 1],
    ["UE.MaterialXRampLeftRight(A = a, B = two)", "0.3 + 1.7 * uv.x"], ["UE.MaterialXRampTopBottom(Coordinates = p, A = a, B = two)", 1.83],
    ["UE.MaterialXRamp4(Coordinates = p, A = 1, B = 2, C = 3, D = 5)", 0.08 + 0.04 + 2.16 + 0.9],
    ["UE.MaterialXSplitLeftRight(Coordinates = p, A = a, B = b)", 0.3], ["UE.MaterialXSplitTopBottom(Coordinates = p, A = a, B = b)", -1.75],
    ["UE.MaterialXRotate2D(Input = p, RotationAngle = 90)", 0.9, -0.2],
    ["UE.MaterialXPlace2D(Coordinates = p, Pivot = 0.5, Scale = two, Offset = a)", 0.05, 0.4],
    ["UE.MaterialXAppend3Vector(A = a, B = p, C = b)", 0.3, 0.2, 0.9, -1.75],
    ["UE.MaterialXAppend4Vector(A = a, B = b, C = two, D = 1)", 0.3, -1.75, 2, 1],
    ['UE.MaterialXSwizzle(Input = v, Channels = "zx1")', 0.5, 1, 1],
  ];
  assert.deepEqual(await wrongCases(t, cases), []);
});

test("numbers, choices and properties", async (t) => {
  const choice = (index) =>
    `UE.Switch(SwitchValue = ${index}, Default = 9, Inputs = "((InputName=\\"Wet\\"),(InputName=\\"Dry\\"))", Dry = a, Wet = b)`;
  const turned = [cos(PI / 6), sin(PI / 6)];
  // biome-ignore format: a table
  const cases = [
    ["UE.Modulo(A = two + 5.5, B = two + 1)", 1], ["UE.FloatToUInt(Input = p * 3, Mode = Round)", 1, 3], ["UE.FloatToUInt(Input = p * 3)", 0, 2],
    ["UE.ConstantDouble(Value = 0.125)", 0.125], ["UE.IfThenElse(Condition = up.x, True = a, False = b)", -1.75],
    [choice("a"), -1.75], [choice("two - a"), 0.3], [choice("two"), 9], [choice("b"), 9],
    ["UE.Operator(Operator = Sin, A = a)", sin(0.3)], ["UE.Operator(Operator = Dot, A = u, B = v)", 1],
    ["UE.Operator(Operator = LessThan, A = v, B = u)", 0, 1, 1], ["UE.Operator(Operator = BitwiseAnd, A = two + 4, B = 3)", 2],
    ["UE.Operator(Operator = Lerp, A = a, B = b, C = two)", -3.8], ["UE.Operator(Operator = ASinh, A = b)", Math.asinh(-1.75)],
    ["UE.Reroute(Input = v)", 1, -2, 0.5], ["UE.GIReplace(Default = a, StaticIndirect = b)", 0.3],
    ["UE.ShaderStageSwitch(PixelShader = a, VertexShader = b)", 0.3],
    ["UE.VertexInterpolator(Input = UE.ShaderStageSwitch(PixelShader = a, VertexShader = b))", -1.75],
    ["UE.Bounds().Extents", 2, 2, 0], ["UE.IsOrthographic()", 1], ["UE.ShadingModel(ShadingModel = ClearCoat)", 4],
    ["UE.LocalPosition().XY", "uv.x * 2 - 1", "1 - uv.y * 2"], ["UE.Constant4Vector(float4(1, 2, 3, 4)).RGB", 1, 2, 3],
    ["UE.TextureProperty(TextureObject = T) * UE.TextureProperty(TextureObject = T, Property = TexelSize)", 1, 1],
    ["step(2, UE.TextureProperty(TextureObject = T))", 1, 1],
    ["UE.LandscapeLayerCoords(MappingScale = 0.01, MappingRotation = 30, MappingPanU = 1)",
      `1 + ${turned[0]} * (uv.x * 2 - 1) + ${turned[1]} * (1 - uv.y * 2)`, `${turned[0]} * (1 - uv.y * 2) - ${turned[1]} * (uv.x * 2 - 1)`],
    ["UE.SceneDepth(InputMode = OffsetFraction, ConstInput = float2(0.1, 0)) / UE.SceneDepth(Input = UE.ScreenPosition().ViewportUV + float2(0.1, 0))", 1],
  ];
  assert.deepEqual(await wrongCases(t, cases, { declarations: "uniform Texture2D T;" }), []);
});

test("landscape layers follow their controls, and materials are taken apart", async (t) => {
  const layers = (...kinds) =>
    `Layers = "(${kinds.map((kind, at) => `(LayerName=\\"${["Grass", "Rock", "Snow"][at]}\\",BlendType=LB_${kind}Blend)`)})"`;
  // With heights 0.3 and 0.9, the weights 0.75 and 0.25 become 0.8 and 0.4.
  // biome-ignore format: a table
  const cases = [
    ['UE.LandscapeLayerSample(ParameterName = "Grass")', 0.75],
    ['UE.LandscapeLayerWeight(ParameterName = "Rock", Base = a, Layer = v)', 0.55, -0.2, 0.425],
    ['UE.LandscapeLayerSwitch(LayerUsed = a, LayerNotUsed = b, PreviewUsed = false)', -1.75],
    [`UE.LandscapeLayerBlend(${layers("Weight", "Weight")}, Layer_Grass = a, Layer_Rock = b)`, 0.225 - 0.4375],
    [`UE.LandscapeLayerBlend(${layers("Weight", "Weight", "Alpha")}, Layer_Grass = two, Layer_Rock = two, Layer_Snow = a)`, 1.15],
    [`UE.LandscapeLayerBlend(${layers("Height", "Height")}, Layer_Grass = u, Height_Grass = a, Layer_Rock = up, Height_Rock = p.y)`, 0.4, 0, 2.6 / 3],
    ["ground.BaseColor", 0.7, -0.5, 0.725], ["ground.Roughness", 0.45],
    ["kept.BaseColor", 1, -2, 0.5], ["changed.BaseColor", 0.6, 0, 0.8], ["changed.Metallic", 2],
    ["UE.GetMaterialAttributes(MaterialAttributes = changed).Roughness", 0.3],
    ["UE.BreakMaterialAttributes(MaterialAttributes = UE.MakeMaterialAttributes(Displacement = a))[26]", 0.3],
    ["UE.BreakMaterialAttributes(MaterialAttributes = UE.MakeMaterialAttributes(ClearCoat = a)).ClearCoat", 0.3],
  ];
  const prelude = `material grass = UE.MakeMaterialAttributes(BaseColor = u, Roughness = a);
    material rock = UE.MakeMaterialAttributes(BaseColor = v, Roughness = p.y);
    material ground = UE.LandscapeLayerBlend(Layer_Grass = grass, Layer_Rock = rock);
    material kept = UE.BlendMaterialAttributes(A = grass, B = rock, Alpha = a, PixelAttributeBlendType = UseB);
    material changed = UE.SetMaterialAttributes(MaterialAttributes = grass, Metallic = two);`;
  const parameters = { "UE.Landscape.Grass": 0.75, "UE.Landscape.Rock": 0.25, "UE.Landscape.Snow": 0.5 };
  assert.deepEqual(await wrongCases(t, cases, { prelude, parameters }), []);
});

test("nodes that regroup their pins, and a particle's sheet of pictures", async (t) => {
  const types = (...widths) => `"(${widths.map((width) => `(Type=${width > 1 ? `Vector${width}` : "Scalar"})`)})"`;
  const crossed = `UE.Convert(ConvertInputs = ${types(2, 1)}, Pin[0] = p, Pin[1] = a,
    ConvertOutputs = "((Type=Vector3,DefaultValue=(R=7,G=8,B=9)))",
    ConvertMappings = "((InputIndex=1),(InputComponentIndex=1,OutputComponentIndex=2))")`;
  const sheet = (more = "") => `UE.ParticleSubUV(TextureObject = T${more}).RGB`;
  const tile = (column, row) => `T.Sample((UE.TexCoord() + float2(${column}, ${row})) / float2(4, 2)).rgb`;
  // On the quad the film is seen head on, so light crosses 2 * 1.5 * 177.33 = 532 nm of it: one green wavelength.
  const film = "Substrate.ThinFilm(F0 = 0.04, IOR = 1.5, Thickness = 0.0177333).Specular_Color";
  // biome-ignore format: a table
  const cases = [
    [crossed, 0.3, 8, 0.9], ["UE.Convert(X = a, Y = b, Z = two)", 0.3, -1.75, 2], ["UE.Convert(Pin[0] = v)[1]", -2],
    [`UE.Convert(ConvertInputs = ${types(3)}, ConvertOutputs = ${types(1, 2)}, Pin[0] = v)[1]`, -2, 0.5],
    ["UE.Aggregate(PrototypeInput = UE.Aggregate(Wet = a, Dry = b), Dry = two).Wet", 0.3],
    ["UE.Aggregate(PrototypeInput = UE.Aggregate(Wet = a, Dry = b), Dry = two).Dry", 2],
    ["gathered.BaseColor", 0.6, 0, 0.8], ["gathered.Roughness", 0.3],
    ["UE.MaterialCache(BaseColor = u, Normal = up).Normal", 0, 0, 1],
    ["UE.ParticleSubUVProperties().TextureCoordinate0", "(uv.x + 3) / 4", "(uv.y + 1) / 2"],
    ["UE.ParticleSubUVProperties().TextureCoordinate1", "uv.x / 4", "uv.y / 2"], ["UE.ParticleSubUVProperties().Blend", 0.25],
    [`(${sheet()} - ${tile(3, 1)} * 0.75 - ${tile(0, 0)} * 0.25) * 0.1`, 0, 0, 0],
    [`(${sheet(", bBlend = false")} - ${tile(3, 1)}) * 0.1`, 0, 0, 0],
    [`step(0.01, ${film} - 0.04)`, 1, 0, 1],
  ];
  const prelude =
    "material gathered = UE.Aggregate(PrototypeInput = UE.MakeMaterialAttributes(BaseColor = u), Roughness = a);";
  const parameters = { "UE.SubUV.Tiles": [4, 2], "UE.SubUV.Frame": 7.25 };
  assert.deepEqual(await wrongCases(t, cases, { declarations: "uniform Texture2D T;", prelude, parameters }), []);
});
