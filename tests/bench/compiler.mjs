// The compiler alone: beside its peers, as WebAssembly, and on growing inputs.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { executableSuffix, output, root } from "../../scripts/lib/process.mjs";
import { targetFolder } from "../../scripts/lib/toolchain.mjs";
import { DEEP, EXPLOSIVE, HOSTS } from "../browser/extremes.mjs";
import { medians, ms, report, times } from "./measure.mjs";
import { effect, GROWING, game } from "./sources.mjs";

const folder = path.join(root, "test-results/bench");

function saved(name, text) {
  mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** The median milliseconds of each command, a list of words. Starting a process from Node would add several. */
function processTimes(commands) {
  const results = path.join(folder, "hyperfine.json");
  const lines = commands.map((words) => words.map((word) => JSON.stringify(word)).join(" "));
  output("hyperfine", ["--shell=none", "--warmup=3", "--runs=20", "--export-json", results, ...lines]);
  return JSON.parse(readFileSync(results, "utf8")).results.map(({ median }) => median * 1000);
}

const dreamshader = (...args) => [path.join(targetFolder(), `release/dreamshader${executableSuffix}`), ...args];

/** `file` has one vertex and one pixel shader: those of its first pass, or else `VS` and `PS`. */
function compareWithPeers(measure, file, goal) {
  const text = readFileSync(file, "utf8");
  const entryOf = (profile) =>
    text.match(new RegExp(`compile\\s+${profile}_\\w+\\s+(\\w+)`))?.[1] ?? profile.toUpperCase();
  // glslang reads no techniques.
  const plain = saved("Plain.hlsl", text.replace(/^\s*technique\d*\s.*/ms, "\n"));
  const spirv = path.join(folder, "stage.spv");
  const glslang = ["glslangValidator", "-D", "-Od", "-V", "--auto-map-bindings", "--auto-map-locations"];
  const theirs = Object.entries({ vert: "vs", frag: "ps" }).flatMap(([stage, profile]) => [
    [...glslang, "-S", stage, "-e", entryOf(profile), plain, "-o", spirv],
    ["spirv-cross", "--es", "--version", "300", spirv],
  ]);
  const [our, ...steps] = processTimes([dreamshader("compile", file, "--show", "glsl"), ...theirs]);
  const their = steps.reduce((sum, step) => sum + step);
  report(`${measure} to GLSL`, `${ms(our)} beside ${ms(their)}, ${times(their / our)} faster`, their / our >= goal);
}

/** `effects` are the paths of the user's own. */
export function peers({ effects }) {
  for (const lines of [60, 5000]) compareWithPeers(`${lines} lines`, saved(`Effect${lines}.hlsl`, effect(lines)), 30);
  for (const file of effects) compareWithPeers(path.basename(file), file, 18);
}

export function check() {
  const projects = [100, 1000].map((count) => {
    rmSync(path.join(folder, `Game${count}`), { recursive: true, force: true });
    for (const file of game(count)) saved(`Game${count}/${file.path}`, file.text);
    return dreamshader("check", path.join(folder, `Game${count}/DShader`));
  });
  const [small, large] = processTimes(projects);
  report(
    "1000 files checked beside 100",
    `${ms(large)} beside ${ms(small)}, ${times(large / small)}`,
    large / small <= 12,
  );
}

export async function wasm() {
  const { compile } = await import("../../lib/node.js");
  const text = effect(5000);
  const [inWasm] = medians(41, [() => compile({ files: [{ path: "Effect.hlsl", text }] })]);
  const files = [saved("Effect5000.hlsl", text), saved("Empty.hlsl", "")];
  const [whole, startUp] = processTimes(files.map((file) => dreamshader("check", file)));
  const native = whole - startUp;
  report("WebAssembly", `${ms(inWasm)} beside ${ms(native)} native, ${times(inWasm / native)}`, inWasm / native <= 3);
}

export function scaling() {
  for (const [name, [size]] of Object.entries(GROWING)) {
    const measured = (count) => JSON.parse(output(process.execPath, ["tests/bench/grow.mjs", name, String(count)]));
    const [small, large] = [measured(size), measured(size * 10)];
    const [time, memory] = [large.milliseconds / small.milliseconds, large.bytes / small.bytes];
    const figures = `${times(time)} the time (${ms(large.milliseconds)}), ${times(memory)} the memory (${(large.bytes / 1e6).toFixed(1)} MB)`;
    report(`${size * 10} ${name} beside ${size}`, figures, time <= 12 && memory <= 12);
  }
}

export function extremes() {
  for (const shape of Object.keys({ ...EXPLOSIVE, ...DEEP })) {
    for (const host of Object.keys(HOSTS).filter((host) => shape in DEEP || !host.includes("1.x"))) {
      const { milliseconds, bytes, outcome } = JSON.parse(
        output(process.execPath, ["tests/bench/explode.mjs", shape, host]),
      );
      const figures = `${outcome}, ${ms(milliseconds)}, ${Math.round(bytes / 1e6)} MB`;
      report(`${shape} in ${host}`, figures, milliseconds <= 2000 && bytes <= 512e6);
    }
  }
}
