import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { Results } from '../src/lint/source/helm/results.ts';
import { BLOCK_CLASS, inFolder, ledger, releaseOf, reportOn, withHelm } from './support/charts.ts';
import { brief } from './support/run.ts';
import { seeded } from './support/seeded.ts';
import { hasProgram } from './support/tools.ts';

function memoryCache() {
  const files = new Map();
  const write = (name, content) => files.set(name, content);
  const text = () => [...files].join('\n');
  return { folder: '/cache', list: () => [], read: (name) => files.get(name), write, prune() {}, files, text };
}

const jobOf = (values, template = '') => ({
  chart: { text: () => template },
  name: 'books',
  namespace: 'apps',
  kubeVersion: '1.34.0',
  values: JSON.stringify(values),
});

/** The object as the run that rendered it gets it, as the next run does, and the text of the cache. */
function throughCache(value, job) {
  const cache = memoryCache();
  const results = new Results(cache);
  results.set('key', job, { documents: [{ template: 'templates/a.yaml', value }] });
  const [fresh, cached] = [results, new Results(cache)].map((each) => each.get('key', job)?.documents[0].value);
  return { fresh, cached, text: cache.text() };
}

test('any values come back as they were rendered', () => {
  const property = fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), (generated) => {
    const values = JSON.parse(JSON.stringify(generated));
    const object = { spec: { values, text: stringify(values, { lineWidth: 0 }) } };
    const { fresh, cached = fresh } = throughCache(object, jobOf(values));
    expect([fresh, cached].map((each) => JSON.stringify(each))).toEqual(Array(2).fill(JSON.stringify(object)));
  });
  fc.assert(property, seeded(200));
});

test.each([
  ['a size that is put together', '750Mi', '750Mi', '750Mi'],
  ['a word in another case', 'SWORDFISH Swordfish', 'SWORDFISH Swordfish', 'SWORDFISH Swordfish'],
  ['a text that looks like a reference', '@0', '@0', '@0'],
  ['a checksum', 'sum=9f86d081884c7d659a2feaa0c55ad015', 'sum=<unknown>', 'sum=<unknown>'],
  ['a file that is encoded', 'H4sIqZx+'.repeat(10_000), '<unknown>', '<unknown>'],
  ['a short value that is encoded', 'c3dvcmRmaXNo', 'c3dvcmRmaXNo', undefined],
])('%s', (_, note, fresh, cached) => {
  const result = throughCache({ note }, jobOf({ size: 750, token: 'swordfish' }, 'note: sum={{ .size }}Mi'));
  expect([result.fresh.note, result.cached?.note]).toEqual([fresh, cached]);
  expect(result.text).not.toMatch(/swordfish|c3dv|9f86/i);
});

describe.runIf(hasProgram('helm'))('with helm', () => {
  const PRINTED = [
    '.',
    'upper .',
    'b64enc .',
    'printf "--password=%s" .',
    'printf "a: %s\\nb: 1" .',
    'toJson (list .)',
  ];
  const everywhere = (printed) => `{{- range .Values.tokens }}
{{- $token := ${printed} | quote }}
---
apiVersion: v1
kind: ConfigMap
metadata: { name: settings, labels: { name: {{ $token }} }, annotations: { kind: {{ $token }} } }
data: { storageClassName: {{ $token }}, {{ . }}: admin, own: swordfish }
---
apiVersion: v1
kind: Secret
metadata: { name: login }
stringData: { password: {{ $token }}, pin: "{{ $.Values.pin }}" }
---
apiVersion: example.com/v1
kind: Hook
metadata: { name: hook }
spec: { path: {{ $token }}, pin: {{ $.Values.pin }}, volumes: [{ options: { name: {{ $token }} } }] }
---
apiVersion: v1
kind: Pod
metadata: { name: client }
spec:
  containers:
    - { name: a, image: {{ $token }}, args: [{{ $token }}], env: [{ name: A, value: {{ $token }} }] }
{{- end }}`;

  test('a marker in every value that is not a storage one reaches no file of the cache', async () => {
    const property = fc.asyncProperty(fc.constantFrom(...PRINTED), fc.boolean(), async (printed, isLong) => {
      const token = isLong ? 'swordfish-swordfish' : 'swordfish';
      const values = { token, tokens: [token], pin: 971234, server: { replicaCount: 3, persistence: { size: '2Gi' } } };
      const files = {
        ...inFolder('chart', { ...ledger(), 'templates/more.yaml': everywhere(printed) }),
        'class.yaml': BLOCK_CLASS,
        'a.yaml': releaseOf(values, { chart: './chart' }),
      };
      const cache = memoryCache();
      const cold = await reportOn(withHelm(files, { cache }));
      expect(cold.findings.map(({ rule }) => rule)).toEqual(['rwo-multiple-replicas']);
      expect(await reportOn(withHelm(files, { cache }))).toEqual(cold);
      expect(cache.text()).toContain('"kind":"PersistentVolumeClaim"');
      expect(cache.text()).not.toMatch(/swordfish|c3dvcmRm|971234/i);
    });
    await fc.assert(property, { ...seeded(PRINTED.length), examples: PRINTED.map((each) => [each, false]) });
  }, 120_000);

  test('a data path in a variable is read from the cache', async () => {
    const server = ledger()
      ['templates/server.yaml'].replace('example/app', 'postgres:{{ .Values.major }}')
      .replace('name: TOKEN', 'name: {{ upper .Values.variable }}');
    const values = { major: 16, variable: 'pgdata', token: '/srv/postgres' };
    const files = {
      ...inFolder('chart', { ...ledger(), 'templates/server.yaml': server }),
      'a.yaml': releaseOf(values, { chart: './chart' }),
    };
    const cache = memoryCache();
    const cold = await reportOn(withHelm(files, { cache }));
    const warm = withHelm(files, { cache });
    expect([await reportOn(warm), warm.renders()]).toEqual([cold, []]);
    expect(brief(cold)).toEqual([expect.stringContaining('data-not-persisted')]);
    expect(cold.findings[0].message).toContain('/srv/postgres');
    expect(cache.text()).not.toMatch(/postgres|pgdata/i);
  });
});
