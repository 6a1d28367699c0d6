import { describe, expect, test } from 'vitest';
import { factsOf, machineConfig, mount, mountPatch, mountsOf, talconfig, textOf } from '../support/platform.ts';

const document = (kind, fields) => ({ apiVersion: 'v1alpha1', kind, ...fields });
const named = (hostname) => ({ network: { hostname } });
const taintsOf = ({ nodes }) =>
  Object.fromEntries(nodes.map(({ name, taints }) => [name, taints.map(({ key }) => key)]));
const CONTROL_PLANE = 'node-role.kubernetes.io/control-plane';
const MOUNTS = '/machine/kubelet/extraMounts';
const withPatches = (...patches) => factsOf({ 'talconfig.yaml': talconfig({ patches: patches.map(textOf) }) });

describe('patches', () => {
  test.each([
    ['strategic lists append', [mountPatch('/var/a'), mountPatch('/var/b')], ['/var/a', '/var/b']],
    [
      'an item is deleted by a field',
      [
        mountPatch('/var/a', '/var/b'),
        { machine: { kubelet: { extraMounts: [{ destination: '/var/a', $patch: 'delete' }] } } },
      ],
      ['/var/b'],
    ],
    ['a parent is deleted', [mountPatch('/var/a'), { machine: { kubelet: { $$patch: 'delete' } } }], []],
    [
      'JSON add on the list replaces it',
      [mountPatch('/var/a'), [{ op: 'add', path: MOUNTS, value: [mount('/var/b')] }]],
      ['/var/b'],
    ],
    [
      'JSON add at the end appends',
      [mountPatch('/var/a'), [{ op: 'add', path: `${MOUNTS}/-`, value: mount('/var/b') }]],
      ['/var/a', '/var/b'],
    ],
    [
      'JSON add on a parent',
      [[{ op: 'add', path: '/machine/kubelet', value: { extraMounts: [mount('/var/a')] } }]],
      ['/var/a'],
    ],
    ['JSON remove by index', [mountPatch('/var/a', '/var/b'), [{ op: 'remove', path: `${MOUNTS}/0` }]], ['/var/b']],
    [
      'JSON replace of a field',
      [mountPatch('/var/a'), [{ op: 'replace', path: `${MOUNTS}/0/destination`, value: '/var/c' }]],
      ['/var/c'],
    ],
  ])('%s', (_, patches, expected) => {
    expect(mountsOf(withPatches(...patches)).birch).toEqual(expected);
  });
});

