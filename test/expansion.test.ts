import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { data as charts } from '../src/generated/catalog/charts.ts';
import { data as operators } from '../src/generated/catalog/operators.ts';
import { storageUsersIn } from '../src/lint/coverage/users.ts';
import { clusterWith, helmRelease } from './support/expansion.ts';
import { fixturesIn } from './support/fixtures.ts';
import { brief, report, run } from './support/run.ts';
import { seeded } from './support/seeded.ts';

const object = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name, namespace: 'apps' }, ...rest });
const containers = { app: { image: { repository: 'example/app', tag: '1' } } };
const disk = { accessMode: 'ReadWriteOnce', size: '1Gi' };

test.each(fixturesIn('expansion'))('$name', async ({ files, args, expected, unchecked }) => {
  const result = await report(files, args);
  expect(brief({ findings: result.findings.filter(({ severity }) => severity !== 'info') })).toEqual(expected);
  for (const reason of unchecked) expect(result.unchecked.map((entry) => entry.reason).join('\n')).toContain(reason);
});

describe('releases', () => {
  test('Flux: chartRef, targetNamespace and the order of values', () => {
    const release = object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'wiki', {
      spec: {
        chartRef: { kind: 'OCIRepository', name: 'source' },
        targetNamespace: 'web',
        valuesFrom: [
          { kind: 'ConfigMap', name: 'settings', valuesKey: 'count', targetPath: 'a.count' },
          { kind: 'ConfigMap', name: 'settings' },
        ],
        values: { a: { count: 1, inline: true, list: [2] } },
      },
    });
    const cluster = clusterWith(
      release,
      object('source.toolkit.fluxcd.io/v1', 'OCIRepository', 'source', {
        spec: { url: 'oci://example.com/charts/docs', ref: { semver: '~1.9.2' } },
      }),
      object('v1', 'ConfigMap', 'settings', {
        data: { count: '3', 'values.yaml': 'a: { inline: false, kept: 1, list: [0, 1] }' },
      }),
    );
    expect(cluster.releases).toMatchObject([
      {
        name: 'web-wiki',
        namespace: 'web',
        chart: 'docs',
        version: [1, 9, 2],
        isPinned: false,
        hasHiddenValues: false,
      },
    ]);
    expect(cluster.releases[0]?.values.value).toEqual({ a: { count: 3, inline: true, kept: 1, list: [2] } });
  });

  test('values in a Secret are hidden, even when it is in sight', () => {
    const [release] = clusterWith(
      helmRelease('wiki', {}, { valuesFrom: [{ kind: 'Secret', name: 'private' }] }),
      object('v1', 'Secret', 'private', { stringData: { 'values.yaml': 'password: hunter2' } }),
    ).releases;
    expect(release).toMatchObject({ hasHiddenValues: true, values: { value: {} } });
    expect(JSON.stringify(release?.values.value)).not.toContain('hunter2');
  });

  test('k3s: valuesContent, HelmChartConfig and set', () => {
    const spec = { chart: 'https://example.com/wiki-1.2.3.tgz', valuesContent: 'a: 1\nb: 1\nc: 1', set: { c: '3' } };
    const cluster = clusterWith(
      object('helm.cattle.io/v1', 'HelmChart', 'wiki', { spec }),
      object('helm.cattle.io/v1', 'HelmChartConfig', 'wiki', { spec: { valuesContent: 'b: 2\nc: 2' } }),
    );
    expect(cluster.releases).toMatchObject([{ chart: 'wiki', values: { value: { a: 1, b: 2, c: 3 } } }]);
  });
});

