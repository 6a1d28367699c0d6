import { spawnSync } from 'node:child_process';

/** Whether the tests that need a program can run. With KVLINT_REQUIRE_TOOLS set, as in CI, they must. */
export function hasProgram(name) {
  const isInstalled = spawnSync(name, ['--help'], { stdio: 'ignore' }).error === undefined;
  if (!isInstalled && process.env.KVLINT_REQUIRE_TOOLS) throw new Error(`${name} is not on PATH`);
  if (!isInstalled) console.warn(`${name} is not on PATH: skipping the tests that need it`);
  return isInstalled;
}
