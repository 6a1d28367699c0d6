import { memoize } from '../../data/collections.ts';
import { type Field, fieldOf } from '../../data/field.ts';
import type { JsonObject } from '../../data/json.ts';
import { attribute } from '../../data/origin.ts';
import type { Resource } from '../../data/resource.ts';
import { parseVersion, type Version } from '../../data/version.ts';
import { originAt } from '../sketch.ts';
import { type Layer, mergeLayers } from './values.ts';

export const RELEASE_GROUP = 'kvlint';
export const RELEASE_KIND = 'Release';

/** A chart that something installs, however that is declared. */
export interface ChartRequest {
  /** Where it is declared. Findings name this field's resource. */
  readonly at: Field;
  readonly name: string;
  readonly namespace: string | undefined;
  /** The chart's own name, such as `longhorn`. */
  readonly chart: string | undefined;
  /** As written, so perhaps a range. */
  readonly version?: string | undefined;
  /** Absolute, for a chart that lies in the repository. */
  readonly directory?: string | undefined;
  /** Lowest precedence first. */
  readonly layers: readonly Layer[];
}

export interface Release {
  /** Stands for the release in the target. Its owner is the HelmRelease or Application that the user wrote. */
  readonly resource: Resource;
  readonly name: string;
  readonly namespace: string | undefined;
  readonly chart: string | undefined;
  /** For a range such as `1.9.x`, its lowest version. */
  readonly version: Version | undefined;
  /** What the repository sets, merged. The chart's own defaults are not in it. */
  readonly values: Field;
  /** Some source of values is out of sight, so a key that is not set here may still be set. */
  readonly hasHiddenValues: boolean;
}

/** Gives every kind of release one shape, as a resource, so that findings can point into its merged values. */
export function releaseOf({ at, name, namespace, chart, version, layers }: ChartRequest): Release {
  const origin = originAt(at);
  const visible = layers.filter((layer) => layer !== undefined);
  const values = mergeLayers(visible) ?? { value: {}, origin };
  const value: JsonObject = {
    apiVersion: `${RELEASE_GROUP}/v1`,
    kind: RELEASE_KIND,
    metadata: namespace === undefined ? { name } : { name, namespace },
    chart: chart ?? null,
    version: version ?? null,
    hasHiddenValues: visible.length < layers.length,
    values: values.value,
  };
  attribute(value, 'values', values.origin);
  return readRelease({ group: RELEASE_GROUP, kind: RELEASE_KIND, name, namespace, value, origin, owner: at.resource });
}

export const readRelease = memoize((resource: Resource): Release => {
  const field = fieldOf(resource);
  return {
    resource,
    name: resource.name,
    namespace: resource.namespace,
    chart: field.at('chart').string(),
    version: lowestVersion(field.at('version').string()),
    values: field.at('values'),
    hasHiddenValues: field.at('hasHiddenValues').value === true,
  };
});

/** An open range such as `>=1.2` or `*` follows the newest release, which says nothing. */
function lowestVersion(text: string | undefined): Version | undefined {
  const match = /^[=~^]?\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?/.exec(text?.replace(/^>=?(?=.*<)/, '') ?? '');
  return match ? parseVersion(`${match[1]}.${match[2] ?? 0}.${match[3] ?? 0}`) : undefined;
}
