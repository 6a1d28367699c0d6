import { build } from 'esbuild';

/** One file per entry point halves start-up time. */
export async function bundle(): Promise<void> {
  await build({
    entryPoints: { cli: 'src/cli/process.ts', index: 'src/index.ts' },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // `yaml` is CommonJS under Node and requires built-in modules at run time.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
}
