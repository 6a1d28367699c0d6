import { type Diagnostic, locationsAmong } from '../core/diagnostic.ts';
import { fileOf } from '../core/origin.ts';
import type { Resource } from '../core/resource.ts';

/** What it takes for the objects of a diagnostic to reach the cluster as kvlint has them. */
export function assumptionsBehind({ at, related }: Diagnostic): (string | undefined)[] {
  const resources = [at, ...locationsAmong(related).map((entry) => entry.at)].flatMap(({ resource }) =>
    withOwners(resource),
  );
  const { release, source } = at.resource;
  // A value that the user wrote is what they mean to install, whatever else there is.
  const mayBeOverridden = source === 'rendered' && release?.hasHiddenValues && !release.files.includes(fileOf(at));
  return [
    ...resources.map(({ assumption }) => assumption),
    at.origin.assumption,
    mayBeOverridden
      ? `the values of release ${release.name} that are not in these files do not change this`
      : undefined,
  ];
}

function withOwners(resource: Resource | undefined): Resource[] {
  return resource ? [resource, ...withOwners(resource.owner)] : [];
}
