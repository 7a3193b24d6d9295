// Getting Trunk, from a release that this test serves. Trunk and Cargo are scripts that say who they are.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { findProgram, output } from "../../scripts/lib/process.mjs";
import { outsideFolder } from "../browser/harness/outside.mjs";

const base = outsideFolder();
const writeScript = (file, body) => writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

function archiveOf(body) {
  const folder = mkdtempSync(path.join(base, "archive-"));
  writeScript(path.join(folder, "trunk"), body);
  output("tar", ["-czf", "trunk.tar.gz", "trunk"], { cwd: folder });
  return readFileSync(path.join(folder, "trunk.tar.gz"));
}

/** Like the real one, it sends each request on to another address. */
const releaseOf = (archive, checksum) => (request, response) => {
  if (!request.url.startsWith("/assets")) response.writeHead(302, { Location: `/assets${request.url}` }).end();
  else response.end(request.url.endsWith(".sha256") ? `${checksum}\n` : archive);
};

async function serving(t, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A machine with no Trunk. `setUp` gives what was printed, and `installed` what its tools folder then holds. */
function machine(programs = ["curl", "tar", "gzip"]) {
  const folder = mkdtempSync(path.join(base, "machine-"));
  const [system, bin] = ["system", "bin"].map((name) => path.join(folder, name));
  mkdirSync(system);
  for (const name of programs) symlinkSync(findProgram(name), path.join(system, name));
  writeScript(path.join(system, "cargo"), 'echo "cargo $*"');
  const module = JSON.stringify(new URL("../../scripts/lib/trunk.mjs", import.meta.url));
  const script = `(await import(${module})).useTrunk(...process.argv.slice(1))`;
  return {
    bin,
    installed: () => (existsSync(bin) ? readdirSync(bin) : []),
    setUp: (url) =>
      promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script, folder, url], {
        env: { PATH: system },
        timeout: 30_000,
      }),
  };
}

async function assertCompiles(url, reason, { setUp, installed } = machine()) {
  const { stdout, stderr } = await setUp(url);
  assert.match(stderr, reason);
  assert.match(stdout, /^cargo install --locked .* trunk@0\.21\.\d+$/m);
  assert.deepEqual(installed(), []);
}

describe("Trunk", { skip: process.platform === "win32", concurrency: true }, () => {
  test("is downloaded once, and not compiled", async (t) => {
    const archive = archiveOf("echo trunk 0.21.99");
    const { server, url } = await serving(t, releaseOf(archive, sha256(archive)));
    const { bin, setUp, installed } = machine();
    assert.equal((await setUp(url)).stdout, "");
    assert.deepEqual(installed(), ["trunk"]);
    assert.equal(output(path.join(bin, "trunk"), []), "trunk 0.21.99\n");
    server.close();
    assert.deepEqual(await setUp(url), { stdout: "", stderr: "" });
  });

  test("with another hash is never run", async (t) => {
    const mark = path.join(base, "ran");
    const archive = archiveOf(`echo > '${mark}'`);
    for (const checksum of [sha256("another"), ""]) {
      await assertCompiles((await serving(t, releaseOf(archive, checksum))).url, /does not have the SHA-256/);
    }
    assert.ok(!existsSync(mark));
  });

  test("that does not run here is not kept", async (t) => {
    const archive = archiveOf("exit 1");
    await assertCompiles((await serving(t, releaseOf(archive, sha256(archive)))).url, /`trunk --version` failed/);
  });

  test("is compiled without a release, a network or curl", async (t) => {
    const { server, url } = await serving(t, (_, response) => response.writeHead(404).end());
    await assertCompiles(url, /error: 404/);
    await assertCompiles(url, /Cannot run curl/, machine([]));
    server.close();
    await assertCompiles(url, /curl: \(7\)/);
  });

  test("is compiled when the line stays silent", async (t) => {
    await assertCompiles((await serving(t, () => {})).url, /curl: \(28\)/);
  });
});
