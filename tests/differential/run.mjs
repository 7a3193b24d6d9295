// npm run differential [-- FILTER]: draws each program as we translate it and as Slang does, and compares the pixels.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { executableSuffix, Failure, main, root, run } from "../../scripts/lib/process.mjs";
import { setUp, targetFolder } from "../../scripts/lib/toolchain.mjs";
import { draw } from "./draw.mjs";
import { generate } from "./generate.mjs";
import { referenceShaders } from "./reference.mjs";

const COLUMNS = 16;
const ROWS = 48;
const TOLERANCE = 1e-4;
const SEEDS = Number(process.env.DIFFERENTIAL_SEEDS ?? 150);

const here = path.join(root, "tests/differential");
const results = path.join(root, "test-results/differential");

const REFERENCE_VERTEX = `#version 300 es
in vec4 corner;
out vec2 place;
void main() { place = (corner.xy * 0.5 + 0.5) * vec2(${COLUMNS}, ${ROWS}); gl_Position = corner; }`;

/** A file in `programs/` holds several, each after a line `//// name`. */
function writtenPrograms() {
  return readdirSync(path.join(here, "programs")).flatMap((file) => {
    const sections = readFileSync(path.join(here, "programs", file), "utf8").split(/^\/\/\/\/ /m);
    return sections.slice(1).map((text) => ({ name: text.match(/\S+/)[0], text: `// ${text}` }));
  });
}

function framed(text) {
  const frame = readFileSync(path.join(here, "frame.hlsl"), "utf8");
  return `#define COLUMNS ${COLUMNS}\n#define ROWS ${ROWS}\n${frame.replace("// PROGRAM", () => text)}`;
}

function ourProgram(binary, file) {
  const { stdout, stderr } = spawnSync(binary, ["compile", file, "--json"], { encoding: "utf8" });
  if (!stdout) return { fault: stderr };
  const { programs, diagnostics } = JSON.parse(stdout);
  return programs[0] ?? { fault: diagnostics.map(({ line, message }) => `line ${line}: ${message}`).join("\n") };
}

/** Returns the number of checks that agree, or throws what is wrong. */
async function compare(page, ours, reference) {
  const pixelsOf = async (whose, { fault, vertex, fragment }) => {
    const drawn = fault ? { fault } : await page.evaluate(draw, { vertex, fragment, columns: COLUMNS, rows: ROWS });
    if (drawn.fault) throw new Failure(`${whose}: ${drawn.fault}`);
    return drawn.pixels.split(",").map(Number);
  };
  const expected = await pixelsOf("reference", { ...reference, vertex: REFERENCE_VERTEX, fragment: reference.glsl });
  const actual = await pixelsOf("ours", ours);
  const counts = expected.slice(-COLUMNS * 4).filter((_, index) => index % 4 === 0);
  const checks = Math.max(...counts);
  if (!(checks > 0 && checks < ROWS)) throw new Failure(`it makes ${checks} checks`);
  // A NaN on either side fails too: a program must keep to where its operations are defined.
  const agrees = (value, index) => Math.abs(value - actual[index]) <= TOLERANCE * Math.max(1, Math.abs(value));
  const wrong = expected.findIndex((value, index) => !agrees(value, index));
  if (wrong < 0) return checks;
  const pixel = Math.floor(wrong / 4);
  const [theirs, mine] = [expected, actual].map((pixels) => pixels.slice(pixel * 4, pixel * 4 + 4).join(", "));
  throw new Failure(
    `check ${Math.floor(pixel / COLUMNS)}, column ${pixel % COLUMNS}: Slang (${theirs}), ours (${mine})`,
  );
}

await main(async () => {
  setUp();
  run("cargo", ["build", "--quiet", "--locked", "-p", "dreamshader", "--features", "cli"]);
  const binary = path.join(targetFolder(), "debug", `dreamshader${executableSuffix}`);
  const generated = Array.from({ length: SEEDS }, (_, seed) => ({ name: `seed-${seed}`, text: generate(seed) }));
  const programs = [...writtenPrograms(), ...generated].filter(({ name }) => name.match(process.argv[2] ?? ""));
  const sources = programs.map(({ text }) => framed(text));
  const references = referenceShaders(sources);

  mkdirSync(results, { recursive: true });
  const browser = await chromium.launch(launchOptions());
  let [agreeing, checks] = [0, 0];
  try {
    const page = await browser.newPage();
    for (const [index, { name }] of programs.entries()) {
      const file = path.join(results, `${name}.fx`);
      writeFileSync(file, sources[index]);
      try {
        checks += await compare(page, ourProgram(binary, file), references[index]);
        agreeing++;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        console.log(`${path.relative(root, file)}: ${error.message}`);
      }
    }
  } finally {
    await browser.close();
  }
  console.log(`${agreeing} of ${programs.length} programs agree with Slang, in ${checks} checks`);
  if (agreeing === 0 || agreeing < programs.length) process.exitCode = 1;
});
