import { holds } from '../../catalog/conditions.ts';
import type { Driver, Refusal } from '../../catalog/drivers.ts';
import type { Assumption } from '../../core/diagnostic.ts';
import type { Release } from '../../core/release.ts';
import { isAtLeast, parseVersion } from '../../core/version.ts';
import { uniqueBy } from '../../util/collections.ts';
import { claimsOn, type WrittenClass } from '../claim-index.ts';
import { classRequest, classRequestFor, fsTypeAt, overrideOf, parameterAt } from '../requests.ts';
import type { Cluster } from '../types.ts';
import { isConfigured } from './installed.ts';
import type { DriverUse } from './uses.ts';

/** A refusal of the catalogue that applies to a use of the driver. */
export interface DriverRefusal extends DriverUse {
  readonly refusal: Refusal;
  /** The parameter and the access mode that it is about, if any. */
  readonly key: string | undefined;
  readonly accessMode: string | undefined;
  readonly assumption: Assumption | undefined;
}

export type RefusalKind = Refusal['fault'];

/** The driver's refusals of these kinds that certainly apply and that no configuration in the files lifts, in its order. */
export function refusalsOf(use: DriverUse | undefined, cluster: Cluster, ...kinds: RefusalKind[]): DriverRefusal[] {
  if (!use) return [];
  const { driver, request } = use;
  const applies = ({ fault, when, liftedBy, since }: Refusal) =>
    kinds.includes(fault) &&
    holds(when, request) === true &&
    !(liftedBy && isConfigured(liftedBy, cluster)) &&
    !(since && runsAtLeast(since, cluster) === false);
  return (driver.refusals ?? []).filter(applies).map((refusal) => ({
    ...use,
    refusal,
    key: firstParameter(refusal),
    accessMode: refusal.when.accessModes?.find((mode) => request.accessModes?.includes(mode)),
    assumption: assumptionOf(refusal, driver, cluster),
  }));
}

/** The driver's first refusal of each field of the class. */
export function refusalsOfClass(storageClass: WrittenClass, kind: RefusalKind, cluster: Cluster) {
  const { driver, field } = storageClass;
  if (!driver) return [];
  const parameters = field.at('parameters');
  // A claim's VolumeAttributesClass may mend a fault of the class, or bring one.
  const claims = uniqueBy(claimsOn(storageClass, cluster), ({ spec }) => spec.volumeAttributesClassName);
  const all = (claims.length > 0 ? claims : [undefined]).flatMap((claim) => {
    const request = claim ? classRequestFor(claim, storageClass, cluster) : classRequest(storageClass, cluster);
    return refusalsOf({ driver, request }, cluster, kind).map((refused) => {
      const { key, refusal } = refused;
      const written = key
        ? (claim && overrideOf(claim, key, cluster)) || parameterAt(parameters, key, driver)
        : fsTypeAt(parameters);
      return { ...refused, at: refusal.when.bindingMode ? field.at('volumeBindingMode') : written };
    });
  });
  return all.filter(({ at }, index) => all.findIndex((other) => other.at.key === at.key) === index);
}

export function firstParameter({ when }: Refusal): string | undefined {
  return Object.keys(when.parameters ?? {})[0];
}

/** Undefined unless a container runs the image under a tag that is a version. */
function runsAtLeast({ image, tag }: NonNullable<Refusal['since']>, { containers }: Cluster): boolean | undefined {
  const [own] = containers.flatMap(({ spec }) => spec.image?.split(`${image}:`)[1]?.split('@')[0] ?? []);
  return isAtLeast(parseVersion(own), tag);
}

function assumptionOf(
  { unless, since, unconfirmed, liftedBy }: Refusal,
  driver: Driver,
  cluster: Cluster,
): Assumption | undefined {
  if (unless) return { unless };
  if (since && !runsAtLeast(since, cluster)) return { unless: `it is older than ${since.tag}` };
  if (unconfirmed) return { that: "reports are right which the driver's source does not confirm" };
  if (!liftedBy) return undefined;
  const isStock = cluster.facts.platform?.classes.some(({ provisioner }) => driver.provisioners.includes(provisioner));
  const isOwnRelease = ({ chart, hasHiddenValues }: Release) =>
    !hasHiddenValues && driver.namedBy?.some((each) => each.chart === chart);
  const isVisible =
    cluster.releases.some(isOwnRelease) || (driver.configuredBy && isConfigured(driver.configuredBy, cluster));
  return isStock || isVisible
    ? undefined
    : { unless: `its configuration, which is not in these files, sets ${liftedBy}` };
}
