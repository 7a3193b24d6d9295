// What makes `npm test` quick must not let a fault through.

import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { denyWarnings } from "../../scripts/lib/rust-checks.mjs";
import { digestOf } from "../../scripts/lib/site.mjs";
import { setUp } from "../../scripts/lib/toolchain.mjs";
import { outsideFolder, writeFiles } from "../browser/harness/outside.mjs";

const outside = outsideFolder();

test("a build fails on a remark of Clippy's or rustc's, in a test too, and again when Cargo has kept it", () => {
  setUp();
  const folder = path.join(outside, "crate");
  const where = ["--manifest-path", path.join(folder, "Cargo.toml"), "--target-dir", path.join(folder, "target")];
  const build = () => denyWarnings(["build", "--quiet", "--all-targets", ...where]);
  writeFiles(folder, { "Cargo.toml": '[package]\nname = "linted"\nedition = "2024"', "src/lib.rs": "pub fn f() {}" });
  build();
  for (const [source, message] of [
    ["pub fn one() -> u8 { return 1; }", /needless_return/],
    ["#[test] fn one() { let _ = || { return 1; }; }", /needless_return/],
    ["fn unused() {}", /dead_code/],
    ["pub fn one() -> u8 {}", /E0308/],
  ]) {
    writeFiles(folder, { "src/lib.rs": source });
    assert.throws(build, message);
    assert.throws(build, message);
  }
});

test("the digest that decides whether the site is built again follows each change of a file", () => {
  const folder = path.join(outside, "site");
  const changes = [
    () => {},
    () => writeFiles(folder, { "a/one.css": "1" }),
    () => writeFiles(folder, { "a/one.css": "2" }),
    () => writeFiles(folder, { ".empty": "" }),
    () => renameSync(path.join(folder, "a"), path.join(folder, "b")),
    () => rmSync(path.join(folder, "b/one.css")),
  ];
  const digests = changes.map((change) => {
    change();
    return digestOf([folder]);
  });
  assert.equal(new Set(digests).size, changes.length);
  writeFiles(folder, { ".empty": "" });
  assert.equal(digestOf([folder]), digests.at(-1));
});