describe('full configs and loose patches', () => {
  test('a config for a role is not a node', () => {
    const facts = factsOf({
      'talos/controlplane.yaml': machineConfig('controlplane'),
      'talos/worker.yaml': machineConfig('worker', mountPatch('/var/a').machine),
    });
    expect(facts.nodes).toEqual([]);
    expect(mountsOf(facts)).toEqual({ 'the control-plane nodes': [], 'the worker nodes': ['/var/a'] });
  });

  test.each([
    ['one worker', { 'talos/birch.yaml': machineConfig('worker', named('birch')) }],
    ['one tainted control plane', { 'talos/alder.yaml': machineConfig('controlplane', named('alder')) }],
    [
      'a named control plane and unnamed workers',
      {
        'talos/alder.yaml': machineConfig('controlplane', named('alder'), { allowSchedulingOnControlPlanes: true }),
        'talos/worker-patch.yaml': mountPatch('/var/a'),
      },
    ],
  ])('%s is not the node list', (_, files) => {
    expect(factsOf(files).nodes).toEqual([]);
  });

  test('patches with hostnames make machines of the config for their role', () => {
    const facts = factsOf({
      'talos/controlplane.yaml': machineConfig('controlplane'),
      'talos/worker.yaml': machineConfig('worker', mountPatch('/var/role').machine),
      'talos/nodes/controlplane/a.yaml': document('HostnameConfig', { hostname: 'alder.example.com' }),
      'talos/nodes/worker/b.yaml': {
        machine: { ...named('birch'), ...mountPatch('/var/own').machine, nodeTaints: { gpu: 'yes:NoSchedule' } },
      },
      'talos/nodes/worker/c.yaml': { machine: named('cedar') },
      'talos/patches/any.yaml': { machine: { ...mountPatch('/var/any').machine, nodeTaints: { maybe: 'NoSchedule' } } },
    });
    expect(mountsOf(facts)).toEqual({
      alder: ['/var/any'],
      birch: ['/var/role', '/var/own', '/var/any'],
      cedar: ['/var/role', '/var/any'],
    });
    expect(taintsOf(facts)).toEqual({ alder: [CONTROL_PLANE], birch: ['gpu'], cedar: [] });
  });

  test('registerWithFQDN keeps the whole hostname', () => {
    const config = machineConfig('worker', { ...named('Birch.example.com'), kubelet: { registerWithFQDN: true } });
    expect(factsOf({ 'birch.yaml': config }).kubelets[0].node.name).toBe('birch.example.com');
  });

  test.each([
    [
      'encrypted',
      'version: ENC[AES256_GCM,data:a]\nmachine:\n  type: ENC[AES256_GCM,data:b]\nsops: { version: 3.9.0 }\n',
    ],
    ['generated in part', `${textOf(machineConfig('worker'))}{% include "more.yaml" %}\n`],
    [
      'filled in by Terraform',
      'version: v1alpha1\nmachine:\n  type: worker\n  kubelet:\n    $' + '{indent(4, kubelet)}\n',
    ],
    [
      'branched',
      'version: v1alpha1\nmachine:\n  type: worker\n#% if a %#\n  kubelet: {}\n#% else %#\n  kubelet: {}\n#% endif %#\n',
    ],
  ])('a config that is %s proves no absence', (_, text) => {
    const { platform, kubelets } = factsOf({ 'talos/worker.yaml.j2': text });
    expect([platform.id, kubelets.map(({ isComplete }) => isComplete)]).toEqual(['talos', [false]]);
  });

  test('nor does a whole config beside a patch that does not parse', () => {
    const files = { 'talos/worker.yaml': machineConfig('worker') };
    expect(factsOf(files).kubelets[0].isComplete).toBe(true);
    expect(factsOf({ ...files, 'talos/patches/a.yaml': 'machine:\n  kubelet: [\n' }).kubelets[0].isComplete).toBe(
      false,
    );
  });

  test.each([
    ['Jinja', '{{ id }}', '{% if big %}', '{% endif %}'],
    ['makejinja', '#{ id }#', '#% if big %#', '#% endif %#'],
    ['Go', '{{ .ID }}', '{{- if .Big }}', '{{- end }}'],
    ['Terraform', '$' + '{var.id}', '%{ if big }', '%{ endif }'],
  ])('a %s template gives its literal mounts and its version, but no conditional taint', (_, id, open, close) => {
    const text = [
      'version: v1alpha1',
      'machine:',
      '  type: worker',
      `  install:\n    image: factory.talos.dev/installer/${id}:v1.9.2`,
      `${open}\n  nodeTaints: { big: NoSchedule }\n${close}`,
      `  kubelet: ${JSON.stringify({ extraMounts: [mount('/var/a')] })}\n`,
    ].join('\n');
    expect(factsOf({ 'worker.yaml.tpl': text }).kubelets).toMatchObject([
      {
        version: [1, 9, 2],
        isComplete: true,
        slot: undefined,
        mounts: [{ destination: '/var/a' }],
        node: { taints: [] },
      },
    ]);
  });

  test('a config in JSON is read', () => {
    expect(
      mountsOf(factsOf({ 'patch.json': JSON.stringify([{ op: 'add', path: MOUNTS, value: [mount('/var/a')] }]) })),
    ).toEqual({ 'the nodes': ['/var/a'] });
  });
});