describe('app-template', () => {
  const namesIn = (version, persistence) =>
    clusterWith(
      helmRelease('app-template', { controllers: { main: { containers } }, persistence }, { version }),
    ).claims.map(({ name }) => name);

  test.each([
    ['1.5.1', { config: { enabled: true }, cache: disk }, ['notes-config']],
    ['2.6.0', { config: { size: '2Gi' }, cache: disk }, ['notes-cache']],
    ['3.7.3', { data: disk }, ['notes-data']],
    ['3.7.3', { notes: disk, data: { ...disk, nameOverride: 'files' } }, ['notes', 'notes-files']],
    ['4.1.1', { data: disk, scratch: { type: 'emptyDir' } }, ['notes']],
    ['4.1.1', { data: disk, notes: disk }, ['notes-data', 'notes']],
    ['5.1.0', { data: { ...disk, suffix: 'data' } }, ['notes-data']],
    ['5.1.0', { data: { ...disk, forceRename: '{{ .Release.Name }}-v2' } }, ['notes-v2']],
  ])('version %s names its claims: %j', (version, persistence, names) => {
    expect(namesIn(version, persistence)).toEqual(names);
  });

  test('mounts go to the controllers and containers that they name', () => {
    const values = {
      controllers: {
        web: { containers: { ...containers, proxy: containers.app } },
        db: {
          type: 'statefulset',
          containers,
          statefulset: { volumeClaimTemplates: [{ name: 'state', ...disk, globalMounts: [{ path: '/db' }] }] },
        },
      },
      persistence: {
        tmp: { type: 'emptyDir' },
        files: { existingClaim: 'files', advancedMounts: { web: { app: [{ path: '/srv', subPath: 'a' }] } } },
      },
    };
    const { workloads } = clusterWith(helmRelease('app-template', values, { version: '4.1.1' }));
    const mounts = workloads.flatMap(({ name, containers }) =>
      containers.map((each) => `${name}/${each.name}: ${each.mounts.map(({ spec }) => spec.mountPath)}`),
    );
    expect(mounts).toEqual(['notes-web/app: /tmp,/srv', 'notes-web/proxy: /tmp', 'notes-db/app: /tmp,/db']);
    expect(workloads.map(({ volumes }) => volumes.map(({ name }) => name))).toEqual([
      ['tmp', 'files'],
      ['tmp', 'state'],
    ]);
  });

  test.each([
    ['overwrite', { runAsUser: 2 }],
    ['merge', { runAsUser: 2, fsGroup: 1 }],
  ])('pod options %s the defaults', (defaultPodOptionsStrategy, expected) => {
    const values = {
      defaultPodOptionsStrategy,
      defaultPodOptions: { securityContext: { runAsUser: 1, fsGroup: 1 } },
      controllers: { app: { containers, pod: { securityContext: { runAsUser: 2 } } } },
    };
    expect(clusterWith(helmRelease('app-template', values)).workloads[0]?.pod.securityContext).toEqual(expected);
  });
});

describe('storage charts', () => {
  test.each([
    ['longhorn', {}, ['longhorn* driver.longhorn.io']],
    ['longhorn', { persistence: { defaultClass: false } }, ['longhorn driver.longhorn.io']],
    ['longhorn', { persistence: { createStorageClass: false } }, []],
    [
      'rook-ceph-cluster',
      { cephObjectStores: [], operatorNamespace: 'rook' },
      ['ceph-block* rook.rbd.csi.ceph.com', 'ceph-filesystem rook.cephfs.csi.ceph.com'],
    ],
    ['local-path-provisioner', {}, ['local-path cluster.local/notes-local-path-provisioner']],
    [
      'local-path-provisioner',
      { storageClass: { provisionerName: 'a/b' }, storageClassConfigs: { ssd: { storageClass: { create: true } } } },
      ['ssd a/b'],
    ],
    ['nfs-subdir-external-provisioner', { fullnameOverride: 'nas' }, ['nfs-client cluster.local/nas']],
    ['openebs', {}, ['openebs-hostpath openebs.io/local', 'notes-single-replica io.openebs.csi-mayastor']],
    [
      'openebs',
      {
        engines: { replicated: { mayastor: { enabled: false } } },
        'localpv-provisioner': { hostpathClass: { name: 'local', isDefaultClass: true } },
      },
      ['local* openebs.io/local'],
    ],
    ['csi-driver-nfs', {}, []],
    ['csi-driver-nfs', { storageClass: { create: true, name: 'nas' } }, ['nas nfs.csi.k8s.io']],
    ['hcloud-csi', {}, ['hcloud-volumes* csi.hetzner.cloud']],
    ['topolvm', {}, ['topolvm-provisioner topolvm.io']],
  ])('%s with %j', (chart, values, expected) => {
    const { classes } = clusterWith(helmRelease(chart, values));
    expect(classes.map((each) => `${each.name}${each.isDefault ? '*' : ''} ${each.provisioner}`)).toEqual(expected);
  });

  test('a mapping merges over the defaults, and a list replaces them', () => {
    const values = { cephClusterSpec: { mon: { count: 1 } }, cephBlockPools: [{ name: 'one', spec: {} }] };
    const cluster = clusterWith(helmRelease('rook-ceph-cluster', values));
    expect(cluster.resources('ceph.rook.io', 'CephCluster')[0]?.value.spec).toMatchObject({
      mon: { count: 1 },
      mgr: { count: 2 },
    });
    expect(cluster.resources('ceph.rook.io', 'CephBlockPool').map(({ name }) => name)).toEqual(['one']);
  });

  test('hidden values leave the defaults in doubt', () => {
    const cluster = clusterWith(helmRelease('longhorn', {}, { valuesFrom: [{ kind: 'Secret', name: 'private' }] }));
    expect([cluster.findClass('longhorn').state, cluster.findClass('other').state]).toEqual(['unknown', 'unseen']);
  });

  test.each(charts.flatMap(({ names }) => names))('the defaults of %s are free of findings', async (chart) => {
    const { findings } = await report({ 'release.json': JSON.stringify(helmRelease(chart)) });
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  });
});

