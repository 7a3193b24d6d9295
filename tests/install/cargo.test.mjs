// The crate and the command line, installed as their users install them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { output, root } from "../../scripts/lib/process.mjs";
import { testedCommand } from "../../scripts/lib/rust-checks.mjs";
import { targetFolder } from "../../scripts/lib/toolchain.mjs";
import { GLOW, outsideFolder, writeFiles } from "../browser/harness/outside.mjs";
import { exampleProjects } from "../packaging/projects.mjs";

const outside = outsideFolder();
// Kept between runs, so that only the core is compiled again.
const target = path.join(targetFolder(), "packaging");
const cargo = (args, cwd) => output("cargo", args, { cwd, env: { ...process.env, CARGO_TARGET_DIR: target } });

/** Cargo's options for these settings of the release profile. Both tests use that, and so share their macros. */
const release = (...settings) => settings.flatMap((setting) => ["--config", `profile.release.${setting}`]);
// Only packaging and the optimiser are on trial, so all but our own code is built quickly.
const QUICK = release("lto='off'", "package.'*'.opt-level=0");

/**
 * A repository of the Rust files as they are now, so that changes are tested before they are committed.
 * The same files give the same commit at the same address, which Cargo does not compile again.
 */
function snapshot() {
  const repository = path.join(target, "repository");
  rmSync(repository, { recursive: true, force: true });
  const patterns = ["core", "*.rs", "*Cargo.toml", "*Cargo.lock"];
  const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...patterns]).split(
    "\0",
  );
  for (const file of files.filter((file) => file && existsSync(path.join(root, file)))) {
    cpSync(path.join(root, file), path.join(repository, file));
  }
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const date = "2000-01-01T00:00:00Z";
  const options = { cwd: repository, env: { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } };
  for (const args of [["init"], ["add", "--all"], ["commit", "--no-verify", "--message", "Snapshot"]]) {
    output("git", [...settings.flatMap((each) => ["-c", each]), ...args], options);
  }
  return pathToFileURL(repository).href;
}

test("a program outside the checkout compiles an example with the packaged crate", () => {
  cargo(["package", "--package", "dreamshader", "--locked", "--allow-dirty", "--no-verify"], root);
  const name = `dreamshader-${cargo(["pkgid", "--package", "dreamshader"], root).trim().split("@").at(-1)}`;
  const archive = readFileSync(path.join(target, "package", `${name}.crate`));
  output("tar", ["-xzf", "-"], { cwd: outside, input: archive });
  assert.ok(existsSync(path.join(outside, name, "LICENSE")));

  const user = path.join(outside, "user");
  writeFiles(user, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ndreamshader.path = "../${name}"\n`,
    "Cargo.lock": readFileSync(path.join(outside, name, "Cargo.lock")),
    "src/main.rs": `use dreamshader::{MatrixInterpolantDeclaration, Project, compile};
      fn main() {
          assert!(MatrixInterpolantDeclaration::new("TEXCOORD0", "Row", 1, 3, false).is_degenerate());
          println!("{}", compile(&Project::single("Glow.dss", ${JSON.stringify(GLOW)})).nodes[0].code);
      }`,
  });
  assert.match(
    cargo(["run", "--offline", "--release", ...QUICK, ...release("package.dreamshader.opt-level=0")], user),
    /return x \* x;/,
  );
});

test("cargo install --git gives the command line", async (t) => {
  const installed = path.join(outside, "installed");
  const source = ["--git", snapshot(), "dreamshader"];
  cargo(["install", ...source, ...QUICK, "--features", "cli", "--locked", "--root", installed], outside);
  const command = path.join(installed, "bin/dreamshader");
  writeFiles(outside, { "Glow.dss": GLOW });
  assert.match(output(command, ["compile", "Glow.dss"], { cwd: outside }), /return x \* x;/);

  // Optimisers have faults too, so the builds that users run are held to the one that the Rust tests ran.
  await t.test("the optimised command and the JavaScript API give the JSON of the tested build", async () => {
    const tested = testedCommand();
    const check = ["check", "static/examples", "docs"];
    assert.equal(output(command, check), output(tested, check));

    const { compile, explain } = await import("../../lib/node.js");
    const examples = output(tested, ["explain"])
      .match(/^\w+/gm)
      .map((code) => explain(code).example);
    const faulty = examples
      .filter((files) => files.length > 0)
      .map((files) => ({
        files: files.map(([path, text]) => ({ path, text })),
        entry: files[0][0],
      }));
    for (const [index, project] of [...exampleProjects(), ...faulty].entries()) {
      const cwd = path.join(outside, `project${index}`);
      writeFiles(cwd, Object.fromEntries(project.files.map((file) => [file.path, file.text])));
      const args = ["compile", project.entry, "--root", ".", "--json"];
      const [expected, optimised] = [tested, command].map((program) =>
        spawnSync(program, args, { cwd, maxBuffer: Infinity }),
      );
      assert.deepEqual([optimised.status, String(optimised.stdout)], [expected.status, String(expected.stdout)]);
      // The command line refuses a file that it cannot compile before the compiler sees it.
      if (expected.status !== 2) assert.deepEqual(compile(project), JSON.parse(expected.stdout));
    }
  });
});
