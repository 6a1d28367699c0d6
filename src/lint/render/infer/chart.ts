import { type Field, parentOf } from '../../core/field.ts';
import { formatPath, holdsKey } from '../../core/json.ts';
import { parseQuantity } from '../../core/quantity.ts';
import type { Release } from '../../core/release.ts';
import type { Resource } from '../../core/resource.ts';
import { UNKNOWN } from '../recipes/template.ts';
import { type Conventions, isSwitchedOff, isWholeObject } from './conventions.ts';
import { Inferrer } from './inferrer.ts';
import { inferObjectsFor } from './objects.ts';

// Keys that lead to the storage of the one workload that a chart always has.
const OF_MAIN_PART =
  /^(?:\d+|global|persisten(?:ce|t)(?:Volume(?:Claim)?)?|pvc|(?:data)?[sS]torage(?:Spec)?|volumeClaimTemplates?|spec|(?:extra|additional)?[vV]olumes?|primary|server|master|controller|main|app|data|config)$/;
const SIZE_KEY = /^(?:size|storage|(?:storage|volume|pvc|claim|disk)Size)$/;
const OF_CLAIM = /^(?!mem).*(?:persisten|pvc|claim|volume|storage$)/i;

/** What the usual keys in the values of a chart imply. Which of its parts the chart runs by default is not known. */
export function inferChart(conventions: Conventions, root: Field, release: Release): Resource[] {
  const setting = { root, owner: release.resource, isOpen: release.hasHiddenValues };
  const inferrer = new Inferrer(root, release.resource, (at) => assumptionAt(at, root, release));
  const objects = inferObjectsFor(conventions, setting, inferrer).map((object) =>
    // Many charts ignore the count unless they are also put in a replicated mode.
    object.kind === 'Deployment'
      ? { ...object, assumption: 'the chart runs that many replicas on the one PVC' }
      : object,
  );
  return [...objects, ...claimsOfMalformedSize(root, inferrer)];
}

/** A claim for each size that is no quantity, of which nothing else is known. */
export function claimsOfMalformedSize(root: Field, inferrer: Inferrer): Resource[] {
  return malformedSizes(root).flatMap((size) =>
    inferrer.object(size, inferrer.nameAt(size), {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      spec: {
        storageClassName: UNKNOWN,
        accessModes: UNKNOWN,
        volumeName: UNKNOWN,
        resources: { requests: { storage: size } },
      },
    }),
  );
}

function assumptionAt(at: Field, root: Field, { chart }: Release): string | undefined {
  const keys = (typeof at.value === 'object' ? at : parentOf(at)).path.slice(root.path.length);
  const isMain = (key: string | number) =>
    OF_MAIN_PART.test(String(key)) || key === chart || /^(?:resources|requests)$/.test(String(key));
  const doubtful = keys.findIndex(
    (key, index) => !isMain(key) && root.at(...keys.slice(0, index + 1), 'enabled').value !== true,
  );
  return doubtful === -1 ? undefined : `the chart has ${formatPath(keys.slice(0, doubtful + 1))} switched on`;
}

/** Sizes of claims that are a number and a unit which Kubernetes does not know, such as 100GB. */
function malformedSizes(holder: Field, keys: readonly string[] = []): Field[] {
  if (!holdsKey(holder.value, SIZE_KEY) || isSwitchedOff(holder) || isWholeObject(holder)) return [];
  const [parent = '', grandparent = ''] = keys.toReversed();
  const isOfClaim =
    OF_CLAIM.test(parent) ||
    parent === 'requests' ||
    (grandparent === 'persistence' && !/retention|cache|limit/i.test(parent));
  const own = holder
    .entries()
    .filter(
      ([key, { value }]) =>
        SIZE_KEY.test(key) &&
        // A machine has a disk too.
        (isOfClaim || (key === 'diskSize' ? holder.at('persistence').isSet : key.endsWith('Size'))) &&
        typeof value === 'string',
    )
    .filter(([, { value }]) => /^\d+(?:\.\d+)? ?[a-z]{1,3}$/i.test(String(value)) && !parseQuantity(value));
  return [
    ...(holder.at('existingClaim').value ? [] : own.map(([, field]) => field)),
    ...holder.entries().flatMap(([key, child]) => malformedSizes(child, [...keys, key])),
    ...holder.items().flatMap((item) => malformedSizes(item, keys)),
  ];
}
