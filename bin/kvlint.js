#!/usr/bin/env node
const { start } = require('./load.js').load();

// Only after loading: once a flag has changed, V8 refuses saved bytecode, Node's own included.
require('./tune.js').tuneForShortRun();
// Once all is written, leaving at once spares taking the heap apart.
process.once('beforeExit', () => process.exit());
start(process.argv.slice(2));
