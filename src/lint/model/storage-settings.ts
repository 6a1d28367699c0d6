import type { Field } from '../core/field.ts';
import { childOf, holdsKey, isObject, stringAt } from '../core/json.ts';
import { isUnresolved } from '../core/unresolved.ts';

/** A value that, by its key, says something about a PVC. `switch` is the flag that turns persistence on. */
export interface StorageSetting {
  readonly aspect: 'size' | 'class' | 'accessModes' | 'claim' | 'switch';
  readonly field: Field;
  /** The same in two revisions: its path, with list items named. */
  readonly key: string;
  /** Shared by the settings of one volume. */
  readonly volume: string;
  /** The field that switches the volume off, if one does. */
  readonly disabledBy: Field | undefined;
  /** False where the keys around it might as well describe something else. */
  readonly isCertain: boolean;
}

// These match a key's words, joined by spaces.
const SIZE_KEY =
  /(?:^|(?:^| )(?:storage|volume|pvc?|claim|disk|persistence|requested) )(?:size|capacity)$|(?:^| )storage(?: requests?)?$/;
const CLASS_KEY = /(?:^| )storage ?class(?: ?name)?$/;
const MODES_KEY = /(?:^| )access modes?$/;
const CLAIM_KEY = /(?:^| )existing (?:volume )?(?:claim|pvc)(?: name)?$|(?:^| )(?:pvc|volume claim) name$/;
const SWITCH_KEY = /^(?:persistence|persistent|persistent (?:volume|storage)(?: claim)?|pvc|data storage)$/;
const ABOUT_CLAIMS = /(?:^| )(?:persisten(?:ce|t)|pvcs?|claims?|volumes)(?: |$)/;
const ABOUT_VOLUMES = /(?:^| )(?:persisten(?:ce|t)|volumes?|pvcs?|pv|claims?|storage|disks?)(?: |$)/;
const ABOUT_CONTENTS = /(?:^| )(?:cache|data|backups?)$/;
// Limits, memory and scratch space have sizes too, and buckets have classes. All of them may change freely.
const ABOUT_OTHER_THINGS =
  /(?:^| )(?:limits?|max|min|quotas?|hard|mem|memory|heap|buffer|shm|tmpfs|retention|ephemeral|work volume|empty dir|env|schema|root (?:volume|disk)|boot|block device|machine)(?: |$)/;
