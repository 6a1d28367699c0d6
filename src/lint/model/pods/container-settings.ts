import { posix } from 'node:path';
import type { Field } from '../../core/field.ts';
import type { Cluster, Container, Mount } from '../types.ts';

/** Stands for a value that is set but cannot, or must not, be read. It counts as unresolved. */
const HIDDEN = '${hidden}';

export interface Environment {
  readonly values: ReadonlyMap<string, string>;
  /** The most severe kind of source that is not in these files, and so may set any variable. */
  readonly unseen: 'ConfigMap' | 'Secret' | undefined;
}

export function environmentOf({ field, workload }: Container, cluster: Cluster): Environment {
  const values = new Map<string, string>();
  let unseen: Environment['unseen'] =
    field.at('env').isUnknown || field.at('envFrom').isUnknown ? 'ConfigMap' : undefined;
  for (const source of field.items('envFrom')) {
    const kind = source.at('secretRef').isSet ? 'Secret' : 'ConfigMap';
    const name = source.at(kind === 'Secret' ? 'secretRef' : 'configMapRef', 'name');
    const entries = entriesOf(kind, name, workload.namespace, cluster);
    if (!entries && unseen !== 'ConfigMap') unseen = kind;
    for (const [key, value] of entries ?? []) values.set(`${source.at('prefix').string() ?? ''}${key}`, value);
  }
  for (const variable of field.items('env')) {
    const reference = variable.at('valueFrom', 'configMapKeyRef');
    const entries = reference.isSet
      ? entriesOf('ConfigMap', reference.at('name'), workload.namespace, cluster)
      : undefined;
    const value = variable.at('valueFrom').isSet
      ? (entries?.get(String(reference.at('key').value)) ?? HIDDEN)
      : String(variable.at('value').value ?? '');
    values.set(String(variable.at('name').value), expand(value, values));
  }
  return { values, unseen };
}

/** Fills in `$(NAME)`, as the kubelet does. */
export function expand(text: string, values: ReadonlyMap<string, string>): string {
  // The cap keeps variables that double each other from growing without end.
  return text.replace(/\$\((\w+)\)/g, (written, name: string) => values.get(name)?.slice(0, 256) ?? written);
}

function entriesOf(kind: 'ConfigMap' | 'Secret', name: Field, namespace: string | undefined, cluster: Cluster) {
  const object = cluster.object('', kind, String(name.value), namespace);
  if (!object) return undefined;
  const entries = [...object.entries('data'), ...object.entries('stringData')];
  return new Map(entries.map(([key, { value }]) => [key, kind === 'Secret' ? HIDDEN : String(value)]));
}

export function holdsConfig({ volume }: Mount): boolean {
  return volume?.type === 'configMap' || volume?.type === 'secret' || volume?.type === 'projected';
}

/** The text of the files in a mounted ConfigMap. Undefined for one that is not in these files, and for any other source. */
export function configTextOf({ volume, container }: Mount, cluster: Cluster): string | undefined {
  if (volume?.type !== 'configMap') return undefined;
  const entries = entriesOf('ConfigMap', volume.field.at('configMap', 'name'), container.workload.namespace, cluster);
  return entries && [...entries.values()].join('\n');
}

/** `command` and then `args`. */
export function argumentsOf({ field }: Container): string[] {
  return [...field.items('command'), ...field.items('args')].map(({ value }) => String(value));
}

const SHELL = /^(ba|a|da|z)?sh$/;
const PREFIX = /^(exec|env|sudo|then|do|else|if|tini|dumb-init|busybox|--|\w+=.*|(docker-)?entrypoint\.sh)$/;

/** The commands that a container runs, each as its words with the program's base name first. A script has several. */
export function commandsOf(container: Container): string[][] {
  const words = withoutPrefixes(argumentsOf(container));
  if (!SHELL.test(words[0] ?? '')) return words.length > 0 ? [words] : [];
  const script = words.slice(1).find((word) => !/^(-|pipefail$)/.test(word)) ?? '';
  return script
    .replaceAll('\\\n', ' ')
    .split(/[;&|\n]+/)
    .map((line) => withoutPrefixes(line.replace(/["']/g, '').trim().split(/\s+/)))
    .filter(([program]) => program && !program.startsWith('#'));
}

function withoutPrefixes(words: readonly string[]): string[] {
  const start = words.findIndex((word) => !PREFIX.test(word) && !PREFIX.test(posix.basename(word)));
  const [program, ...rest] = start < 0 ? [] : words.slice(start);
  return program === undefined ? [] : [program.startsWith('-') ? program : posix.basename(program), ...rest];
}

/** The `value` of the first variable of this name. */
export function variableIn(containers: readonly Container[], name: string): Field | undefined {
  const variables = containers.flatMap(({ field }) => field.items('env'));
  return variables.find((entry) => entry.at('name').value === name)?.at('value');
}
