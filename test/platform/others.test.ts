import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { factsOf, filesOf, localVolume, machineConfig, mountPatch, mountsOf, talconfig } from '../support/platform.ts';
import { run } from '../support/run.ts';
import { seeded } from '../support/seeded.ts';

const node = (name, labels = {}, rest = {}) => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name, labels: { 'kubernetes.io/hostname': name, ...labels } },
  ...rest,
});
const running = (nodeInfo) => ({ status: { nodeInfo } });
const eksctl = (more) => ({
  apiVersion: 'eksctl.io/v1alpha5',
  kind: 'ClusterConfig',
  metadata: { name: 'grove' },
  ...more,
});
const RKE = {
  nodes: [
    { address: '192.0.2.1', role: ['controlplane', 'etcd'] },
    {
      address: '192.0.2.2',
      hostname_override: 'Birch',
      role: ['controlplane', 'worker'],
      taints: [{ key: 'gpu', value: true, effect: 'NoSchedule' }],
    },
  ],
  services: { kubelet: { extra_binds: ['/mnt/a:/data:rshared'] } },
};

describe('the platform', () => {
  test.each([
    ['microk8s', node('a', { 'microk8s.io/cluster': 'true' })],
    ['eks-auto', node('a', { 'eks.amazonaws.com/compute-type': 'auto' })],
    [
      'eks',
      {
        documents: [
          node('a', { 'eks.amazonaws.com/compute-type': 'auto' }),
          node('b', { 'eks.amazonaws.com/nodegroup': 'x' }),
        ],
      },
    ],
    ['talos', node('a', {}, running({ osImage: 'Talos (v1.9.1)' }))],
    ['rke2', node('a', {}, running({ kubeletVersion: 'v1.31.1+rke2r1' }))],
    ['kind', node('a', {}, { spec: { providerID: 'kind://docker/kind/a' } })],
    ['docker-desktop', node('a', {}, running({ osImage: 'Docker Desktop' }))],
    ['eks', eksctl({})],
    ['eks-auto', eksctl({ autoModeConfig: { enabled: true } })],
    [
      'eks-auto',
      {
        apiVersion: 'karpenter.sh/v1',
        kind: 'NodePool',
        metadata: { name: 'a' },
        spec: { template: { spec: { nodeClassRef: { group: 'eks.amazonaws.com' } } } },
      },
    ],
    ['rke', RKE],
  ])('is inferred as %s', (id, content) => {
    const { platform, evidence } = factsOf({ 'cluster.yaml': content });
    expect([platform?.id, evidence.resource.origin.document.file.path]).toEqual([
      id,
      expect.stringMatching(/cluster.yaml$/),
    ]);
  });

  test.each([
    ["a cloud's provider ID", node('a', {}, { spec: { providerID: 'aws:///eu-west-1a/i-1' } })],
    [
      'nodes that disagree',
      { documents: [node('a', { 'microk8s.io/cluster': 'true' }), node('b', { 'minikube.k8s.io/name': 'b' })] },
    ],
    ["CircleCI's machine key", { machine: { timezone: 'UTC', services: ['docker'] } }],
    ['a Compose file', { services: { kubelet: { image: 'kubelet' }, worker: { image: 'worker' } } }],
    ["a chart's values", { clusterName: 'talos', nodes: [{ hostname: 'a' }], cluster: { enabled: true } }],
    ['a schematic alone', { customization: { systemExtensions: { officialExtensions: [] } } }],
  ])('is not inferred from %s', (_, content) => {
    expect(factsOf({ 'other.yaml': content }).platform).toBeUndefined();
  });

  test("is the user's word, against which other configuration does not count", () => {
    expect(factsOf({ 'talconfig.yaml': talconfig() }, { platform: 'eks' })).toMatchObject({
      platform: { id: 'eks' },
      nodes: [],
      podSecurity: undefined,
    });
  });
});

describe('RKE', () => {
  test('names, labels and taints its nodes as RKE does', () => {
    const facts = factsOf({ 'cluster.yml': RKE });
    expect(
      facts.nodes.map(({ name, taints }) => [
        name,
        taints.map(({ key, value, effect }) => `${key}=${value}:${effect}`),
      ]),
    ).toEqual([
      [
        '192.0.2.1',
        ['node-role.kubernetes.io/controlplane=true:NoSchedule', 'node-role.kubernetes.io/etcd=true:NoExecute'],
      ],
      ['birch', ['gpu=true:NoSchedule']],
    ]);
    expect(mountsOf(facts).birch).toEqual(['/data']);
  });

  test('is found by its roles alone, in JSON too', () => {
    expect(factsOf({ 'cluster.json': JSON.stringify({ nodes: RKE.nodes }) }).nodes).toHaveLength(2);
  });

  test.each([
    { rancher_kubernetes_engine_config: { services: RKE.services } },
    { rancherKubernetesEngineConfig: { services: { kubelet: { extraBinds: ['/data:/data'] } } } },
    {
      apiVersion: 'management.cattle.io/v3',
      kind: 'Cluster',
      spec: { rancherKubernetesEngineConfig: { services: { kubelet: { extraBinds: ['/data:/data'] } } } },
    },
  ])("reads Rancher's form %#, which lists no nodes", (content) => {
    const facts = factsOf({ 'cluster.yml': content });
    expect([mountsOf(facts), facts.nodes]).toEqual([{ 'the nodes': ['/data'] }, []]);
  });
});

