// Sources at and past the limits of docs/limits.md. Their statements read the floats `a` and `b`, and write `x`.

const each = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join("");
const nest = (levels, open, inner, close) => open.repeat(levels) + inner + close.repeat(levels);

/** For each place where statements can stand, a function from them and their declarations to a file. */
export const HOSTS = {
  "a 1.x graph": (statements) => ({
    path: "M.dsm",
    text: `Shader(Name="M") { Properties { float a = 1.0; float b = 2.0; }
      Outputs { float Result; Base.Roughness = Result; } Graph { float x = a; ${statements} Result = x; } }`,
  }),
  "a 2.0 graph": (statements, declarations = "") => ({
    path: "M.dss",
    text: `${declarations}\nuniform float a; uniform float b;
      export void M(inout material m) { float x = a;\n${statements}\nm.Roughness = x; }`,
  }),
  "a Custom node": (statements, declarations = "") =>
    HOSTS["a 2.0 graph"](
      "x = Node(a, b);",
      `${declarations.replace(/^float/gm, "/// @custom\nfloat")}
/// @custom\nfloat Node(float a, float b) { float x = a;\n${statements}\nreturn x; }`,
    ),
  "an effect": (statements, declarations = "") => ({
    path: "M.fx",
    text: `${declarations}\nfloat a; float b; float4 PS() : SV_Target { float x = a;\n${statements}\nreturn x; }`,
  }),
};

/** Statements that every host has to admit, and that would overflow a careless compiler's stack. */
export const DEEP = {
  "a sum of 20,000 terms": `x = a${" + b".repeat(19_999)};`,
  "2,000 `else if` arms": `${each(2000, (arm) => `if (a < ${arm}.5) { x = ${arm}.25; } else `)}{ x = b; }`,
  "20,000 statements that each need the one before": "x = atan(x);\n".repeat(20_000),
  "128 brackets inside 128 blocks": nest(127, "if (a < b) { ", `x = ${nest(128, "sin(b + ", "a", ")")};`, " }"),
};

const loops = each(5, (level) => `for (int i${level} = 0; i${level} < 64; i${level}++) `);
const leaf = `s${".m3".repeat(12)}.v`;
const twice = (level) => `float H${level + 1}(float x) { return H${level}(H${level}(x)); }\n`;
const wide = (level) => `struct S${level + 1} { ${each(10, (index) => `S${level} m${index}; `)}};\n`;

/** Small sources that stand for huge ones, as statements and declarations. 1.x graphs can spell none of them. */
export const EXPLOSIVE = {
  "doubling macros": [`#define M0 b\n${each(40, (level) => `#define M${level + 1} M${level} + M${level}\n`)}x = M40;`],
  "doubling helpers": ["x = H30(a);", `float H0(float x) { return sin(x); }\n${each(30, twice)}`],
  "five nested loops of 64 trips": [`${loops}{ x = sin(x); }`],
  "the same with empty trips": [`${loops}{}`],
  "ten-wide structs twelve deep": [
    `S12 s; ${leaf} = a; if (a < b) { ${leaf} = b; } x = ${leaf};`,
    `struct S0 { float v; };\n${each(12, wide)}`,
  ],
};