describe('operators', () => {
  const storage = { type: 'persistent-claim', size: '1Gi' };
  test.each([
    ['postgresql.cnpg.io/v1', 'Cluster', { instances: 2, storage: { size: '1Gi' } }, 'main-2', 'main-7'],
    [
      'monitoring.coreos.com/v1',
      'Prometheus',
      { storage: { volumeClaimTemplate: { spec: {} } } },
      'prometheus-main-db-prometheus-main-0',
      'prometheus-main-db-prometheus-main-shard-1-0',
    ],
    [
      'elasticsearch.k8s.elastic.co/v1',
      'Elasticsearch',
      { nodeSets: [{ name: 'hot', count: 1 }] },
      'elasticsearch-data-main-es-hot-0',
      'elasticsearch-data-main-es-old-0',
    ],
  ])('%s %s creates its claims, and may create others like them', (apiVersion, kind, spec, certain, possible) => {
    const cluster = clusterWith(object(apiVersion, kind, 'main', { spec }));
    const states = [certain, possible, 'main-data'].map((name) => cluster.findClaim(name, 'apps').state);
    expect(states).toEqual(['found', 'unknown', 'unseen']);
    expect(cluster.claims.every(({ uses }) => uses.length === 1)).toBe(true);
  });

  test('Strimzi names a claim for each broker and disk', () => {
    const kafka = { replicas: 2, storage: { type: 'jbod', volumes: [{ id: 0, ...storage }] } };
    const spec = { kafka, zookeeper: { replicas: 1, storage } };
    const cluster = clusterWith(object('kafka.strimzi.io/v1beta2', 'Kafka', 'bus', { spec }));
    const names = ['data-0-bus-kafka-1', 'data-bus-zookeeper-0', 'data-bus-kafka-0'];
    expect(names.map((name) => cluster.findClaim(name, 'apps').state)).toEqual(['found', 'found', 'unseen']);
  });
});

test('users of storage are counted by how they were read', () => {
  const pod = (name, claimName) =>
    object('v1', 'Pod', name, { spec: { volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }] } });
  const cluster = clusterWith(
    pod('plain', 'data'),
    pod('variable', '${CLAIM}'),
    helmRelease('app-template', { controllers: { app: { containers } }, persistence: { data: disk } }),
    helmRelease('wiki', { persistence: { existingClaim: 'data' } }, { name: 'wiki' }),
    helmRelease('proxy', { persistence: { enabled: false, size: '1Gi' } }, { name: 'proxy' }),
    object('postgresql.cnpg.io/v1', 'Cluster', 'db', { spec: { storage: { size: '1Gi' } } }),
    object('example.com/v1', 'Model', 'large', { spec: { cache: { claimName: 'models' } } }),
  );
  expect(storageUsersIn(cluster).map(({ resource, reading }) => `${resource.name} ${reading}`)).toEqual([
    'plain modelled',
    'variable skipped',
    'notes modelled',
    'wiki conventions',
    'db modelled',
    'large skipped',
  ]);
});

