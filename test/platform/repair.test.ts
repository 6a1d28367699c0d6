import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { filesOf, localVolume, machineConfig, mountPatch, talconfig, textOf } from '../support/platform.ts';
import { scratchFolder } from '../support/repository.ts';
import { brief, report, run } from '../support/run.ts';
import { hasProgram } from '../support/tools.ts';

/** The snippet that the finding on a path gives, and the path that it says to use. */
async function adviceFor(path, version) {
  const files = filesOf({
    'app.yaml': localVolume(path),
    'talconfig.yaml': talconfig({ talosVersion: `v${version}.0` }),
  });
  const [{ help }] = (await report(files)).findings;
  const [advice, ...snippet] = help.split('\n');
  return { snippet: snippet.join('\n'), path: /Change the path to (\S+),/.exec(advice)?.[1] ?? path };
}

const ADVICE = [
  ['1.9', '/var/lib/data', 'extraMounts'],
  ['1.9', '/mnt/data', 'source: /var/mnt/data'],
  ['1.11', '/opt/my data', 'extraMounts'],
  ['1.11', '/srv/my_data', 'diskSelector'],
  ['1.12', '/data', 'volumeType: directory'],
  ['1.14', '/var/openebs/local', 'UserVolumeConfig'],
];

test.each(ADVICE)('on Talos %s the advice for %s ends the finding', async (version, written, expected) => {
  const { snippet, path } = await adviceFor(written, version);
  expect(snippet).toContain(expected);
  const config = talconfig({ talosVersion: `v${version}.0`, patches: [snippet] });
  expect(brief(await report(filesOf({ 'app.yaml': localVolume(path), 'talconfig.yaml': config })))).toEqual([]);
});

test.each([
  ['a full config', machineConfig('worker')],
  ['a config with mounts', machineConfig('worker', mountPatch('/var/other').machine)],
  ['talhelper', talconfig()],
  ['an inline talhelper patch', talconfig({ patches: [textOf(mountPatch('/var/other'))] })],
  [
    'Omni',
    {
      documents: [
        { kind: 'Cluster', talos: { version: 'v1.12.0' } },
        { kind: 'Workers', machines: ['id'] },
      ],
    },
  ],
  [
    'Cluster API',
    {
      apiVersion: 'bootstrap.cluster.x-k8s.io/v1alpha3',
      kind: 'TalosConfig',
      metadata: { name: 'a' },
      spec: { generateType: 'worker' },
    },
  ],
  ['RKE', { nodes: [{ address: 'birch', role: ['worker'] }] }],
])('--fix-unsafe adds the mount to %s', async (_, config) => {
  const files = filesOf({ 'app.yaml': localVolume('/var/lib/data'), 'config.yaml': config });
  expect(brief(await report(files))).toEqual([expect.stringContaining('path-hidden-from-kubelet')]);
  const { host } = await run(['.', '--fix-unsafe'], { files });
  expect(brief(await report({ ...files, 'config.yaml': host.read(join(host.cwd, 'config.yaml')).toString() }))).toEqual(
    [],
  );
});

describe.runIf(hasProgram('talosctl'))('the real talosctl', () => {
  const { path: folder, attempt } = scratchFolder(afterAll);
  const talosctl = (...args) => attempt('talosctl', args, { HOME: folder });
  const generated = new Set();

  /** Generates, patches and validates a config. None of it needs a machine or the network. */
  function apply(patch, version, role = 'worker') {
    // The talosctl that tests run with predates 1.14.
    const contract = version === '1.14' ? '1.12' : version;
    if (!generated.has(contract)) {
      const flags = [
        '--talos-version',
        `v${contract}`,
        '--with-docs=false',
        '--with-examples=false',
        '--output',
        contract,
      ];
      expect(talosctl('gen', 'config', 'grove', 'https://127.0.0.1:6443', ...flags).status).toBe(0);
      generated.add(contract);
    }
    writeFileSync(join(folder, 'patch.yaml'), textOf(patch));
    const patched = talosctl(
      'machineconfig',
      'patch',
      `${contract}/${role}.yaml`,
      '--patch',
      '@patch.yaml',
      '--output',
      'out.yaml',
    );
    if (patched.status !== 0) return patched;
    return {
      ...talosctl('validate', '--mode', 'metal', '--config', 'out.yaml'),
      config: readFileSync(join(folder, 'out.yaml'), 'utf8'),
    };
  }

  test.each(ADVICE)(
    'accepts the advice for Talos %s and %s, and kvlint its output',
    async (version, written) => {
      const { snippet, path } = await adviceFor(written, version);
      const { status, output, config } = apply(snippet, version);
      expect([status, output]).toEqual([0, expect.stringContaining('is valid')]);
      expect(brief(await report(filesOf({ 'app.yaml': localVolume(path), 'worker.yaml': config })))).toEqual([]);
      expect(
        brief(await report(filesOf({ 'app.yaml': localVolume('/var/lib/other'), 'worker.yaml': config }))),
      ).toHaveLength(1);
    },
    60_000,
  );

  test.each(
    [
      { machine: { extraMounts: [] } },
      { machine: { kubelet: { extraMounts: [{ destination: '/var/a', readOnly: true }] } } },
      { apiVersion: 'v1alpha1', kind: 'UserVolumeConfig', name: 'my_data', volumeType: 'directory' },
      { apiVersion: 'v1alpha1', kind: 'KubeletConfig' },
      [{ op: 'add', path: '/machine/kubelet/extraMounts', value: [] }],
    ].map((patch) => [patch]),
  )(
    'refuses %j in the words that kvlint predicts',
    async (patch) => {
      const config = talconfig({ talosVersion: 'v1.12.0', patches: [textOf(patch)] });
      const { findings } = await report(
        filesOf({ 'app.yaml': localVolume('/var/lib/kubelet/a'), 'talconfig.yaml': config }),
      );
      expect(findings.map(({ rule }) => rule)).toEqual(['node-config-invalid']);
      expect(apply(patch, '1.12')).toMatchObject({ status: 1, output: expect.stringContaining(findings[0].symptom) });
    },
    60_000,
  );
});
