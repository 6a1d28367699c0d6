#!/usr/bin/env node
const { start } = require('./load.js').load();

// V8 is tuned for servers. In a run of a second, most optimising compilations and young collections never pay back.
const { setFlagsFromString } = require('node:v8');
if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=2000000');
setFlagsFromString('--semi-space-growth-factor=16');
// By default the heap may grow to twice what it holds before it is collected.
setFlagsFromString('--heap-growing-percent=15');

start(process.argv.slice(2));
