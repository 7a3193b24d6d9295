// Random well-typed programs, the same for the same seed. They keep to where each operation is defined (no zero
// divisor, no negative root, no index out of range), and keep floats small, so that any difference is a fault.

const SCALARS = ["float", "float", "float", "int", "uint", "bool"];

const vector = (scalar, width) => (width === 1 ? scalar : `${scalar}${width}`);

class Generator {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
    this.names = 0;
    this.variables = [];
    this.matrices = [];
    this.functions = [];
  }

  below(count) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** Runs one of the functions. */
  either(...choices) {
    return this.pick(choices)();
  }

  list(count, make, separator = ", ") {
    return Array.from({ length: count }, (_, index) => make(index)).join(separator);
  }

  literal(scalar) {
    if (scalar === "bool") return this.pick(["true", "false"]);
    if (scalar === "uint") return this.pick([`${this.below(9)}u`, `0x${this.below(2 ** 32).toString(16)}u`]);
    return `(${scalar === "int" ? this.below(19) - 9 : ((this.below(63) - 31) / 16).toFixed(4)})`;
  }

  /** Any numeric value as another scalar type, within the range where the conversion is defined. */
  converted(text, from, to, width) {
    if (from === to) return text;
    const small = from === "float" ? (to === "uint" ? `abs(${text})` : text) : from === "bool" ? text : `(${text} & 7)`;
    return this.pick([`((${vector(to, width)})${small})`, `${vector(to, width)}(${small})`]);
  }

  leaf(scalar, width) {
    if (this.below(7) === 0) return `${vector(scalar, width)}(${this.list(width, () => this.literal(scalar))})`;
    const fitting = this.variables.filter((variable) => variable.scalar === scalar);
    const variable = this.pick(fitting.length > 0 && this.below(4) > 0 ? fitting : this.variables);
    const letters = this.pick(["xyzw", "rgba"]);
    const swizzled = `${variable.name}.${this.list(width, () => letters[this.below(variable.width)], "")}`;
    const whole = variable.width === width && this.below(2) === 0 ? variable.name : swizzled;
    if (variable.scalar === "float" && scalar === "bool") return `(${whole} > 0.03)`;
    return this.converted(
      variable.scalar === "float" && scalar !== "float" ? `(${whole} * 3.0)` : whole,
      variable.scalar,
      scalar,
      width,
    );
  }

  value(scalar, width, depth) {
    if (depth <= 0) return this.leaf(scalar, width);
    const same = () => this.value(scalar, width, depth - 1 - this.below(2));
    const other = this.pick(SCALARS);
    const callable = this.functions.filter((callee) => callee.scalar === scalar && callee.width === width);
    if (callable.length > 0 && this.below(3) === 0) {
      const { name, parameters } = this.pick(callable);
      return `${name}(${parameters.map((parameter) => this.value(parameter.scalar, parameter.width, 0)).join(", ")})`;
    }
    if (this.below(3) > 0) return this[scalar === "uint" ? "int" : scalar](width, depth - 1, same, scalar);
    return this.either(
      () => `(${this.value("bool", 1, depth - 1)} ? ${same()} : ${same()})`,
      () => `select(${this.value("bool", width, depth - 1)}, ${same()}, ${same()})`,
      () => (other === "float" ? same() : this.converted(this.value(other, width, depth - 1), other, scalar, width)),
      () => `(${this.value(scalar, 4, depth - 1)}).${this.list(width, () => this.pick("xyzw"), "")}`,
      () => `((${vector(scalar, width)})${this.value(scalar, 1, depth - 1)})`,
      () => `((${vector(scalar, width)})CUT(${this.value(scalar, 4, depth - 1)}, ${"xyzw".slice(0, width)}))`,
      () => {
        const first = 1 + this.below(width);
        const parts = [first, width - first].filter((part) => part > 0);
        return `${vector(scalar, width)}(${parts.map((part) => this.value(scalar, part, depth - 1)).join(", ")})`;
      },
    );
  }

  float(width, depth, same) {
    const scalar = () => this.value("float", 1, depth);
    const positive = () => `(abs(${same()}) + 0.53 + Unknown)`;
    const inner = 2 + this.below(3);
    const wide = () => this.value("float", inner, depth);
    const matrix = this.pick(this.matrices);
    return this.either(
      () => `(${same()} ${this.pick("+-*")} ${same()} ${this.pick("+-*")} ${scalar()})`,
      () => `(${scalar()} - (${same()} - ${same()}) / ${positive()})`,
      () => `(${same()} ${this.pick("+-*")} ${this.converted(this.value("int", width, 0), "int", "float", width)})`,
      () => `(- ${same()})`,
      () => `${this.pick(["abs", "saturate", "sin", "cos", "atan", "radians"])}(${same()} + Unknown)`,
      () => `${this.pick(["floor", "ceil", "frac", "trunc", "round"])}(${this.leaf("float", width)} + 0.013)`,
      () => `${this.pick(["sqrt", "rsqrt", "log", "log2", "rcp"])}(${positive()})`,
      () => `${this.pick(["exp", "exp2", "tanh"])}(clamp(${same()}, Unknown - 1.5, 1.5))`,
      () => `${this.pick(["min", "max"])}(${same()}, ${same()})`,
      () => `step(${this.leaf("float", width)} + 0.013, ${this.leaf("float", width)})`,
      () => `${this.pick(["lerp", "mad"])}(${same()}, ${same()}, saturate(${same()}))`,
      () => `smoothstep(-1.5, 1.25, ${same()})`,
      () => this.pick([`fmod(${this.leaf("float", width)}, 0.713)`, `(${this.leaf("float", width)} % -0.713)`]),
      () => `pow(${positive()}, ${vector("float", width)}(${this.list(width, () => "0.7")}))`,
      () => `(${same()} + ${this.pick([`dot(${wide()}, ${wide()}) * 0.25`, `length(${wide()})`])})`,
      () => (width === 3 ? `cross(${same()}, ${same()})` : width > 1 ? `normalize(${positive()})` : same()),
      () =>
        width > 1 ? `mul(${wide()}, ${this.matrix(inner, width, depth)})` : `determinant(${this.matrix(2, 2, depth)})`,
      () => (width > 1 ? `mul(${this.matrix(width, inner, depth)}, ${wide()})` : `${wide()}[${this.index(inner)}]`),
      () => (width > 1 ? `${this.matrix(inner, width, depth)}[${this.index(inner)}]` : same()),
      () => (matrix ? `${matrix.name}.${this.elements(matrix, width)}` : same()),
    );
  }

  int(width, depth, same, scalar) {
    const positive = () => `((${same()} & 15) + 1)`;
    return this.either(
      () => `(${same()} ${this.pick("+-*&|^")} ${same()} ${this.pick("+-*&|^")} ${this.value(scalar, 1, depth)})`,
      () => `(${same()} ${this.pick(["<<", ">>"])} (${same()} & 15))`,
      () => `(${same()} ${this.pick("/%")} ${positive()})`,
      () => `(${this.pick(scalar === "int" ? "-~" : "~")} ${same()})`,
      () => `${this.pick(["min", "max"])}(${same()}, ${same()})`,
      () =>
        scalar === "int" ? `sign(${this.leaf("float", width)} + 0.013)` : `asuint(${this.value("int", width, depth)})`,
    );
  }

  bool(width, depth, same) {
    const whole = this.pick(["int", "uint"]);
    const comparison = this.pick(["<", "<=", ">", ">=", "==", "!="]);
    return this.either(
      () => `(${this.value(whole, width, depth)} ${comparison} ${this.value(whole, this.pick([1, width]), depth)})`,
      () => `(${this.value("float", width, depth)} ${this.pick("<>")} 0.0137)`,
      () => `(${same()} ${this.pick(["&&", "||", "==", "!="])} ${same()})`,
      () => `(! ${same()})`,
      () => `(${same()} != ${this.pick(["any", "all"])}(${this.value("bool", 2 + this.below(3), depth)}))`,
    );
  }

  index(count) {
    return this.pick([`${this.below(count)}`, `${this.leaf("uint", 1)} % ${count}u`]);
  }

  /** A matrix swizzle that names no element twice. */
  elements({ rows, columns }, count) {
    const [first, prefix, base] = [
      this.below(rows * columns),
      ...this.pick([
        ["_m", 0],
        ["_", 1],
      ]),
    ];
    const places = Array.from({ length: count }, (_, index) => (first + index) % (rows * columns));
    return places.map((place) => `${prefix}${Math.floor(place / columns) + base}${(place % columns) + base}`).join("");
  }

  matrix(rows, columns, depth) {
    const known = this.matrices.filter((matrix) => matrix.rows >= rows && matrix.columns >= columns);
    if (known.length > 0 && this.below(2) === 0) return `((float${rows}x${columns})${this.pick(known).name})`;
    if (depth <= 0) return `float${rows}x${columns}(${this.list(rows, () => this.leaf("float", columns))})`;
    const same = () => this.matrix(rows, columns, depth - 1);
    const inner = 2 + this.below(3);
    return this.either(
      () => `(${same()} ${this.pick("+-*")} ${this.pick([same(), this.leaf("float", 1)])})`,
      () => `transpose(${this.matrix(columns, rows, depth - 1)})`,
      () => `(mul(${this.matrix(rows, inner, 0)}, ${this.matrix(inner, columns, 0)}) * 0.25)`,
      () => `${this.pick(["abs", "saturate", "sin"])}(${same()} + Unknown)`,
    );
  }

  /** A value to store. Floats are kept small, or rounding would grow from statement to statement. */
  stored(scalar, width) {
    const value = this.value(scalar, width, 2);
    return scalar === "float" ? `clamp(${value}, -2.1, 2.1)` : value;
  }

  newVariable() {
    return { name: `v${this.names++}`, scalar: this.pick(SCALARS), width: 1 + this.below(4) };
  }

  declaration() {
    if (this.below(4) === 0) {
      const matrix = { name: `m${this.names++}`, rows: 2 + this.below(3), columns: 2 + this.below(3) };
      const value = this.matrix(matrix.rows, matrix.columns, 1);
      this.matrices.push(matrix);
      return `float${matrix.rows}x${matrix.columns} ${matrix.name} = ${value};`;
    }
    const variable = this.newVariable();
    const value = this.stored(variable.scalar, variable.width);
    this.variables.push(variable);
    return `${vector(variable.scalar, variable.width)} ${variable.name} = ${value};`;
  }

  assignment() {
    const matrix = this.pick(this.matrices);
    if (matrix && this.below(4) === 0) {
      const count = 1 + this.below(4);
      return this.either(
        () => `${matrix.name}.${this.elements(matrix, count)} = ${this.stored("float", count)};`,
        () => `${matrix.name}[${this.index(matrix.rows)}] -= ${this.stored("float", matrix.columns)};`,
      );
    }
    const { name, scalar, width } = this.pick(this.variables.filter((variable) => !variable.isCounter));
    const [first, count] = [this.below(width), 1 + this.below(width)];
    const target = width === 1 ? name : `${name}.${this.list(count, (index) => "xyzw"[(first + index) % width], "")}`;
    const operators = { bool: ["="], float: ["=", "+=", "-=", "*="] }[scalar] ?? ["=", "+=", "*=", "^=", "|="];
    return `${target} ${this.pick(operators)} ${this.stored(scalar, count)};`;
  }

  /** Runs `write` in a scope of its own. */
  scoped(write) {
    const [variables, matrices] = [[...this.variables], [...this.matrices]];
    const text = write();
    Object.assign(this, { variables, matrices });
    return text;
  }

  statement(depth, isInLoop) {
    if (depth === 0 || this.below(3) > 0) return this.below(2) === 0 ? this.declaration() : this.assignment();
    const block = (inLoop) => this.scoped(() => `{\n${this.statement(depth - 1, inLoop)}\n${this.assignment()}\n}`);
    const test = () => this.value("bool", 1, 1);
    const i = `i${this.names++}`;
    const loop = (write) =>
      this.scoped(() => {
        this.variables.push({ name: i, scalar: "int", width: 1, isCounter: true });
        return write(block(true));
      });
    return this.either(
      () => `if (${test()}) ${block(isInLoop)} else if (${test()}) ${this.assignment()} else ${block(isInLoop)}`,
      () => (isInLoop ? `if (${test()}) ${this.pick(["break", "continue"])};` : `if (${test()}) ${block(false)}`),
      () => loop((body) => `for (int ${i} = 0; ${i} < 3; ++${i}) ${body}`),
      () => loop((body) => `int ${i} = 2;\nwhile (${i}-- > 0) ${body}`),
      () => loop((body) => `int ${i} = 0;\ndo ${body} while (++${i} < 2);`),
      () =>
        `switch (${this.value("int", 1, 1)} & 3) { case 0: case 2: ${block(false)} break; default: ${block(false)} break; }`,
    );
  }

  helper() {
    const callee = { ...this.newVariable(), parameters: [this.newVariable(), this.newVariable()] };
    const declare = ({ name, scalar, width }) => `${vector(scalar, width)} ${name}`;
    const text = this.scoped(() => {
      this.variables.push(...callee.parameters);
      const early = `if (${this.value("bool", 1, 1)}) return ${this.stored(callee.scalar, callee.width)};`;
      const body = [early, this.statement(1, false), `return ${this.stored(callee.scalar, callee.width)};`];
      return `${declare(callee)}(${callee.parameters.map(declare).join(", ")})\n{\n${body.join("\n")}\n}`;
    });
    this.functions.push(callee);
    return text;
  }

  /** Shows all 32 bits of an integer, in halves that the tolerance cannot blur. */
  checks({ name, scalar, width }) {
    const all = `${name}.${"xyzw".slice(0, width).padEnd(4, "x")}`;
    if (scalar === "float" || scalar === "bool") return `Check(float4(${all}));`;
    return this.list(3, (part) => `Check(float4((${all} >> ${part * 11}) & 2047));`, "\n");
  }

  program() {
    const helpers = this.list(2, () => this.helper(), "\n");
    this.variables.push(...[..."abc"].map((name) => ({ name, scalar: "float", width: 4 })));
    const body = this.list(9, () => this.statement(2, false), "\n");
    const rows = this.matrices.flatMap(({ name, rows, columns }) =>
      Array.from({ length: rows }, (_, row) => ({ name: `${name}[${row}]`, scalar: "float", width: columns })),
    );
    const checks = [...this.variables, ...rows].map((variable) => this.checks(variable)).join("\n");
    return `${helpers}\nvoid Test(float4 a, float4 b, float4 c)\n{\n${body}\n${checks}\n}`;
  }
}

export function generate(seed) {
  return new Generator(seed).program();
}