const ABOUT_BUCKETS = /(?:^| )(?:s3|gcs|oss|cos|buckets?|object stor(?:age|e))(?: |$)/;
const ANY_KEY = /^type$|size|storage|capacity|class|mode|claim|pvc|persisten/i;
// These lie between a volume and its settings.
const FILLERS = new Set(['spec', 'resources', 'requests', 'volumeClaimTemplate', 'pvcTemplate']);
const SIZE = /^\d+(?:\.\d+)?[MGTP]i?$/;
// JupyterHub fills in names such as claim-{username}.
const NAME = /^[a-z0-9{][a-z0-9.{}-]*$/;
const SWITCH_TYPES = /^(?:persistent.*|pvc|jbod|statefulset|sts|ephemeral|emptyDir)$/i;
const NO_CLAIM_TYPES = /^(?:emptyDir|ephemeral|hostPath|nfs|configMap|secret|none)$/i;

interface Surroundings {
  readonly key: string;
  readonly volume: string;
  /** Those of the keys above, the nearest last. */
  readonly words: readonly string[];
  readonly disabledBy: Field | undefined;
}

/** The storage settings in a chart's values or a custom resource, whatever the chart or the operator. */
export function storageSettingsIn(root: Field): StorageSetting[] {
  const found: StorageSetting[] = [];
  function visit(holder: Field, place: Surroundings): void {
    const disabledBy = place.disabledBy ?? (holder === root ? undefined : offSwitchIn(holder));
    for (const [name, field] of childrenOf(holder)) {
      const words = wordsOf(name);
      const key = `${place.key}.${name}`;
      const aspect = aspectOf(words, field, holder, place.words);
      if (aspect) {
        const isCertain = aspect !== 'size' || isAboutVolume(holder, [...place.words, words]);
        const off = disabledBy ?? (field.value === false ? field : undefined);
        found.push({ aspect, field, key, volume: place.volume, disabledBy: off, isCertain });
      } else if (!isAboutOtherThings(words) && (SWITCH_KEY.test(words) || holdsKey(field.value, ANY_KEY))) {
        visit(field, {
          key,
          volume: FILLERS.has(name) ? place.volume : key,
          words: [...place.words, words],
          disabledBy: isBesideVolume(words, disabledBy, holder) ? place.disabledBy : disabledBy,
        });
      }
    }
  }
  visit(root, { key: '', volume: '', words: [], disabledBy: undefined });
  return found;
}

const isAboutOtherThings = (words: string) => ABOUT_OTHER_THINGS.test(words) && !words.startsWith('[');

/** JupyterHub's `storage.type: none` leaves `storage.extraVolumes` mounted. */
function isBesideVolume(words: string, off: Field | undefined, holder: Field): boolean {
  return words.startsWith('extra ') && off?.value === holder.at('type').value;
}

/** List items go by their names, so that adding or moving one changes no other. */
function childrenOf(holder: Field): [name: string, field: Field][] {
  if (!Array.isArray(holder.value)) return holder.entries();
  return holder.items().map((item, index) => {
    const name = stringAt(item.value, 'name') ?? stringAt(item.value, 'metadata', 'name') ?? childOf(item.value, 'id');
    return [`[${name ?? index}]`, item];
  });
}

function wordsOf(key: string): string {
  return key
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .replace(/[-_.]+/g, ' ')
    .toLowerCase();
}

function offSwitchIn(holder: Field): Field | undefined {
  const type = holder.at('type');
  const flag = [holder.at('enabled'), holder.at('enable')].find(({ value }) => value === false);
  return flag ?? (NO_CLAIM_TYPES.test(type.string() ?? '') ? type : undefined);
}

function aspectOf(words: string, field: Field, holder: Field, above: readonly string[]) {
  const { value } = field;
  const parent = above.at(-1) ?? '';
  if (typeof value === 'boolean')
    return SWITCH_KEY.test(words) || (/^enabled?$/.test(words) && SWITCH_KEY.test(parent)) ? 'switch' : undefined;
  if (MODES_KEY.test(words) && value && !isObject(value))
    return /Read|\$|\{/.test(String(value)) ? 'accessModes' : undefined;
  if (typeof value !== 'string' || ABOUT_OTHER_THINGS.test(words)) return undefined;
  if (words === 'type')
    return /^(?:storage|persistence)$/.test(parent) && SWITCH_TYPES.test(value) ? 'switch' : undefined;
  const isVariable = isUnresolved(value);
  if (SIZE_KEY.test(words)) {
    const isSize = SIZE.test(value) || (isVariable && isAboutVolume(holder, [...above, words]));
    return isSize && !ABOUT_BUCKETS.test(words) ? 'size' : undefined;
  }
  if (!isVariable && !NAME.test(value)) return undefined;
  if (CLASS_KEY.test(words)) return ABOUT_BUCKETS.test(`${parent} ${words}`) ? undefined : 'class';
  if (CLAIM_KEY.test(words)) return 'claim';
  // A token has claims too, and so has a device.
  if (words === 'claim name')
    return ABOUT_VOLUMES.test(above.join(' ')) || ABOUT_CONTENTS.test(parent) ? 'claim' : undefined;
  return /^class(?: name)?$/.test(words) && SIZE.test(String(holder.at('size').value)) ? 'class' : undefined;
}

/** `persistence.data.size` is the size of a volume, and `storage.cache.size` need not be. */
function isAboutVolume(holder: Field, words: readonly string[]): boolean {
  const isClaimKey = (key: string) => [CLASS_KEY, MODES_KEY].some((pattern) => pattern.test(wordsOf(key)));
  return (
    ABOUT_VOLUMES.test(words.slice(-2).join(' ')) ||
    ABOUT_CLAIMS.test(words.join(' ')) ||
    holder.entries().some(([key]) => isClaimKey(key))
  );
}

/** Whether the settings make a PVC, and do not only mount one that exists. */
export function createsClaims(settings: readonly StorageSetting[]): boolean {
  const active = settings.filter(({ disabledBy, isCertain }) => !disabledBy && isCertain);
  const mounting = new Set(active.filter(({ aspect }) => aspect === 'claim').map(({ volume }) => volume));
  return active.some(({ aspect, volume }) => !mounting.has(volume) && (aspect !== 'class' || volume !== '.global'));
}
