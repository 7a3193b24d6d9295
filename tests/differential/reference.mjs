// Slang's GLSL for a program: Slang makes SPIR-V, and SPIRV-Cross makes GLSL ES of that. Results are kept by content.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Failure, findProgram, output, root, run } from "../../scripts/lib/process.mjs";

const SLANGPY = "0.43.1";
const folder = path.join(root, ".tools", `slangpy-${SLANGPY}`);
const python = process.platform === "win32" ? "python" : "python3";

/** For each source, `{ glsl }` or `{ fault }`. */
export function referenceShaders(sources) {
  if (!findProgram("spirv-cross")) throw new Failure("The differential suite needs spirv-cross on the PATH.");
  const library = path.join(folder, "slangpy");
  if (!existsSync(library)) {
    run(python, ["-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, `slangpy==${SLANGPY}`]);
  }
  mkdirSync(path.join(folder, "results"), { recursive: true });

  const stems = sources.map((source) => path.join(folder, "results", createHash("sha1").update(source).digest("hex")));
  const fresh = stems.filter((stem) => !existsSync(`${stem}.log`));
  for (const stem of fresh) writeFileSync(`${stem}.hlsl`, sources[stems.indexOf(stem)]);
  const script = path.join(root, "tests/differential/slang.py");
  // A crash costs one program, and Slang starts again with the rest.
  for (let left = fresh; left.length > 0; ) {
    spawnSync(python, [script, library, ...left.map((stem) => `${stem}.hlsl`)], { stdio: "inherit" });
    if (!existsSync(`${left[0]}.log`)) throw new Failure(`Slang does not start from ${library}.`);
    left = left.filter((stem) => !existsSync(`${stem}.log`));
  }
  return stems.map(translate);
}

function translate(stem) {
  if (!existsSync(`${stem}.spv`)) return { fault: `Slang refuses it:\n${readFileSync(`${stem}.log`, "utf8")}` };
  if (!existsSync(`${stem}.glsl`)) {
    const options = ["--rename-interface-variable", "in", "0", "place"];
    try {
      writeFileSync(`${stem}.glsl`, output("spirv-cross", ["--es", "--version", "300", ...options, `${stem}.spv`]));
    } catch (error) {
      return { fault: error.message };
    }
  }
  return { glsl: readFileSync(`${stem}.glsl`, "utf8") };
}
