import type { DeploymentStrategy } from 'kubernetes-types/apps/v1.js';
import type { Node, PersistentVolumeClaimSpec, PodSpec, Volume } from 'kubernetes-types/core/v1.js';
import { type Manifest, nameOf } from '../objects.ts';
import { randomPlacement } from './placement.ts';
import type { Random } from './random.ts';
import type { Storage } from './storage.ts';

const STRATEGIES = {
  default: undefined,
  recreate: { type: 'Recreate' },
  noSurge: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } },
  oneDown: { rollingUpdate: { maxUnavailable: 1 } },
  halfDown: { rollingUpdate: { maxUnavailable: '50%' } },
  noneDown: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
} satisfies Record<string, DeploymentStrategy | undefined>;

interface Use {
  readonly name: string;
  readonly claim: PersistentVolumeClaimSpec | undefined;
  /** Undefined for a claim template. */
  readonly volume: Volume | undefined;
}

/** A workload with one or two claims, which it adds to `storage` or shares with the `earlier` workloads. */
export function randomWorkload(
  random: Random,
  name: string,
  storage: Storage,
  nodes: readonly Node[],
  earlier: readonly Manifest[],
): Manifest {
  const kind = random.weighted({ Deployment: 8, StatefulSet: 6, Pod: 5, DaemonSet: 2, Job: 2, CronJob: 1 });
  const replicas =
    kind === 'Deployment' ? random.count(0, 12, 5, 2, 1) : kind === 'StatefulSet' ? random.count(1, 8, 10, 5) : 1;
  const start = kind === 'StatefulSet' && random.chance(0.1) ? 1 : 0;
  const home = nodes.length > 0 ? random.pick(nodes) : undefined;
  const shareable = [...storage.claims];

  const uses = ['data', 'logs'].slice(0, random.count(0, 5, 1)).map((volumeName): Use => {
    const form = random.weighted({
      own: 24,
      shared: shareable.length > 0 ? 26 : 0,
      template: kind === 'StatefulSet' ? 120 : 0,
      ephemeral: 3,
      missing: random.count(1, 1),
    });
    if (form === 'template') {
      const names = Array.from({ length: replicas }, (_, index) => `${volumeName}-${name}-${start + index}`);
      if (random.chance(0.08)) storage.addClaim(`${volumeName}-${name}-${random.count(1, 1)}`, home);
      return { name: volumeName, claim: storage.claimSpec(names, home), volume: undefined };
    }
    if (form === 'ephemeral') {
      const spec = storage.claimSpec(Array(replicas).fill(undefined), home);
      return {
        name: volumeName,
        claim: spec,
        volume: { name: volumeName, ephemeral: { volumeClaimTemplate: { spec } } },
      };
    }
    const ownName = `${name}-${volumeName}`;
    const [shared] = form === 'shared' ? shareable.splice(shareable.indexOf(random.pick(shareable)), 1) : [];
    const claim = form === 'own' ? storage.addClaim(ownName, home) : shared;
    const persistentVolumeClaim = { claimName: claim ? nameOf(claim) : ownName };
    return { name: volumeName, claim: claim?.spec, volume: { name: volumeName, persistentVolumeClaim } };
  });

  const neighbours = earlier.filter((other) => other.kind !== 'Job' && other.kind !== 'CronJob').map(nameOf);
  const placement = randomPlacement(random, { nodes, home, app: name, neighbours, mayNameNode: kind !== 'DaemonSet' });
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { ...placement, ...podWith(uses) } };
  const metadata = { name };
  const common = { selector: { matchLabels: labels }, template };
  const job = () => {
    const parallelism = random.chance(0.25) ? 2 : undefined;
    return {
      parallelism,
      completions: parallelism,
      template: { ...template, spec: { restartPolicy: 'Never', ...template.spec } },
    };
  };
  switch (kind) {
    case 'Pod':
      return { apiVersion: 'v1', kind, metadata: { name, labels }, spec: template.spec };
    case 'Job':
      return { apiVersion: 'batch/v1', kind, metadata, spec: job() };
    case 'CronJob':
      return { apiVersion: 'batch/v1', kind, metadata, spec: { schedule: '0 3 * * *', jobTemplate: { spec: job() } } };
    case 'DaemonSet': {
      const updateStrategy = random.chance(0.2) ? STRATEGIES.noneDown : undefined;
      return { apiVersion: 'apps/v1', kind, metadata, spec: { updateStrategy, ...common } };
    }
    case 'Deployment': {
      const strategy =
        STRATEGIES[random.weighted({ default: 6, recreate: 7, noSurge: 2, oneDown: 2, halfDown: 1, noneDown: 1 })];
      return { apiVersion: 'apps/v1', kind, metadata, spec: { replicas, strategy, ...common } };
    }
    case 'StatefulSet': {
      const templates = uses
        .filter(({ volume }) => !volume)
        .map((use) => ({ metadata: { name: use.name }, spec: use.claim }));
      const spec = {
        serviceName: name,
        replicas,
        ordinals: start ? { start } : undefined,
        podManagementPolicy: random.chance(0.25) ? 'Parallel' : undefined,
        ...common,
        volumeClaimTemplates: templates.length > 0 ? templates : undefined,
      };
      return { apiVersion: 'apps/v1', kind, metadata, spec };
    }
  }
}

function podWith(uses: readonly Use[]): PodSpec {
  const orNone = <T>(items: T[]) => (items.length > 0 ? items : undefined);
  const devices = uses.filter(({ claim }) => claim?.volumeMode === 'Block');
  const mounts = uses.filter((use) => !devices.includes(use));
  const isReadOnly = ({ claim }: Use) => claim?.accessModes?.includes('ReadOnlyMany') || undefined;
  const container = {
    name: 'app',
    image: 'example.com/app:1',
    volumeMounts: orNone(
      mounts.map((use) => ({ name: use.name, mountPath: `/${use.name}`, readOnly: isReadOnly(use) })),
    ),
    volumeDevices: orNone(devices.map(({ name }) => ({ name, devicePath: `/dev/${name}` }))),
  };
  return { containers: [container], volumes: orNone(uses.flatMap(({ volume }) => volume ?? [])) };
}
