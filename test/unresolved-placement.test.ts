import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MANIFESTS } from './support/fixtures.ts';
import { report } from './support/run.ts';

const SCALER = `---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: app }
spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: app }, maxReplicas: 1 }
`;
const NO_ATTACH = `---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disk.csi.example.com }
spec: { attachRequired: false }
`;

test.each([
  ['bind-wait-without-consumer', '', /(?<=volumeBindingMode: ).*/],
  ['bind-claim-ref-ignores-selector', '', /(?<=kind: PersistentVolumeClaim\nmetadata:\n {2}name: ).*/],
  ['attach-rwo-replicas-self-affinity', '', /(?<=topologyKey: ).*/],
  ['attach-rwo-replicas-3', NO_ATTACH, /(?<=attachRequired: )false/],
  ['attach-rwo-replicas-3', NO_ATTACH, /(?<=provisioner: ).*/],
  ['attach-rwo-replicas-3', SCALER, /(?<=maxReplicas: )1/],
])('%s gets no error when a value that keeps it sound is unresolved (%#)', async (name, addition, value) => {
  const text = readFileSync(`${MANIFESTS}/control-plane/${name}.yaml`, 'utf8') + addition;
  expect(text).toMatch(value);
  const { findings } = await report({ 'all.yaml': text.replace(value, () => '"${VALUE}"') }, [
    '.',
    '--complete',
    '--namespace',
    'default',
  ]);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});
