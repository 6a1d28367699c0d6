// V8 is tuned for servers. In a run of seconds, most optimising compilations and helper threads never pay back, and a
// heap that may double before it is collected is mostly garbage. Flags come and go, so each list is for one version.
const HEAP = ['--semi-space-growth-factor=16', '--heap-growing-percent=15'];
const FLAGS_BY_NODE_VERSION = {
  20: [...HEAP, '--interrupt-budget=2000000', '--no-incremental-marking', '--no-parallel-scavenge'],
  24: [...HEAP, '--invocation-count-for-turbofan=30000'],
};

function tuneForShortRun() {
  const { setFlagsFromString } = require('node:v8');
  for (const flag of FLAGS_BY_NODE_VERSION[Number.parseInt(process.versions.node, 10)] ?? []) setFlagsFromString(flag);
}

module.exports = { tuneForShortRun };
