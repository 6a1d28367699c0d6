import type { Field } from '../../core/field.ts';
import { holdsKey, holdsText, isObject, type Json, stringAt } from '../../core/json.ts';
import { isClusterScoped } from '../../core/kinds.ts';
import type { Resource } from '../../core/resource.ts';
import type { Gap } from '../../core/target.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { lazy } from '../../util/collections.ts';
import { CLAIM_CONTEXT, type Conventions } from './conventions.ts';

const STORAGE_KIND = /^(?:PersistentVolume(?:Claim)?|StorageClass|VolumeSnapshot(?:Class|Content)?)$/;
const KIND_LINE = /^[ \t-]*kind: *["']?(\w+)/gm;
const POD_VOLUME_NAME = /volume(?:s|Mounts)\.\d+\.name$/i;
// With none of these, a mapping with a kind only refers to an object.
const BODY_KEYS = ['metadata', 'spec', 'data'];

/** Gaps for the whole objects that settings carry, such as `extraObjects`, as mappings or as text. */
export function embeddedGaps(root: Field, owner: Resource): Gap[] {
  const gaps: Gap[] = [];
  const add = (written: string, body: Json, name?: string): void => {
    const has = (key: string) => holdsKey(body, new RegExp(`^${key}$`)) || holdsText(body, new RegExp(`\\b${key}"?:`));
    const hasTemplates = written === 'StatefulSet' && has('volumeClaimTemplates');
    if (!hasTemplates && !STORAGE_KIND.test(written)) return;
    const kind = hasTemplates ? 'PersistentVolumeClaim' : written;
    gaps.push({
      reason: `${owner.name} carries a ${written} in its settings, which was not read`,
      kinds: [kind],
      namespace: isClusterScoped(kind) || has('namespace') ? undefined : owner.namespace,
      names: name && !isUnresolved(name) ? (other) => other.includes(name) : undefined,
    });
  };
  const visit = (value: Json | undefined): void => {
    if (typeof value === 'string' && value.includes('apiVersion:')) {
      for (const [, kind = ''] of value.matchAll(KIND_LINE)) add(kind, value);
    }
    if (isObject(value) && value.apiVersion && BODY_KEYS.some((key) => value[key])) {
      add(String(stringAt(value, 'kind')), value, stringAt(value, 'metadata', 'name'));
    }
    if (typeof value === 'object' && value !== null) Object.values(value).forEach(visit);
  };
  visit(root.value);
  return gaps;
}

const SIZE_KEY = /^(?:\w*[sS]ize|storage|capacity|volumeClaim\w+)$/;
// What lies below such a key is read or backed up, and must exist.
const SOURCE_KEY = /^(?:sources?|existing\w*)$|^source[A-Z]|[cC]laimRef$|pvcRef$/;

/** The claims that the operator of an unknown resource may create. Sharing a name with a claim is not enough. */
export function operatorClaimGap(root: Field, owner: Resource, conventions: Conventions, reason: string): Gap {
  const isAboutOthers =
    holdsKey(root.value, SOURCE_KEY, (value) => holdsKey(value, /pvc|claim/i)) ||
    holdsKey(root.value, /^source(?:PVC|Claim)/i);
  const asksForStorage = conventions.classes.length + conventions.others.length > 0 || holdsKey(root.value, SIZE_KEY);
  return claimGap(root, owner, conventions, reason, asksForStorage && !isAboutOthers ? [owner.name] : []);
}

/** The claims that something which is not modelled may create: those named after one of `stems`, or in its settings. */
export function claimGap(root: Field, owner: Resource, conventions: Conventions, reason: string, stems: string[]): Gap {
  const mentioned = new Set<string>();
  const references = new Set(conventions.claims.map(({ path }) => path.join()));
  const visit = (field: Field): void => {
    const { value, path } = field;
    if (typeof value === 'string' && value && !references.has(path.join())) {
      if (/nameOverride$/i.test(String(path.at(-1)))) stems.push(value);
      else if (path.some((key) => CLAIM_CONTEXT.test(String(key))) && !POD_VOLUME_NAME.test(path.join('.')))
        mentioned.add(value);
    }
    for (const child of field.children()) if (!SOURCE_KEY.test(child.key)) visit(child);
  };
  const readSettings = lazy(() => visit(root));
  // What it is told to find it does not create, unless the name is that of another of its parts which makes a claim.
  const makers = [...conventions.classes, ...conventions.others].map(({ path }) => path.slice(root.path.length));
  const isOfMaker = (name: string) =>
    makers.some((keys) => stems.includes(name) || keys.some((key) => name.includes(`-${key}`)));
  const expected = conventions.claims.filter(
    ({ path, value }) => path.at(-1) !== 'claimName' && !isOfMaker(String(value)),
  );
  return {
    reason,
    kinds: ['PersistentVolumeClaim'],
    namespace: owner.namespace,
    names(name) {
      readSettings();
      if (mentioned.has(name)) return true;
      return (
        stems.some((stem) => isUnresolved(stem) || `-${name}-`.includes(`-${stem}-`)) &&
        !expected.some(({ value }) => value === name)
      );
    },
  };
}