describe('talhelper', () => {
  test('applies the role, then the node, then the global patches, with its variables', () => {
    const variable = (name) => `$\{${name}}`;
    const facts = factsOf({
      'talos/talconfig.yaml': talconfig(
        {
          talosVersion: variable('talos'),
          worker: { patches: ['@./role.yaml'] },
          patches: [textOf(mountPatch(variable('data')))],
        },
        { patches: [textOf(mountPatch('/var/node'))] },
      ),
      'talos/role.yaml': mountPatch('/var/role'),
      'talos/talenv.yaml': { talos: 'v1.10.2', data: '/var/global' },
    });
    expect(mountsOf(facts)).toEqual({ alder: ['/var/global'], birch: ['/var/role', '/var/node', '/var/global'] });
    expect([facts.kubelets[0].version, facts.nodesComplete]).toEqual([[1, 10, 2], false]);
  });

  test("a node's own values replace the role's", () => {
    const worker = {
      patches: [textOf(mountPatch('/var/role'))],
      nodeLabels: { a: '1' },
      userVolumes: [{ name: 'role' }],
    };
    const birch = {
      overridePatches: true,
      nodeLabels: { b: true },
      userVolumes: [{ name: 'own' }],
      ignoreHostname: true,
    };
    const { mounts, disks, node } = factsOf({ 'talconfig.yaml': talconfig({ worker }, birch) }).kubelets[1];
    expect([mounts, disks.map(({ path }) => path), node.labels.a, node.labels.b, node.name]).toEqual([
      [],
      ['/var/mnt/own'],
      undefined,
      'true',
      undefined,
    ]);
  });

  test.each(['@./missing.yaml', '@../../outside.yaml', 'ENC[AES256_GCM,data:a]'])(
    'the patch %s leaves the rest in doubt',
    (patch) => {
      const facts = factsOf({
        'talconfig.yaml': talconfig({ patches: [patch] }),
        '../../outside.yaml': mountPatch('/var/a'),
      });
      expect([facts.kubelets[1].isComplete, mountsOf(facts).birch]).toEqual([false, []]);
    },
  );

  test.each([
    [{ cluster: { allowSchedulingOnControlPlanes: true } }, []],
    [[{ op: 'add', path: '/cluster/allowSchedulingOnMasters', value: true }], []],
    [document('KubeNodeConfig', { taints: { [CONTROL_PLANE]: { $patch: 'delete' } } }), []],
    [document('KubeNodeConfig', { labels: { a: 'b' } }), [CONTROL_PLANE]],
  ])('the control-plane taint after %j', (patch, expected) => {
    expect(taintsOf(withPatches(patch)).alder).toEqual(expected);
  });
});

test('TOPF gives out patches by folder, and names a node only through a patch', () => {
  const nodes = [
    { host: 'alder', role: 'control-plane' },
    { host: 'birch', role: 'worker' },
    { host: 'cedar', role: 'worker' },
  ];
  const files = {
    'talos/topf.yaml': { clusterName: 'grove', talosVersion: '1.13.0', nodes },
    'talos/all/a.yaml': mountPatch('/var/all'),
    'talos/worker/a.yaml': mountPatch('/var/worker'),
    'talos/node/cedar/a.yaml': mountPatch('/var/cedar'),
  };
  expect(mountsOf(factsOf(files))).toEqual({
    alder: ['/var/all'],
    birch: ['/var/all', '/var/worker'],
    cedar: ['/var/all', '/var/worker', '/var/cedar'],
  });
  expect(factsOf(files).nodes.map(({ name }) => name)).toEqual([undefined, undefined, undefined]);
  const hostname = 'apiVersion: v1alpha1\nkind: HostnameConfig\nhostname: {{ .Node.Host }}\n';
  expect(factsOf({ ...files, 'talos/all/name.yaml.tpl': hostname }).nodes.map(({ name }) => name)).toEqual([
    'alder',
    'birch',
    'cedar',
  ]);
});