test('values and specs of any shape are survived', async () => {
  const keys = `controllers containers persistence statefulset volumeClaimTemplates type image env pod enabled name data
    existingClaim storageClass storageClasses size globalMounts advancedMounts cephBlockPools spec storage instances
    nodeSets volumes kafka replicas template __proto__`.split(/\s+/);
  const leaf = fc.constantFrom(null, true, 0, 1e9, '', 'a', '${A}', '{{ .Values.data }}', 'statefulset', 'custom');
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...keys), tie('tree'), { maxKeys: 6 }),
    ),
  }));
  const chartNames = ['app-template', 'wiki', ...charts.flatMap(({ names }) => names[0] ?? [])];
  const kinds = operators.flatMap(({ resources }) => resources);
  const property = fc.asyncProperty(fc.dictionary(fc.constantFrom(...keys), tree), async (values) => {
    const objects = [
      ...chartNames.map((chart) => helmRelease(chart, values, { name: chart })),
      helmRelease('app-template', values, { version: '1.5.1' }),
      ...kinds.map(({ group, kind }) => object(`${group}/v1`, kind, kind.toLowerCase(), { spec: values })),
    ];
    const { summary } = await report({ 'all.yaml': objects.map((each) => JSON.stringify(each)).join('\n---\n') });
    expect(summary.files).toBe(1);
  });
  await fc.assert(property, seeded(40));
}, 60_000);

test('a chart read by convention is spoken of as its release, never by a made-up name', async () => {
  const persistence = {
    config: { existingClaim: 'settings' },
    shared: { storageClass: 'block', size: '1Gi', accessMode: 'ReadWriteMany' },
  };
  const objects = [
    helmRelease('docs', { persistence, worker: { replicas: 2, persistence: { existingClaim: 'jobs' } } }),
    object('storage.k8s.io/v1', 'StorageClass', 'block', {
      provisioner: 'ebs.csi.aws.com',
      volumeBindingMode: 'WaitForFirstConsumer',
    }),
    object('v1', 'PersistentVolumeClaim', 'jobs', {
      spec: { storageClassName: 'block', accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    }),
  ];
  const files = { 'all.yaml': objects.map((each) => JSON.stringify(each, null, 1)).join('\n---\n') };
  const { stdout } = await run([], { files });
  expect(stdout).toContain(': HelmRelease notes will stay Pending: nothing in these files creates PVC settings');
  expect(stdout).toContain(': a PVC of HelmRelease notes will stay Pending');
  expect(stdout).toContain('the 2 replicas of HelmRelease notes share');
  expect(stdout).toContain('used by pod(s) notes-...\n');
  const graph = (await run(['graph'], { files })).stdout;
  expect(graph).toMatch(/PVC of HelmRelease apps\/notes .*read from persistence\.shared/);
  expect(stdout + graph).not.toMatch(/notes-(?:worker|persistence)/);
});

test('what is not checked in such a chart names the release too', async () => {
  const volume = object('v1', 'PersistentVolume', 'spare', {
    spec: {
      storageClassName: 'nas',
      capacity: { storage: '1Gi' },
      accessModes: ['ReadWriteOnce'],
      nfs: { server: '192.0.2.1', path: '/a' },
    },
  });
  const objects = [helmRelease('docs', { persistence: { storageClass: 'nas', size: '1Gi' } }), volume];
  const { unchecked } = await report({ 'all.yaml': objects.map((each) => JSON.stringify(each)).join('\n---\n') });
  expect(unchecked.map(({ reason }) => reason)).toContain('the volumeName of a PVC of HelmRelease notes is not known');
});

test('a chart in a kustomization, which has no name, is spoken of by its release name', async () => {
  const valuesInline = { persistence: { storageClass: 'nas', size: '1Gi', accessMode: 'RWO' } };
  const helmCharts = [{ name: 'docs', repo: 'https://example.com', releaseName: 'wiki', valuesInline }];
  const files = { 'kustomization.yaml': JSON.stringify({ helmCharts }) };
  expect((await run([], { files })).stdout).toContain('will refuse a PVC of release wiki:');
  expect((await run(['graph'], { files })).stdout).toContain('PVC of release wiki');
});
