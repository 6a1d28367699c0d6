// Lints some samples first, so that the saved bytecode holds the functions that a real run compiles on first use.
const { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { bytecodePath, load } = require('../../bin/load.js');

const SAMPLES = ['examples', 'test/manifests/layouts', 'test/manifests/expansion'];

async function saveBytecode() {
  const { start, script } = load();
  // A copy, so that the rest of this repository is not read as their context.
  const folder = mkdtempSync(join(tmpdir(), 'kvlint-build-'));
  for (const samples of SAMPLES) cpSync(samples, folder, { recursive: true });
  const lint = (path, format) => start([path, '--format', format, '--fail-on', 'never', '--no-config']);
  for (const name of readdirSync(folder)) await lint(join(folder, name), 'text');
  await lint(folder, 'json');
  rmSync(folder, { recursive: true });
  writeFileSync(bytecodePath, script.createCachedData());
}

saveBytecode();
