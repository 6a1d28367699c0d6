import {
  type Field,
  type Fix,
  FS_TYPE_KEY,
  fitsPattern,
  type Keys,
  nearMiss,
  parentOf,
  unsafeFix,
} from '../../../src/lint/engine/api.ts';

/** The external provisioner reads keys with this prefix and hides them from the driver. */
export const RESERVED_PREFIX = 'csi.storage.k8s.io/';

/** The parameters or volume attributes that the driver does not know, each with the key that it is a typo for. */
export function unknownKeys(parameters: Field, { known, ignoreCase, cased = [], prefix }: Keys) {
  const plain = known.filter((pattern) => !pattern.includes('*'));
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  return parameters.entries().flatMap(([key, field]) => {
    const bare = prefix && key.startsWith(prefix) ? key.slice(prefix.length) : key;
    if (key.startsWith(RESERVED_PREFIX) || key.includes('$') || (prefix && bare.includes('/'))) return [];
    const pattern = known.find((each) => fitsPattern(fold(bare), fold(each)));
    if (pattern !== undefined) {
      const [stem = ''] = pattern.split('*');
      return cased.includes(pattern) && !bare.startsWith(stem) ? { field, meant: stem + bare.slice(stem.length) } : [];
    }
    const meant = nearMiss(bare, plain);
    return { field, meant: meant && key.slice(0, key.length - bare.length) + meant };
  });
}

/** Undefined when there is no such key to suggest, or it is taken. */
export function renameKey(field: Field, meant: string | undefined): Fix | undefined {
  if (meant === undefined || parentOf(field).at(meant).isSet) return undefined;
  return unsafeFix(`rename the key to ${meant}`, { rename: field, to: meant });
}

/** Points at a key that is not known, with the repair if it is a typo. */
export function suggestKey(at: Field, meant: string | undefined, otherwise: { label: string; help: string }) {
  if (!meant) return { at, ...otherwise };
  return { at, label: `did you mean ${meant}?`, help: `Rename it to ${meant}.`, fix: renameKey(at, meant) };
}

/** The secrets that a class can name. The empty use stands in for each one that is left out. */
const USES = [
  '',
  'provisioner-',
  'controller-publish-',
  'node-stage-',
  'node-publish-',
  'controller-expand-',
  'node-expand-',
  'controller-modify-',
];
const LEGACY: Readonly<Record<string, string>> = {
  'provisioner-': 'csiProvisionerSecret',
  'controller-publish-': 'csiControllerPublishSecret',
  'node-stage-': 'csiNodeStageSecret',
  'node-publish-': 'csiNodePublishSecret',
};

export interface SecretKeys {
  /** As the external provisioner calls it, such as `NodeStage`. */
  readonly title: string;
  readonly keys: readonly [name: string, namespace: string];
  readonly legacyKeys: readonly [name: string, namespace: string] | undefined;
}

export const SECRET_KEYS: readonly SecretKeys[] = USES.map((use) => ({
  title: use.replace(/(\w)(\w*)-/g, (_, first: string, rest: string) => first.toUpperCase() + rest) || 'Default',
  keys: [`${RESERVED_PREFIX}${use}secret-name`, `${RESERVED_PREFIX}${use}secret-namespace`],
  legacyKeys: LEGACY[use] ? [`${LEGACY[use]}Name`, `${LEGACY[use]}Namespace`] : undefined,
}));

/** Every key with the reserved prefix that a class may have. */
export const RESERVED_KEYS = [FS_TYPE_KEY, ...SECRET_KEYS.flatMap(({ keys }) => keys)];
