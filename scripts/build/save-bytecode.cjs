// Lints the examples first, so that the saved bytecode holds the functions that a real run compiles on first use.
const { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { bytecodePath, load } = require('../../bin/load.js');

async function saveBytecode() {
  const { start, script } = load();
  // A copy, so that the rest of this repository is not read as their context.
  const folder = mkdtempSync(join(tmpdir(), 'kvlint-build-'));
  cpSync('examples', folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    for (const format of ['text', 'json'])
      await start([join(folder, name), '--format', format, '--fail-on', 'never', '--no-config']);
  }
  rmSync(folder, { recursive: true });
  writeFileSync(bytecodePath, script.createCachedData());
}

saveBytecode();
