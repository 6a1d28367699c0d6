import { describe, expect, test } from 'vitest';
import { diskHost } from '../../src/lint/host/disk.ts';
import { fixturesIn } from '../support/fixtures.ts';
import { brief, report, run } from '../support/run.ts';

const withoutAdvice = (result) => brief(result).filter((finding) => !finding.includes(' info '));

describe.each(fixturesIn('layouts'))('$name', ({ path, files, args, expected, unchecked }) => {
  test('as a repository', async () => {
    const result = await report(files, args);
    expect(withoutAdvice(result)).toEqual(expected);
    for (const reason of unchecked) expect(result.unchecked.map((entry) => entry.reason).join('\n')).toContain(reason);
  });

  test('among the other fixtures of this checkout', async () => {
    const { stdout } = await run([...args, '--format', 'json'], { host: diskHost(path) });
    expect(withoutAdvice(JSON.parse(stdout))).toEqual(expected);
  });
});