test.each([
  [RKE, undefined],
  [{ ...RKE, prefix_path: '/' }, undefined],
  [{ ...RKE, prefix_path: '/opt/rke' }, '/opt/rke/var/lib/kubelet'],
  [
    { ...RKE, prefix_path: '/opt/rke', services: { kubelet: { extra_args: { 'root-dir': '/data/kubelet' } } } },
    '/data/kubelet',
  ],
  [{ 'kubelet-arg': ['max-pods=200', 'root-dir=/data/kubelet'] }, '/data/kubelet'],
  [
    {
      apiVersion: 'k0sctl.k0sproject.io/v1beta1',
      kind: 'Cluster',
      spec: { hosts: [{ role: 'worker', dataDir: '/data' }] },
    },
    '/data/kubelet',
  ],
  [
    {
      apiVersion: 'k0sctl.k0sproject.io/v1beta1',
      kind: 'Cluster',
      spec: { hosts: [{ role: 'worker', installFlags: ['--kubelet-root-dir=/var/lib/kubelet'] }] },
    },
    '/var/lib/kubelet',
  ],
])("the kubelet's directory under configuration %#", (content, expected) => {
  expect(factsOf({ 'config.yaml': content }).kubeletRoot?.path).toBe(expected);
});

describe('Node objects', () => {
  const fragment = { apiVersion: 'v1', kind: 'Node', metadata: { name: 'alder', labels: { disk: 'fast' } } };

  test('a fragment is no node list, but adds to a listed machine', () => {
    expect(factsOf({ 'node.yaml': fragment }).nodes).toEqual([]);
    expect(factsOf({ 'node.yaml': fragment, 'talconfig.yaml': talconfig() }).nodes).toMatchObject([
      { name: 'alder', labels: { disk: 'fast' }, taints: [{ effect: 'NoSchedule' }] },
      { name: 'birch' },
    ]);
  });

  test("get the configuration of their role, and report the machine's own version", () => {
    const facts = factsOf({
      'nodes.yaml': {
        documents: [
          node('alder', { 'node-role.kubernetes.io/control-plane': '' }),
          node('birch', { 'extensions.talos.dev/iscsi-tools': 'v0.2.0' }, running({ osImage: 'Talos (v1.12.1)' })),
        ],
      },
      'talos/controlplane.yaml': machineConfig('controlplane'),
      'talos/worker.yaml': machineConfig('worker', mountPatch('/var/a').machine),
    });
    expect(mountsOf(facts)).toEqual({ alder: [], birch: ['/var/a'] });
    expect(facts.kubelets[1]).toMatchObject({ version: [1, 12, 1], extensions: { names: ['iscsi-tools'] } });
  });
});

test('no shape of configuration crashes a run', async () => {
  const words =
    'machine kubelet extraMounts destination source options patches nodes hostname role worker cluster apiServer admissionControl op path value add remove kind name $patch delete userVolumes schematic inline file machines size extra_binds __proto__ / /var/lib/data /machine/kubelet/extraMounts/- /machine/9/- @ @. {{x}} ENC[x]'.split(
      ' ',
    );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...words, null, true, -1, 1.5),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...words), tie('value'), { maxKeys: 3 }),
    ),
  }));
  const shapes = [
    (a, b) => talconfig({ patches: [a, JSON.stringify(b)], worker: b }, { patches: b, userVolumes: a }),
    (a, b) => machineConfig('worker', { kubelet: { extraMounts: a }, disks: b, nodeTaints: a }, b),
    (a, b) => [
      { op: 'add', path: '/machine/kubelet', value: a },
      { op: 'add', path: '/machine/kubelet/extraMounts/-', value: b },
      b,
    ],
    (a, b) => ({
      documents: [
        { kind: 'Cluster', talos: {}, patches: [{ inline: a }] },
        { kind: 'Workers', machines: a, machineClass: { size: b } },
      ],
    }),
    (a, b) => ({ talosVersion: a, patchesDir: b, nodes: [{ host: a, role: b }] }),
    (a, b) => ({ ...RKE, prefix_path: a, services: { kubelet: { extra_binds: b } } }),
    (a, b) => ({ apiVersion: 'k3d.io/v1alpha5', kind: 'Simple', servers: a, volumes: b }),
  ];
  const property = fc.asyncProperty(fc.constantFrom(...shapes), value, value, async (shape, a, b) => {
    const { code, stderr, stdout } = await run(['.'], {
      files: filesOf({ 'app.yaml': localVolume('/var/lib/data'), 'config.yaml': shape(a, b) }),
    });
    expect([code < 2, stderr, /internal error/i.test(stdout)]).toEqual([true, '', false]);
  });
  await fc.assert(property, seeded(300));
}, 60_000);

test('node configuration is found in a file that also holds a definition', () => {
  const definition = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'a.b' },
  };
  const documents = [
    definition,
    machineConfig('worker', mountPatch('/var/lib/data').machine),
    localVolume('/var/lib/data'),
  ];
  expect(mountsOf(factsOf({ 'app.yaml': { documents } }))).toEqual({ 'the worker nodes': ['/var/lib/data'] });
});
