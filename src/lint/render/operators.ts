import { type Operand, scopeWith, UNKNOWN } from '../catalog/expression.ts';
import { isBlueprint, isCustom, type OperatorResource, operatorFor, type Recipe } from '../catalog/operators.ts';
import { type Field, fieldOf, fieldsAt } from '../core/field.ts';
import { dottedKeys, holdsKey, holdsText } from '../core/json.ts';
import type { Resource } from '../core/resource.ts';
import { type Contents, combine, type Gap, NOTHING } from '../core/target.ts';
import { escapeRegExp } from '../core/text.ts';
import { isUnresolved } from '../core/unresolved.ts';
import { embeddedAt } from '../source/embedded.ts';
import { groupBy, lazy, memoize } from '../util/collections.ts';
import { objectsCarriedBy } from './carried-objects.ts';
import { withCreated } from './created.ts';
import { claimsOfMalformedSize } from './infer/chart.ts';
import { readConventions } from './infer/conventions.ts';
import { embeddedGaps, operatorClaimGap } from './infer/gaps.ts';
import { Inferrer } from './infer/inferrer.ts';
import { inferObjectsFor, keptFromVolumes } from './infer/objects.ts';
import { readShapes } from './infer/shapes.ts';
import { followRecipes } from './recipes/recipe.ts';

// Most custom resources have nothing to do with storage. Whole objects may be embedded as text, under any key.
const STORAGE_KEY = /storage_?[cC]lass|[cC]laim|pvc|PVC|[pP]ersisten|^volume|^storage$/;
const EMBEDDED_KIND = /PersistentVolume|StorageClass|StatefulSet|VolumeSnapshot/;
const mentionsStorage = memoize(
  ({ value }: Resource) => holdsKey(value, STORAGE_KEY) || holdsText(value, EMBEDDED_KIND),
);

/** Adds what operators will create, and a gap for each whose output cannot be told. */
export function withOperators(contents: Contents): Contents {
  const { resources, gaps } = withCreated(contents, (fresh, all) =>
    combine(fresh.map((resource) => expandOperator(resource, all)).filter((part) => part !== NOTHING)),
  );
  return { resources: keptFromVolumes(resources), gaps };
}

/** `others` are the objects that it may refer to. */
function expandOperator(resource: Resource, others: readonly Resource[]): Contents {
  const entry = operatorFor(resource);
  if (entry?.carries) return { resources: objectsCarriedBy(resource, others), gaps: [] };
  if (entry?.refersTo) return expandCatalogued(resource, entry, referredBy(resource, entry, others));
  return entry || (isCustom(resource) && mentionsStorage(resource)) ? expandAlone(resource) : NOTHING;
}

// Overlays share resources, and so the result.
const expandAlone = memoize((resource: Resource): Contents => {
  const entry = operatorFor(resource);
  return entry ? expandCatalogued(resource, entry, UNKNOWN) : expandByShape(resource, fieldOf(resource, 'spec'));
});

function expandByShape(resource: Resource, root: Field): Contents {
  const inferrer = new Inferrer(root, resource);
  const isRunning = !isBlueprint(resource);
  const shapes = isRunning ? readShapes(inferrer) : { resources: [], read: [] };
  // Outside a pod's volumes, a claimName may just as well tell the operator what to call the claim that it makes.
  const conventionsBut = (except: readonly Field[]) => {
    const written = readConventions(root, except);
    return {
      ...written,
      claims: written.claims.filter(({ path }) => path.at(-1) !== 'claimName' || path.includes('volumes')),
    };
  };
  const inferred = isRunning
    ? inferObjectsFor(conventionsBut(shapes.read), { root, owner: resource, isOpen: true }, inferrer)
    : [];
  // Without any other sign of a claim, it may be the size of a cloud's database.
  const sized = inferred.length > 0 ? claimsOfMalformedSize(root, inferrer) : [];
  return {
    resources: [...shapes.resources, ...inferred, ...sized],
    gaps: unreadObjectsIn(resource).concat(
      isRunning ? operatorClaimGap(root, resource, conventionsBut([]), mayCreate(resource)) : [],
    ),
  };
}

/** Whole objects may go to any namespace. */
function unreadObjectsIn(resource: Resource): Gap[] {
  return Object.keys(resource.value)
    .filter((key) => key !== 'metadata' && key !== 'status')
    .flatMap((key) => embeddedGaps(fieldOf(resource, key), { ...resource, namespace: undefined }));
}

const byKindAndName = memoize((resources: readonly Resource[]) =>
  groupBy(resources, ({ kind, name }) => `${kind}/${name}`),
);

function referredBy(resource: Resource, { refersTo }: OperatorResource, others: readonly Resource[]): Operand {
  const [name] = fieldsAt(fieldOf(resource), refersTo && [refersTo.name]);
  const found = byKindAndName(others)
    .get(`${refersTo?.kind}/${name?.value}`)
    ?.find(({ namespace }) => namespace === resource.namespace);
  return found ? fieldOf(found) : UNKNOWN;
}

function mayCreate({ kind, name }: Resource): string {
  return `the operator of ${kind} ${name} may create it`;
}

function expandCatalogued(resource: Resource, entry: OperatorResource, referred: Operand): Contents {
  const at = fieldOf(resource);
  const written = at.at(...dottedKeys(entry.specAt ?? 'spec'));
  const spec = embeddedAt(written) ?? written;
  if (entry.readByShape) return expandByShape(resource, spec);
  const inferrer = new Inferrer(spec, resource);
  const conventions = { claims: [], others: [], classes: fieldsAt(at, entry.namesClasses) };
  const inferred = inferObjectsFor(conventions, { root: spec, owner: resource, isOpen: true }, inferrer);
  const created = followRecipes(entry.creates as Recipe[] | undefined, {
    at,
    namespace: resource.namespace,
    scope: scopeWith((path) => at.at(...path), { ...entry.with, spec, referred }),
    doubt: `the spec of ${resource.kind} ${resource.name} is not all known`,
    inferrer,
  });
  return combine([
    created,
    { resources: inferred, gaps: [...furtherClaims(resource, entry), ...unreadObjectsIn(resource)] },
  ]);
}

function furtherClaims(resource: Resource, { claimNames }: OperatorResource): Gap[] {
  if (!claimNames) return [];
  const own = isUnresolved(resource.name) ? '.+' : escapeRegExp(resource.name);
  const pattern = lazy(() => new RegExp(claimNames.replace('NAME', () => own)));
  const names = (name: string) => pattern().test(name);
  return [{ reason: mayCreate(resource), kinds: ['PersistentVolumeClaim'], namespace: resource.namespace, names }];
}
