// The crate and the command line, installed as their users install them.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { output, root } from "../../scripts/lib/process.mjs";
import { targetFolder } from "../../scripts/lib/toolchain.mjs";
import { GLOW, outsideFolder, writeFiles } from "../browser/harness/outside.mjs";

const outside = outsideFolder();
// Kept between runs, so that only the core is compiled again.
const target = path.join(targetFolder(), "packaging");
const cargo = (args, cwd) => output("cargo", args, { cwd, env: { ...process.env, CARGO_TARGET_DIR: target } });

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
  assert.match(cargo(["run", "--offline", "--config", "profile.dev.debug=false"], user), /return x \* x;/);
});

test("cargo install --git gives the command line", () => {
  // A repository of the files as they are now, so that changes are tested before they are committed.
  const repository = path.join(outside, "repository");
  const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((file) => file && existsSync(path.join(root, file)))) {
    cpSync(path.join(root, file), path.join(repository, file));
  }
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"].flatMap((each) => [
    "-c",
    each,
  ]);
  for (const args of [["init"], ["add", "--all"], ["commit", "--no-verify", "--message", "Snapshot"]]) {
    output("git", [...settings, ...args], { cwd: repository });
  }

  const installed = path.join(outside, "installed");
  const source = ["--git", pathToFileURL(repository).href, "dreamshader"];
  cargo(["install", ...source, "--features", "cli", "--locked", "--debug", "--root", installed], outside);
  writeFiles(outside, { "Glow.dss": GLOW });
  assert.match(
    output(path.join(installed, "bin/dreamshader"), ["compile", "Glow.dss"], { cwd: outside }),
    /return x \* x;/,
  );
});
