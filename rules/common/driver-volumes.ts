import type { Request } from '../../src/lint/catalog/conditions.ts';
import { type Driver, findDriver } from '../../src/lint/catalog/drivers.ts';
import { memoize } from '../../src/lint/data/collections.ts';
import type { Field } from '../../src/lint/data/field.ts';
import type { Mention } from '../../src/lint/engine/rule.ts';
import { claimsByVolume } from '../../src/lint/model/claim-index.ts';
import { valueIn } from '../../src/lint/model/lookup.ts';
import { claimRequest, sourceRequest, volumeRequest } from '../../src/lint/model/requests.ts';
import type { Claim, Cluster, PodVolume, Volume } from '../../src/lint/model/types.ts';
import { usersOf } from './chain.ts';

/** The source of a PersistentVolume or of a pod's inline volume. */
export interface WrittenSource {
  /** `volume data`. */
  readonly title: string;
  /** Its key, such as `csi` or `rbd`. */
  readonly type: string;
  readonly field: Field;
  readonly volume: Volume | undefined;
  /** The claim and the workloads that depend on it. */
  users(): Mention[];
}

export function usersOfVolume(volume: Volume, cluster: Cluster): Mention[] {
  const claims = claimsByVolume(cluster).get(volume) ?? [];
  return claims.flatMap((claim) => [
    { at: claim.field.at('metadata', 'name'), label: 'binds to it' },
    ...usersOf(claim),
  ]);
}

const ORDINARY_SOURCES = new Set(['configMap', 'secret', 'emptyDir', 'projected', 'downwardAPI']);

export const writtenSources = memoize((cluster: Cluster): readonly WrittenSource[] => [
  ...cluster.volumes.flatMap((volume) =>
    volume.source
      ? [{ title: `volume ${volume.name}`, ...volume.source, volume, users: () => usersOfVolume(volume, cluster) }]
      : [],
  ),
  ...cluster.workloads.flatMap(({ volumes }) =>
    volumes
      .filter(({ claim, type }) => !claim && !ORDINARY_SOURCES.has(type))
      .map(({ name, type, field }) => ({
        title: `volume ${name}`,
        type,
        field: field.at(type),
        volume: undefined,
        users: () => [],
      })),
  ),
]);

export interface DriverUse {
  readonly driver: Driver;
  readonly request: Request;
}

/** Undefined unless it is a `csi` source of a known driver. */
export function useOfSource(
  { type, field, volume }: Pick<WrittenSource, 'type' | 'field' | 'volume'>,
  cluster: Cluster,
): DriverUse | undefined {
  const driver = type === 'csi' ? findDriver(field.at('driver').string(), cluster.settings.drivers) : undefined;
  return driver && { driver, request: volume ? volumeRequest(volume) : sourceRequest(field, driver) };
}

export function useOfClaim(claim: Claim, cluster: Cluster): DriverUse | undefined {
  const { driver } = claim.backing;
  const volume = claim.binding.state === 'static' ? claim.binding.volumes[0] : undefined;
  return driver && { driver, request: volume ? volumeRequest(volume) : claimRequest(claim, cluster) };
}

export function useOfPodVolume({ claim, type, field }: PodVolume, cluster: Cluster): DriverUse | undefined {
  const found = valueIn(claim);
  return found ? useOfClaim(found, cluster) : useOfSource({ type, field: field.at(type), volume: undefined }, cluster);
}
