const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const bundlePath = join(__dirname, '../dist/cli.cjs');
const bytecodePath = join(__dirname, '../dist/cli.bytecode');

/** Loads the bundle with the bytecode that the build saved. Another Node version ignores that and compiles afresh. */
function load() {
  if (!existsSync(bundlePath)) {
    console.error('kvlint: not built yet: run npm ci');
    process.exit(2);
  }
  const script = new Script(readFileSync(bundlePath, 'latin1'), {
    filename: bundlePath,
    cachedData: existsSync(bytecodePath) ? readFileSync(bytecodePath) : undefined,
  });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require);
  return { start: bundle.exports.start, script };
}

module.exports = { load, bytecodePath };
