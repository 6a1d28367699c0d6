// Runs the command once, so that the saved bytecode holds the functions that a real run compiles on first use.
const { writeFileSync } = require('node:fs');
const { bytecodePath, load } = require('../../bin/load.js');

const { start, script } = load();
start().then(() => {
  writeFileSync(bytecodePath, script.createCachedData());
  // Findings in the example are expected.
  if (process.exitCode === 1) process.exitCode = 0;
});