describe('Omni', () => {
  const template = (workers) => ({
    documents: [
      { kind: 'Cluster', name: 'grove', talos: { version: 'v1.12.6' }, patches: [{ file: 'patches/all.yaml' }] },
      { kind: 'ControlPlane', machines: ['id-1'], systemExtensions: ['siderolabs/iscsi-tools'] },
      { kind: 'Workers', ...workers, patches: [{ inline: textOf(mountPatch('/var/worker')) }] },
      { kind: 'Machine', name: 'id-1', patches: [{ inline: { machine: named('alder') } }] },
    ],
  });
  const facts = (workers) =>
    factsOf({ 'omni/cluster.yaml': template(workers), 'omni/patches/all.yaml': mountPatch('/var/all') });

  test('layers the cluster, the machine set and the machine', () => {
    const sized = facts({ machineClass: { name: 'small', size: 2 } });
    expect(mountsOf(sized)).toEqual({ alder: ['/var/all'], 'a worker node': ['/var/all', '/var/worker'] });
    expect(sized.kubelets.map(({ extensions }) => extensions?.names)).toEqual([['iscsi-tools'], undefined, undefined]);
    expect(sized.nodes).toHaveLength(3);
  });

  test('an unlimited machine class has no node list', () => {
    expect(facts({ machineClass: { name: 'small', size: 'unlimited' } }).nodes).toEqual([]);
  });
});

test('Cluster API objects are proof only when the user names them', () => {
  const spec = {
    generateType: 'worker',
    talosVersion: 'v1.8',
    configPatches: [{ op: 'add', path: MOUNTS, value: [mount('/var/a')] }],
    strategicPatches: [textOf(mountPatch('/var/b'))],
  };
  const files = {
    'capi/workers.yaml': {
      apiVersion: 'bootstrap.cluster.x-k8s.io/v1alpha3',
      kind: 'TalosConfigTemplate',
      metadata: { name: 'pool' },
      spec: { template: { spec } },
    },
  };
  expect(mountsOf(factsOf(files))).toEqual({ 'the nodes of pool': ['/var/a', '/var/b'] });
  expect(factsOf(files).kubelets).toMatchObject([{ isComplete: false, version: undefined }]);
  expect(factsOf(files, { nodeConfig: ['capi'] }).kubelets).toMatchObject([{ isComplete: true }]);
});

describe('Pod Security', () => {
  const summary = ({ podSecurity }) =>
    podSecurity && [podSecurity.level, podSecurity.exemptNamespaces.join(), podSecurity.field !== undefined];
  const plugin = (fields) => ({ cluster: { apiServer: { admissionControl: [{ name: 'PodSecurity', ...fields }] } } });
  const PLUGINS = '/cluster/apiServer/admissionControl';

  test.each([
    ['nothing', mountPatch('/var/a'), ['baseline', 'kube-system', true]],
    [
      'an exemption',
      plugin({ configuration: { exemptions: { namespaces: ['storage'] } } }),
      ['baseline', 'kube-system,storage', true],
    ],
    [
      'another level',
      plugin({ configuration: { defaults: { enforce: 'restricted' } } }),
      ['restricted', 'kube-system', true],
    ],
    [
      'a JSON patch to the level',
      [{ op: 'replace', path: `${PLUGINS}/0/configuration/defaults/enforce`, value: 'privileged' }],
      undefined,
    ],
    ['a JSON removal', [{ op: 'remove', path: PLUGINS }], undefined],
    ['a deleted entry', plugin({ $patch: 'delete' }), undefined],
    ['a deleted list', { cluster: { apiServer: { admissionControl: { $$patch: 'delete' } } } }, undefined],
    [
      'a deleted document',
      document('KubeAdmissionControlConfig', { name: 'PodSecurity', $patch: 'delete' }),
      undefined,
    ],
    ['an unread patch', '@./missing.yaml', ['baseline', 'kube-system', false]],
  ])('of a generated config with %s', (_, patch, expected) => {
    expect(summary(withPatches(patch))).toEqual(expected);
  });

  test('a written control plane enforces only what it says, and a worker says nothing', () => {
    const enforcing = plugin({ configuration: { defaults: { enforce: 'baseline' } } }).cluster;
    expect(summary(factsOf({ 'a.yaml': machineConfig('controlplane') }))).toBeUndefined();
    expect(summary(factsOf({ 'a.yaml': machineConfig('controlplane', {}, enforcing) }))).toEqual([
      'baseline',
      '',
      true,
    ]);
    expect(summary(factsOf({ 'a.yaml': machineConfig('worker') }))).toEqual(['baseline', 'kube-system', false]);
  });
});
