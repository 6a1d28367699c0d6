import { expect, test } from 'vitest';
import { object, pvc, yaml } from './support/change.ts';
import { report } from './support/run.ts';

const disks = object('storage.k8s.io/v1', 'StorageClass', { name: 'disks' }, { provisioner: 'ebs.csi.aws.com' });
const claim = { ...pvc(), spec: { ...pvc().spec, storageClassName: 'disks' } };
const backup = object(
  'volsync.backube/v1alpha1',
  'ReplicationSource',
  { name: 'data' },
  { spec: { sourcePVC: 'data' } },
);

function deployment(replicas) {
  const labels = { app: 'notes' };
  const containers = [{ name: 'notes', image: 'notes', volumeMounts: [{ name: 'data', mountPath: '/data' }] }];
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  const template = { metadata: { labels }, spec: { containers, volumes } };
  const spec = { replicas, selector: { matchLabels: labels }, template };
  return object('apps/v1', 'Deployment', { name: 'notes' }, { spec });
}

async function rulesOn(objects, more = {}) {
  const { findings } = await report({ 'app.yaml': yaml(...objects), ...more });
  return findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule);
}

test('a rule yields to the one that reports the cause', async () => {
  expect(await rulesOn([disks, claim, deployment(1)])).toEqual(['rwo-rolling-update']);
  expect(await rulesOn([disks, claim, deployment(2)])).toEqual(['rwo-multiple-replicas']);
});

test('switching the cause off does not bring up its consequence', async () => {
  const config = { '.kvlint.yaml': 'rules: { rwo-multiple-replicas: "off" }' };
  expect(await rulesOn([disks, claim, deployment(2)], config)).toEqual([]);
});

test('a rule speaks where the one that it yields to has nothing to say', async () => {
  expect(await rulesOn([backup, deployment(1)])).toEqual(['claim-missing']);
  expect(await rulesOn([backup, deployment(0)])).toEqual(['source-claim-missing']);
});
