import type { Request } from '../../catalog/conditions.ts';
import { type Driver, findDriver } from '../../catalog/drivers.ts';
import type { Field } from '../../core/field.ts';
import { SOURCES_WITHOUT_STORAGE } from '../../core/kinds.ts';
import { memoize } from '../../util/collections.ts';
import { requestBehind, sourceRequest, volumeRequest } from '../requests.ts';
import type { Claim, Cluster, PodVolume, Volume } from '../types.ts';

export interface DriverUse {
  readonly driver: Driver;
  readonly request: Request;
  readonly claim?: Claim | undefined;
}

/** The source of a PersistentVolume or of a pod's inline volume. */
export interface WrittenSource {
  readonly name: string;
  /** `PV disk` or `volume data`. */
  readonly title: string;
  /** Its key, such as `csi` or `rbd`. */
  readonly type: string;
  readonly field: Field;
  readonly volume?: Volume | undefined;
}

export const writtenSources = memoize(({ volumes, podVolumes }: Cluster): readonly WrittenSource[] => [
  ...volumes.flatMap((volume) =>
    volume.source ? { name: volume.name, title: `PV ${volume.name}`, ...volume.source, volume } : [],
  ),
  ...podVolumes.filter(({ claim, type }) => !claim && !SOURCES_WITHOUT_STORAGE.has(type)).map(inlineSourceOf),
]);

function inlineSourceOf({ name, type, field }: PodVolume): WrittenSource {
  return { name, title: `volume ${name}`, type, field: field.at(type) };
}

/** Undefined unless it is a `csi` source of a known driver. */
export function useOfSource({ type, field, volume }: WrittenSource, cluster: Cluster): DriverUse | undefined {
  const driver = type === 'csi' ? findDriver(field.at('driver').string(), cluster.settings.drivers) : undefined;
  return driver && { driver, request: volume ? volumeRequest(volume) : sourceRequest(field, driver) };
}

export function useOfClaim(claim: Claim, cluster: Cluster): DriverUse | undefined {
  const { driver } = claim.backing;
  return driver && { driver, claim, request: requestBehind(claim, cluster) };
}

export function useOfPodVolume(volume: PodVolume, cluster: Cluster): DriverUse | undefined {
  const claim = volume.claim?.value;
  return claim ? useOfClaim(claim, cluster) : useOfSource(inlineSourceOf(volume), cluster);
}
