import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { globSync } from 'glob';

const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  // The same parser as an ES module. Its build for Node reads the environment for every token, and may log it.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
} satisfies BuildOptions;

/** One file for the command, with its bytecode, and one for programs. Both cut start-up time by more than half. */
export async function bundle(): Promise<void> {
  rmSync('dist/cli.bytecode', { force: true });
  const [{ metafile }] = await Promise.all([
    build({
      ...COMMON,
      entryPoints: ['src/cli/process.ts'],
      outfile: 'dist/cli.cjs',
      format: 'cjs',
      // bin/load.js calls the file as a function.
      banner: { js: '(function (module, require) {' },
      footer: { js: '})' },
      // Readable names serve profiles and stack traces.
      minify: !process.env.KVLINT_DEBUG,
      metafile: true,
    }),
    build({
      ...COMMON,
      entryPoints: ['src/index.ts'],
      outfile: 'dist/index.js',
      format: 'esm',
    }),
  ]);
  writeFileSync('dist/cli.cjs', inAscii(readFileSync('dist/cli.cjs', 'utf8')));
  writeFileSync('dist/THIRD-PARTY-LICENSES', licencesOf(metafile));
  execFileSync(process.execPath, ['scripts/build/save-bytecode.cjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
}

function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)]
    .flatMap((cwd) => globSync('licen[cs]e*', { cwd, nocase: true }).map((name) => `${cwd}/${name}`))
    .map((path) => `${path.split('node_modules/').at(-1)}\n\n${readFileSync(path, 'utf8')}`)
    .sort()
    .join('\n\n');
}

/** So that it loads without decoding. esbuild escapes strings itself, but not regular expressions. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
