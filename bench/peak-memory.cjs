// Preloaded into each measured process. The benchmark reads the figure from descriptor 4.
process.on('exit', () => require('node:fs').writeSync(4, String(process.resourceUsage().maxRSS)));
