import { type Field, parentOf } from '../../core/field.ts';
import { holdsKey } from '../../core/json.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { uniqueBy } from '../../util/collections.ts';

/** What the conventional keys in a chart's values, or in a custom resource, say about storage. */
export interface Conventions {
  /** Names of claims that must exist. */
  readonly claims: Field[];
  /** Names of classes for claims that get created. */
  readonly classes: Field[];
  /** Storage settings that are switched on and name neither. */
  readonly others: Field[];
}

const CLAIM_KEY = /^existing(?:Volume)?(?:Claim|Pvc|PVC)(?:Name)?$|(?:^|_)existing_claim$/;
const CLASS_KEY = /^storageClass(?:Name)?$|(?:^|_)storage_class(?:_name)?$/;
const STORAGE_KEY = /^(?:persistence|persistentVolume|pvc|volumeClaimTemplates?|volumeClaimSpec)$/;
const ANY_KEY = new RegExp([CLAIM_KEY, /^claimName$/, CLASS_KEY, STORAGE_KEY].map(({ source }) => source).join('|'));
export const CLAIM_CONTEXT = /persist|volume|pvc|claim|^storage(?:Spec|Config)?$|^global$/i;
// Object stores have storage classes too.
const BUCKET_CONTEXT = /s3|gcs|bucket|objectStor|^oss$|^cos$/i;
const OBJECT_NAME = /^[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?$/;

/** Leaves out whatever lies below `enabled: false`, whole objects, which have a life of their own, and `except`. */
export function readConventions(root: Field, except: readonly Field[] = []): Conventions {
  const found: Conventions = { claims: [], classes: [], others: [] };
  const visit = (holder: Field, keys: readonly string[]): void => {
    // Most values are about something else. Below `persistence`, a size alone counts.
    if (!(keys.includes('persistence') || holdsKey(holder.value, ANY_KEY))) return;
    if (isSwitchedOff(holder) || isWholeObject(holder) || except.some(({ value }) => value === holder.value)) return;
    for (const item of holder.items()) visit(item, keys);
    const entries = holder.entries();
    const existing = entries.filter(([key, field]) => isName(field) && isClaimKey(key, keys.at(-1)) && isInUse(field));
    found.claims.push(...uniqueBy(existing, ([key]) => prefixOf(key)).map(([, field]) => field));
    for (const [key, field] of entries) {
      if (typeof field.value === 'object') {
        const before = countOf(found);
        visit(field, [...keys, key]);
        const isStorage = STORAGE_KEY.test(key) || (keys.at(-1) === 'persistence' && sizeIn(field) !== undefined);
        if (isStorage && before === countOf(found) && isSwitchedOn(field)) found.others.push(field);
      } else if (CLASS_KEY.test(key) && isName(field) && isAboutClaim(field, keys) && isInUse(field)) {
        if (!existing.some(([other]) => prefixOf(other) === prefixOf(key))) found.classes.push(field);
      }
    }
  };
  visit(root, []);
  return found;
}

export function countOf({ claims, classes, others }: Conventions): number {
  return claims.length + classes.length + others.length;
}

export function isSwitchedOff(holder: Field): boolean {
  const switches = ['enabled', 'enable'].map((key) => holder.at(key));
  const type = holder.at('type').string() ?? '';
  return (
    switches.some((field) => field.value === false || field.isUnknown) ||
    /^(?:emptyDir|hostPath|nfs|configMap|secret)$/i.test(type)
  );
}

function isSwitchedOn(field: Field): boolean {
  const holders = [field, ...field.items()].filter((holder) => !isSwitchedOff(holder));
  return holders.some((holder) => holder.at('enabled').value === true || sizeIn(holder) || sizeIn(holder.at('spec')));
}

/** In snake case, the settings of one claim share a prefix: `projects_storage_class`, `projects_storage_size`. */
function prefixOf(key: string): string {
  return key.includes('_') ? key.replace(/(?:storage_)*(?:class(?:_name)?|existing_claim)$/, '') : '';
}

/** The setting that goes with a class or a claim's name. `name` is in camel case. */
export function settingBeside(field: Field, name: string): Field {
  const [key, holder] = [field.key, parentOf(field)];
  if (!key.includes('_')) return holder.at(name);
  const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const plain = holder.at(`${prefixOf(key)}${snake}`);
  return plain.isSet ? plain : holder.at(`${prefixOf(key)}storage_${snake}`);
}

function isInUse(field: Field): boolean {
  return !field.key.includes('_') || settingBeside(field, 'persistence').value !== false;
}

export function sizeIn(holder: Field, size = holder.at('size')): Field | undefined {
  return [size, holder.at('resources', 'requests', 'storage')].find(
    ({ value }) => typeof value === 'string' && /^\d+(?:\.\d+)?[MGTP]i?$/.test(value),
  );
}

/** Whether a class is named anywhere, which may then hold for the claims that name none. */
export function namesAnyClass(root: Field): boolean {
  return holdsKey(root.value, /storage_?class/i, (value) => typeof value === 'string' && value !== '');
}

function isClaimKey(key: string, parent: string | undefined): boolean {
  return CLAIM_KEY.test(key) || (key === 'claimName' && parent === 'persistentVolumeClaim');
}

function isName({ value }: Field): boolean {
  return typeof value === 'string' && (OBJECT_NAME.test(value) || isUnresolved(value));
}

function isAboutClaim(storageClass: Field, keys: readonly string[]): boolean {
  const prefix = prefixOf(storageClass.key);
  const hasClaimKeys = ['size', 'accessMode', 'accessModes', 'resources', 'requirements'].some(
    (name) => settingBeside(storageClass, name).isSet,
  );
  const isBucket = BUCKET_CONTEXT.test(keys.at(-1) ?? '') || BUCKET_CONTEXT.test(prefix);
  return !isBucket && (hasClaimKeys || prefix !== '' || keys.some((key) => CLAIM_CONTEXT.test(key)));
}

export function isWholeObject(holder: Field): boolean {
  const isClaimTemplate = holder.path.some((key) => /[cC]laimTemplates?$/.test(String(key)));
  return holder.at('apiVersion').isSet && holder.at('kind').isSet && !isClaimTemplate;
}
