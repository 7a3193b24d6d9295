// The compiler alone: beside its peers, as WebAssembly, and on growing inputs.

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { executableSuffix, output, root, run } from "../../scripts/lib/process.mjs";
import { targetFolder } from "../../scripts/lib/toolchain.mjs";
import { DEEP, EXPLOSIVE, HOSTS } from "../browser/extremes.mjs";
import { medians, ms, report, times } from "./measure.mjs";
import { effect, GROWING } from "./sources.mjs";

const folder = path.join(root, "test-results/bench");

function saved(name, text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

function commandLine() {
  const binary = path.join(targetFolder(), `release/dreamshader${executableSuffix}`);
  return (...args) => run(binary, args, { stdio: "ignore" });
}

export function peers() {
  const dreamshader = commandLine();
  for (const lines of [60, 5000]) {
    const file = saved(`Effect${lines}.hlsl`, effect(lines));
    const spirv = path.join(folder, "stage.spv");
    const theirs = () => {
      for (const [stage, entry] of Object.entries({ vert: "VS", frag: "PS" })) {
        const mapping = ["--auto-map-bindings", "--auto-map-locations"];
        output("glslangValidator", ["-D", "-Od", "-V", "-S", stage, "-e", entry, ...mapping, file, "-o", spirv]);
        run("spirv-cross", ["--es", "--version", "300", spirv], { stdio: "ignore" });
      }
    };
    const [our, their] = medians(15, [() => dreamshader("compile", file, "--show", "glsl"), theirs]);
    report(`${lines} lines to GLSL`, `${ms(our)} beside ${ms(their)}, ${times(their / our)} faster`, their / our >= 30);
  }
}

export async function wasm() {
  const { compile } = await import("../../lib/node.js");
  const [dreamshader, text] = [commandLine(), effect(5000)];
  const [file, empty] = [saved("Effect5000.hlsl", text), saved("Empty.hlsl", "")];
  const [inWasm, whole, startUp] = medians(41, [
    () => compile({ files: [{ path: "Effect.hlsl", text }] }),
    () => dreamshader("check", file),
    () => dreamshader("check", empty),
  ]);
  const native = whole - startUp;
  report("WebAssembly", `${ms(inWasm)} beside ${ms(native)} native, ${times(inWasm / native)}`, inWasm / native <= 2.5);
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
