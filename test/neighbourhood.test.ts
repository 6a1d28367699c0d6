import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { apps } from '../bench/corpora.ts';
import { argoApps, edits, fluxApps, overlaidApps } from '../bench/layouts.ts';
import { diskHost } from '../src/lint/host/disk.ts';
import { memoryHost } from '../src/lint/host/memory.ts';
import { Project } from '../src/lint/project.ts';
import { pathOf, Session } from '../src/lsp/session.ts';
import { mistyped } from './support/edits.ts';
import { seeded } from './support/seeded.ts';
import { hasProgram } from './support/tools.ts';

function repositoryOf(corpus) {
  const files = { '.git/HEAD': '' };
  corpus(50, (path, ...objects) => {
    files[path] = objects.map((object) => `---\n${stringify(object)}`).join('');
  });
  const { run, runAll } = diskHost('/');
  const session = new Session(new Project(memoryHost(files), { run, runAll }));

  /** The results before the edit, at once, and after the whole repository is checked. */
  function edit(name, text) {
    session.settle();
    const before = session.results;
    session.edit(`/repo/${name}`, text);
    session.refresh();
    const [quick, isQuick] = [session.results, !session.isSettled];
    session.settle();
    const whole = session.results;
    session.edit(`/repo/${name}`, files[name]);
    return { before, quick, isQuick, whole };
  }
  return { files, edit };
}

const layouts = Object.fromEntries(
  Object.entries({ apps, overlaidApps, fluxApps, argoApps }).map(([name, corpus]) => [name, repositoryOf(corpus)]),
);

const shown = (results) =>
  results
    .map(({ finding: { location, severity, message, related } }) =>
      JSON.stringify([location, severity, message, related]),
    )
    .sort();

const inApp = (kind, name, from, to) => ({ kind, name: `apps/${name}`, from, to });
const moreEdits = {
  apps: [
    inApp('a mended fault', 'app-50/workload.yaml', 'replicas: 3', 'replicas: 0'),
    inApp('a moved cause in another file', 'app-50/storage.yaml', '---', '---\n# note\n'),
    inApp('a typo in a class name', 'app-14/storage.yaml', 'block', 'blokc'),
    inApp('a volume that is too small', 'app-12/storage.yaml', /storage: \d+Gi/, 'storage: 1Mi'),
  ],
  overlaidApps: [
    inApp('a moved fault', 'app-50/base/workload.yaml', '---', '---\n# note\n'),
    inApp(
      'an ignore comment',
      'app-50/base/workload.yaml',
      '---',
      '---\n# kvlint-ignore rwo-multiple-replicas: known\n',
    ),
  ],
  fluxApps: [
    inApp('a typo in a claim name', 'app-14/app/workload.yaml', 'claimName: data', 'claimName: daat'),
    inApp('a syntax error', 'app-50/app/workload.yaml', 'replicas: 3', 'replicas: [3'),
  ],
  argoApps: [inApp('a fault in another file', 'app-7/app/storage.yaml', /shared([\s\S]*)Many/, 'block$1Once')],
};

describe.each(Object.keys(edits))('among %s', (layout) => {
  const { files, edit } = layouts[layout];

  test.for([...edits[layout], ...moreEdits[layout]])(
    'the neighbourhood alone gives the findings of a whole run for $kind',
    ({ name, from, to }, { skip }) => {
      skip(/release|values|templates/.test(name) && !hasProgram('helm'));
      const { before, quick, isQuick, whole } = edit(name, files[name].replace(from, to));
      expect(isQuick).toBe(true);
      expect(shown(quick)).toEqual(shown(whole));
      expect(shown(quick)).not.toEqual(shown(before));
    },
  );
});

test.each([
  ['namespace: app-12', 'namespace: app-32'],
  ['name: app-12', 'name: app-32'],
])('an edit that defines an object twice may split a target, so the whole is checked: %s', (from, to) => {
  const { files, edit } = layouts.apps;
  const name = 'apps/app-12/storage.yaml';
  expect(edit(name, files[name].replaceAll(from, to)).isQuick).toBe(false);
});

test.each(Object.keys(layouts))('among %s, the whole run withdraws no error that an edit brought', (layout) => {
  const { files, edit } = layouts[layout];
  const names = Object.keys(files).filter((name) => !/^\.git|\bapp-(?!(?:3|7|12|14|50)\b)|network/.test(name));
  const errorsAmong = (results) =>
    results.flatMap(({ finding: { severity, rule, location } }) =>
      severity === 'error' ? `${location.file}:${location.line} ${rule}` : [],
    );
  let quickOnes = 0;
  const settings = seeded(10);
  fc.assert(
    fc.property(fc.noBias(fc.constantFrom(...names)), fc.gen(), (name, generate) => {
      const pick = (things) => things[generate((max) => fc.noBias(fc.nat(max)), things.length - 1)];
      const { before, quick, isQuick, whole } = edit(name, mistyped(files[name], pick));
      const standing = errorsAmong([...whole, ...before.filter((result) => pathOf(result) !== `/repo/${name}`)]);
      expect(errorsAmong(quick).filter((error) => !standing.includes(error))).toEqual([]);
      if (isQuick) quickOnes++;
    }),
    settings,
  );
  expect(quickOnes).toBeGreaterThan(settings.numRuns / 2);
});
