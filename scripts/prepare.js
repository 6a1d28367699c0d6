// A global install from git, which is what pre-commit does, runs `prepare` without devDependencies (npm/cli#8440).
// npm warns of a tarball that names a `prepare` script, so `prepack` builds and takes it out, and `postpack` puts it back.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const npm = (...args) => execFileSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: 'inherit' });

if (!existsSync('node_modules/esbuild')) {
  npm('ci', '--include=dev', '--ignore-scripts', '--global=false', '--location=project', '--prefix', process.cwd());
}
npm('run', 'build', '--global=false', '--prefix', process.cwd());
