// npm run fxc [-- PATH...] [--target NAME] [--match PATTERN]: compares our verdicts and register layouts with the real
// fxc's. Without paths it takes the probes and the effects beside this file, or only the probes that match.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { executableSuffix, filesUnder, main, root, run } from "../../scripts/lib/process.mjs";
import { setUp, targetFolder } from "../../scripts/lib/toolchain.mjs";
import { compileAll } from "./fxc.mjs";

const here = path.join(root, "tests/fxc");
const results = path.join(root, "test-results/fxc");

/** Codes that are no verdict on a shader: mgfxc reads the states itself. */
const NOT_OF_SHADERS = ["HL0108"];

/** Writes each probe as an effect. `core/tests/suite/fxc_probes.rs` frames them alike. */
function probes(pattern) {
  const frame = readFileSync(path.join(here, "frame.fx"), "utf8");
  const lines = readFileSync(path.join(here, "probes.txt"), "utf8").split(/\r?\n/);
  mkdirSync(results, { recursive: true });
  return lines.flatMap((line, index) => {
    const [, verdicts, text] = line.match(/^([^#].*?) \| (.*)/) ?? [];
    return (verdicts && pattern.test(line) ? verdicts.split(" ") : []).map((verdict) => {
      const [profile, recorded] = verdict.split("=");
      const isVertex = profile.startsWith("vs");
      const [body, globals = ""] = text.split(" @ ").reverse();
      const parts = { GLOBALS: globals, SEMANTIC: isVertex ? "SV_Position" : "SV_Target", BODY: body };
      const code = / M\(/.test(text) ? text : frame.replace(/GLOBALS|SEMANTIC|BODY/g, (part) => parts[part]);
      const file = path.join(results, `line-${index + 1}-${profile}.fx`);
      writeFileSync(
        file,
        `${code}\ntechnique { pass { ${isVertex ? "Vertex" : "Pixel"}Shader = compile ${profile} M(); } }\n`,
      );
      return { file, recorded };
    });
  });
}

function effectsUnder(paths) {
  const files = paths.flatMap((it) =>
    statSync(it).isDirectory() ? filesUnder(it).map((file) => path.resolve(it, file)) : it,
  );
  return files.filter((file) => /\.fx$/i.test(file)).map((file) => ({ file }));
}

/**
 * What mgfxc hands to fxc: the preprocessed text without techniques and sampler states, once for each shader. FNA's
 * effects go to fxc whole.
 */
function shadersOf(text, target) {
  if (target === "fna")
    return /\btechnique/i.test(text) ? [{ source: text, entry: "-", profile: "fx_2_0", flags: "0" }] : [];
  const states = /=\s*sampler_state\s*\{[^{}]*\}/gi;
  const techniques = /\btechnique\d*\b[^{;]*\{(?:[^{}]|\{[^{}]*\})*\}/gi;
  const source = text.replace(states, "").replace(techniques, "");
  const named = new Set(
    Array.from(text.matchAll(/\bcompile\s+([vp]s_\w+)\s+(\w+)\s*\(\s*\)/gi), (it) => `${it[1]} ${it[2]}`),
  );
  return Array.from(named, (shader) => {
    const [profile, entry] = shader.split(" ");
    const flags = target.startsWith("directx") || profile[3] >= "4" ? "0x9000" : "0x8000";
    return { source, entry, profile: profile.toLowerCase(), flags };
  });
}

/** What fxc lays out otherwise than we do, in sentences. */
function layoutFaults({ entryPoints, links }, shaders, counts) {
  const faults = [];
  for (const link of links) {
    for (const [place, side, theirSide] of [
      [link.vertex, "written", "outputs"],
      [link.pixel, "read", "inputs"],
    ]) {
      const entry = entryPoints[place];
      const isOwn = (it) => it.entry === entry?.name && entry.profiles.length === 1 && it.profile === entry.profiles[0];
      const theirs = shaders.find(isOwn)?.answer;
      if (!theirs) continue;
      const ours = link.hardwareRegisters.flatMap((register, number) =>
        register[side].map(
          ({ semantic, first, width }) => `${semantic} ${number}.${"xyzw".slice(first, first + width)}`,
        ),
      );
      const registers = entry.outputs.flatMap((leaf) => leaf.registers);
      ours.push(...registers.map(({ semantic, elements }) => `${semantic}.${"xyzw".slice(0, elements.length)}`));
      const compared = link.hardwareRegisters.length > 0 ? theirs[theirSide] : theirs.declared;
      const lacking = compared.filter((slot) => !ours.includes(slot));
      if (lacking.length > 0)
        faults.push(`fxc puts ${entry.name}'s ${lacking.join(", ")}, and we have ${ours.join(", ")}`);
      counts.registers += compared.length;
    }
  }
  return faults;
}

await main(async () => {
  const options = {
    target: { type: "string", default: "opengl" },
    binary: { type: "string" },
    match: { type: "string" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (!values.binary) {
    setUp();
    run("cargo", ["build", "--quiet", "--locked", "-p", "dreamshader", "--features", "cli"]);
  }
  const binary = values.binary ?? path.join(targetFolder(), "debug", `dreamshader${executableSuffix}`);
  const cases = effectsUnder(positionals.length > 0 || values.match ? positionals : [path.join(here, "effects")]);
  if (positionals.length === 0) cases.push(...probes(new RegExp(values.match ?? "")));
  for (const it of cases) {
    const command = ["compile", it.file, "--json", "--target", values.target];
    it.ours = JSON.parse(spawnSync(binary, command, { encoding: "utf8", maxBuffer: Infinity }).stdout);
    it.shaders = shadersOf(it.ours.preprocessedHlsl ?? "", values.target);
  }
  const shaders = cases.flatMap((it) => it.shaders);
  for (const [index, answer] of compileAll(shaders).entries()) shaders[index].answer = answer;

  const counts = { accepted: 0, false: 0, refused: 0, missed: 0, registers: 0, faults: 0 };
  for (const { file, recorded, ours, shaders } of cases.filter((it) => it.shaders.length > 0)) {
    const theirs = shaders.find((shader) => shader.answer.error)?.answer.error;
    const counted = ours.diagnostics.filter(({ code }) => values.target === "fna" || !NOT_OF_SHADERS.includes(code));
    const error = counted.find(({ severity }) => severity === "error");
    const verdict = theirs ? (error ? "refused" : "missed") : error ? "false" : "accepted";
    const faults = layoutFaults(ours, shaders, counts);
    if (verdict === "false") faults.push(`fxc accepts it, and we say ${error.code}: ${error.message}`);
    if (recorded && recorded !== verdict && values.target === "opengl")
      faults.push(`it is recorded as ${recorded}, and is ${verdict}`);
    const notes = verdict === "missed" && !recorded ? [`we miss ${theirs}`] : [];
    for (const line of [...faults, ...notes]) console.log(`${path.relative(root, file)}: ${line}`);
    counts[verdict]++;
    counts.faults += faults.length;
  }
  console.log(`fxc accepts ${counts.accepted + counts.false} effects, of which ${counts.false} get a false error`);
  console.log(`fxc refuses ${counts.refused + counts.missed}, of which we find ${counts.refused}`);
  console.log(`${counts.registers} registers were compared`);
  if (counts.faults > 0 || shaders.length === 0) process.exitCode = 1;
});
