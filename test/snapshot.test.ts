import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { brief, report, run } from './support/run.ts';

const object = (kind, name, rest = {}, metadata = {}) => ({
  apiVersion: kind === 'StorageClass' ? 'storage.k8s.io/v1' : 'v1',
  kind,
  metadata: { name, ...metadata },
  ...rest,
});
const node = (name, spec = {}) => object('Node', name, { spec }, { labels: { 'kubernetes.io/hostname': name } });
const claim = (spec, rest = {}) =>
  object(
    'PersistentVolumeClaim',
    'data',
    { spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec }, ...rest },
    { namespace: 'web' },
  );
const volume = (spec) =>
  object('PersistentVolume', 'disk', {
    spec: {
      storageClassName: 'local',
      capacity: { storage: '1Gi' },
      accessModes: ['ReadWriteOnce'],
      local: { path: '/var/mnt/disk' },
      nodeAffinity: {
        required: {
          nodeSelectorTerms: [{ matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'In', values: ['a'] }] }],
        },
      },
      ...spec,
    },
  });
const pod = (spec = {}) =>
  object(
    'Pod',
    'app',
    {
      spec: {
        ...spec,
        containers: [{ name: 'app', image: 'example/app' }],
        volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }],
      },
    },
    { namespace: 'web' },
  );
const local = object('StorageClass', 'local', {
  provisioner: 'kubernetes.io/no-provisioner',
  volumeBindingMode: 'WaitForFirstConsumer',
});
const bound = [
  claim({ storageClassName: 'local', volumeName: 'disk' }, { status: { phase: 'Bound' } }),
  volume({ claimRef: { name: 'data', namespace: 'web', uid: 'u1' } }),
];

async function against(existing, written) {
  const files = {
    'cluster.yaml': stringify({ apiVersion: 'v1', kind: 'List', items: existing }),
    'app.yaml': written.map((each) => JSON.stringify(each)).join('\n---\n'),
  };
  return brief(await report(files, ['.', '--cluster', 'cluster.yaml']));
}

test('a claim that exists in the cluster satisfies a pod', async () => {
  expect(await against([node('a'), node('b'), local, ...bound], [pod()])).toEqual([]);
});

test('what the snapshot lacks is an error', async () => {
  expect(await against([node('a'), local], [pod()])).toEqual(['app.yaml:1 error claim-missing']);
  expect(await against([node('a'), local], [claim({ storageClassName: 'fast' })])).toEqual([
    'app.yaml:1 error class-missing',
  ]);
});

test('a snapshot of nodes alone says nothing about classes', async () => {
  expect(await against([node('a')], [claim({ storageClassName: 'fast' })])).toEqual([]);
});

test('a claim applied over a bound one stays bound', async () => {
  expect(
    await against([node('a'), local, ...bound], [claim({ storageClassName: 'local' }), pod({ nodeName: 'a' })]),
  ).toEqual([]);
});

test("a fault in the cluster's objects is shown at the repository's pod", async () => {
  const cordoned = node('a', { unschedulable: true });
  expect(await against([cordoned, node('b'), local, ...bound], [pod()])).toEqual([
    'app.yaml:1 error volume-node-unavailable',
  ]);
});

test('a fault that involves only the snapshot is not reported', async () => {
  expect(await against([node('a'), local, claim({ storageClassName: 'gone' })], [object('Namespace', 'web')])).toEqual(
    [],
  );
});

test('a snapshot without objects stops the run', async () => {
  const files = { 'cluster.txt': 'No resources found', 'app.yaml': stringify(pod()) };
  const { code, stderr } = await run(['.', '--cluster', 'cluster.txt'], { files });
  expect([code, stderr]).toEqual([2, expect.stringContaining('cluster.txt: it holds no Kubernetes objects')]);
});
