import { describe, expect, test } from 'vitest';
import { BLOCK_CLASS, releaseOf, reportOn, withHelm } from './support/charts.ts';
import { brief } from './support/run.ts';
import { hasProgram } from './support/tools.ts';

const claimWith = (spec, name = 'notes') => `apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${name}
spec:
${spec}
`;
const SIZED = `  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: {{ .Values.size }}`;

function lint(values, templates, others = {}) {
  const files = Object.entries(templates).map(([name, text]) => [`chart/templates/${name}`, text]);
  return reportOn(
    withHelm({
      'chart/Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
      'chart/values.yaml': values,
      ...Object.fromEntries(files),
      ...others,
    }),
  );
}

const BAD_SIZE = ['chart/values.yaml:1 error invalid-size'];

describe.skipIf(!hasProgram('helm'))('a chart that nothing installs', () => {
  test.each([
    ['a blank', 'size:\n', claimWith(SIZED)],
    ['a blank that is part of a text', 'size: ""\n', claimWith(`${SIZED}Gi`)],
    ['a sentinel', 'size: CHANGE_ME\n', claimWith(SIZED)],
    [
      'a sentinel in a block',
      'spec: { accessModes: [ReadWriteOnce], storageClassName: set_per_site, resources: { requests: { storage: 1Gi } } }\n',
      claimWith('  {{- toYaml .Values.spec | nindent 2 }}'),
    ],
    [
      'a size that is printed only if it is given',
      'size: ""\n',
      claimWith(SIZED.replace('  resources:', '  {{- if .Values.size }}\n  resources:').concat('\n  {{- end }}')),
    ],
    ['a mapping that is not there', '{}\n', claimWith(SIZED.replace('.size', '.disk.claim.size'))],
  ])('has no fault in %s', async (_, values, claim) => {
    const result = await lint(values, { 'claim.yaml': claim });
    expect([brief(result), result.summary.claims]).toEqual([[], 1]);
  });

  test.each([
    ['  {{- if eq .Values.type "nfs" }}\n  nfs: { server: a.example.com, path: /a }\n  {{- end }}', []],
    ['', ['error invalid-volume-source']],
  ])('a PV whose source is %j gives %j', async (source, expected) => {
    const volume = `apiVersion: v1
kind: PersistentVolume
metadata: { name: notes }
spec:
  accessModes: [ReadWriteMany]
  capacity: { storage: 1Gi }
${source}`;
    const { findings } = await lint('type: ""\n', { 'volume.yaml': volume });
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
  });

  test('is read past the pull secrets of a library that is not here', async () => {
    const pod = `apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  {{- include "common.images.renderPullSecrets" . | nindent 2 }}
  containers: [{ name: app, image: "app:1" }]
---
`;
    expect(brief(await lint('size: 8GB\n', { 'all.yaml': pod + claimWith(SIZED) }))).toEqual(BAD_SIZE);
  });

  test.each([
    ['required', '{{ required (printf "give %s" (upper "it")) .Values.password | quote }}'],
    ['fail', '{{ if not .Values.password }}{{ "no password" | fail }}{{ end }}'],
    ['a function of nil', '{{ .Values.password | b64enc }}'],
  ])('is read past %s in a Secret that its claim includes', async (_, action) => {
    const secret = `apiVersion: v1\nkind: Secret\nmetadata: { name: notes }\nstringData:\n  password: ${action}\n`;
    const claim = `# {{ include (print $.Template.BasePath "/secret.yaml") . | sha256sum }}\n${claimWith(SIZED)}`;
    const result = await lint('size: 8GB\n', { 'claim.yaml': claim, 'secret.yaml': secret });
    expect([brief(result), result.unchecked.filter(({ storage }) => storage)]).toEqual([BAD_SIZE, []]);
  });

  test('names a template with storage that still fails, and reads the others', async () => {
    const result = await lint('size: 8GB\n', {
      'a.yaml': claimWith('  {{ .Values.spec | b64enc }}'),
      'b.yaml': claimWith(SIZED),
    });
    expect(brief(result)).toEqual(BAD_SIZE);
    expect(result.unchecked.filter(({ storage }) => storage).map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^a template of chart chart was not checked: helm failed at templates\/a\.yaml:6/),
    ]);
  });

  test('takes a single value that fails as unknown', async () => {
    const claim = claimWith(SIZED, '{{ index .Values.names "claim" }}');
    const result = await lint('size: 8GB\n', { 'claim.yaml': claim });
    expect([brief(result), result.unchecked.filter(({ storage }) => storage)]).toEqual([BAD_SIZE, []]);
  });

  test('is read without its library of labels', async () => {
    const metadata =
      'apiVersion: v2\nname: notes\nversion: 1.0.0\ndependencies: [{ name: common, version: 2.x, repository: "oci://example.com" }]\n';
    const claim = claimWith(SIZED, 'notes\n  labels: {{- include "common.labels.standard" . | nindent 4 }}');
    expect(brief(await lint('size: 8GB\n', { 'claim.yaml': claim }, { 'chart/Chart.yaml': metadata }))).toEqual(
      BAD_SIZE,
    );
  });

  const OPTIONAL = { 'claim.yaml': `{{- if .Values.persistence.enabled }}\n${claimWith(SIZED)}{{- end }}` };
  const OFF = 'size: 8GB\npersistence: { enabled: false }\n';

  test('is tried with persistence on, for warnings', async () => {
    const result = await lint(OFF, OPTIONAL);
    expect(brief(result)).toEqual(['chart/values.yaml:1 warning invalid-size']);
    expect(result.findings[0].message).toContain('assuming that the chart is installed with persistence switched on');
  });

  test('is told of a persistence switch that it does not read', async () => {
    const claim = OPTIONAL['claim.yaml'].replace('.Values.persistence', '.Values.server.persistence');
    const site = { 'chart/values-west.yaml': 'persistence: { enabled: true }\n' };
    const result = await lint(
      'size: 8Gi\nserver: { persistence: { enabled: false } }\n',
      { 'claim.yaml': claim },
      site,
    );
    expect(brief(result)).toEqual(['chart/values-west.yaml:1 warning ignored-value']);
    expect(result.findings[0].help).toBe('Move it to where the chart looks: server.persistence.');
  });

  test('is tried with its values for CI', async () => {
    expect(
      brief(await lint(OFF, OPTIONAL, { 'chart/ci/disk-values.yaml': 'persistence: { enabled: true }\n' })),
    ).toEqual(BAD_SIZE);
  });
});

describe.skipIf(!hasProgram('helm'))('with values that are not in the files', () => {
  const installed = (values) => ({
    'all.yaml': `${releaseOf(values, { chart: './chart' }).replace('spec:\n', 'spec:\n  valuesFrom: [{ kind: Secret, name: more }]\n')}---\n${BLOCK_CLASS}`,
  });
  const templates = { 'claim.yaml': claimWith(SIZED) };

  test("a fault in the chart's default is a warning", async () => {
    expect(brief(await lint('size: 8GB\n', templates, installed({})))).toEqual([
      'chart/values.yaml:1 warning invalid-size',
    ]);
  });

  test('a fault in what the user wrote is an error', async () => {
    expect(brief(await lint('size: 1Gi\n', templates, installed({ size: '8GB' })))).toEqual([
      'all.yaml:8 error invalid-size',
    ]);
  });
});
