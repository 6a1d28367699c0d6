import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Metafile } from 'esbuild';
import { globSync } from 'glob';

/** Few and small files halve start-up time. What sits behind `import()` is loaded only when it is needed. */
export async function bundle(): Promise<void> {
  rmSync('dist/chunks', { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: { cli: 'src/cli/process.ts', index: 'src/index.ts' },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    // Readable names serve profiles and stack traces.
    minify: !process.env.KVLINT_DEBUG,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // `yaml` is CommonJS under Node and requires built-in modules at run time.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync('dist/THIRD-PARTY-LICENSES', licencesOf(metafile));
}

function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)]
    .flatMap((cwd) => globSync('licen[cs]e*', { cwd, nocase: true }).map((name) => `${cwd}/${name}`))
    .map((path) => `${path.split('node_modules/').at(-1)}\n\n${readFileSync(path, 'utf8')}`)
    .sort()
    .join('\n\n');
}
