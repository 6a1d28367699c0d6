import { basename } from 'node:path';
import { Field, parentOf } from '../../core/field.ts';
import { isObject, type JsonObject, setOwn } from '../../core/json.ts';
import { attribute, copyContainer, type Origin, type Span, type TextFile } from '../../core/origin.ts';
import { asResource, type Resource } from '../../core/resource.ts';
import { setField, withMetadata } from '../../core/sourced.ts';
import { textOf } from '../../core/text.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { atKey } from '../../source/locate.ts';
import { follow, NO_SCRIPT } from '../references.ts';
import { entryOf, everKnownAs, isExact, isWhole, type Naming, revise, type Step } from './accumulation.ts';
import { KUSTOMIZE_5, type Refusal, refusalAt } from './validation.ts';

interface Pair {
  readonly key: string;
  readonly text: string;
  readonly origin: Origin;
}

const UNKNOWN = '$(unknown)';

/**
 * Runs an item of `configMapGenerator` or `secretGenerator`. The name gets no hash, as nothing about storage depends on
 * it, and a Secret keeps only its keys. `shared` is the kustomization's `generatorOptions`.
 */
export function generate(kind: 'ConfigMap' | 'Secret', item: Field, step: Step, shared?: Field): void {
  const { built } = step;
  const name = textOf(item.at('name')) ?? textOf(item.at('metadata', 'name')) ?? '';
  const namespace = textOf(item.at('namespace'));
  const behavior = textOf(item.at('behavior'));
  const isUpdate = behavior === 'merge' || behavior === 'replace';
  const isSame = (id: Naming) =>
    id.name === name && ((isUpdate && !namespace) || (id.namespace ?? 'default') === (namespace ?? 'default'));
  const existing = built.entries.find((entry) => entry.resource.kind === kind && everKnownAs(entry, isSame));
  const isLost = isUpdate && !existing;
  if (name === '') refuse(item, 'a generator has no name', { help: 'Add name.' }, step);
  else if (isLost && isWhole(built) && !isUnresolved(name)) {
    const hasComponents = parentOf(parentOf(item)).at('components').isSet;
    const advice = {
      help: hasComponents
        ? 'Generators run before components: move this into a later component.'
        : 'Correct the name, or remove behavior.',
      assumptions: [hasComponents && KUSTOMIZE_5],
    };
    refuse(item.at('behavior'), `there is no ${kind} ${name} to ${behavior}`, advice, step);
  } else if (!isUpdate && existing?.resource.name === name && existing.former.length === 0 && isExact(existing))
    refuse(item.at('name'), `${kind} ${name} is defined twice`, { help: 'Set behavior to merge or replace.' }, step);
  const { pairs, isComplete } = pairsOf(item, step);
  const inherited = behavior === 'merge' ? existing?.resource.value.data : undefined;
  const data: JsonObject = isObject(inherited) ? copyContainer(inherited) : {};
  for (const { key, text, origin } of pairs) {
    setOwn(data, key, kind === 'Secret' ? UNKNOWN : text);
    attribute(data, key, origin);
  }
  const metadata: JsonObject = namespace ? { name, namespace } : { name };
  const start = existing?.resource ?? asResource({ apiVersion: 'v1', kind, metadata }, item.origin, kind);
  const filled = [shared, item.at('options')].reduce(withOptions, setField(start, ['data'], data));
  const resource: Resource = isComplete ? filled : { ...filled, unknownFields: [['data']] };
  built.entries = existing
    ? built.entries.map((entry) => (entry === existing ? revise(entry, resource) : entry))
    : [...built.entries, { ...entryOf(resource), isUncertain: isLost }];
}

function refuse(
  at: Pick<Field, 'origin'>,
  cause: string,
  advice: Pick<Refusal, 'help' | 'assumptions'>,
  { trace }: Step,
): void {
  trace.problems.push(refusalAt(at.origin, cause, advice));
}

function withOptions(resource: Resource, options: Field | undefined): Resource {
  return options ? withMetadata(resource, options) : resource;
}

function pairsOf(item: Field, step: Step): { pairs: Pair[]; isComplete: boolean } {
  const read = (field: Field, path: string | undefined): TextFile | undefined => {
    const reference = follow(new Field(field.resource, field.path, path), step, { assumptions: [NO_SCRIPT] });
    if (reference.state !== 'file') return undefined;
    step.trace.paths.push(reference.path);
    const file = step.workspace.file(reference.path);
    return file.refusal ? undefined : file;
  };
  const envs = [...item.at('envs').items(), item.at('env')].filter(({ isSet }) => isSet);
  const envFiles = envs.map((field) => read(field, textOf(field)));
  const literals = item
    .at('literals')
    .items()
    .map((field): Pair => {
      const [key, text] = splitPair(textOf(field) ?? '=');
      if (text === undefined && !isUnresolved(key))
        refuse(atKey(field.origin), 'a literal has no =', { help: 'Write it as key=value.' }, step);
      return { key, text: (text ?? '').replace(/^(["'])(.*)\1$/s, '$2'), origin: field.origin };
    });
  const files = item
    .at('files')
    .items()
    .map((field): Pair => {
      const [first, second] = splitPair(textOf(field) ?? '');
      const file = read(field, second ?? first);
      const origin = file ? placeIn(file, file.text, { start: 0, end: 0 }) : field.origin;
      return { key: second === undefined ? basename(first) : first, text: file?.text ?? UNKNOWN, origin };
    });
  return {
    pairs: [...envFiles.flatMap((file) => (file ? pairsInEnvFile(file) : [])), ...literals, ...files],
    isComplete: !envFiles.includes(undefined),
  };
}

function splitPair(text: string): [key: string, value?: string] {
  const equals = text.indexOf('=');
  return equals === -1 ? [text] : [text.slice(0, equals), text.slice(equals + 1)];
}

function pairsInEnvFile(file: TextFile): Pair[] {
  return Array.from(file.text.matchAll(/^[ \t]*([^\s#=][^=\r\n]*)=(.*)$/gm), (line) => {
    const [whole, key = '', text = ''] = line;
    const end = line.index + whole.length;
    return { key, text, origin: placeIn(file, text, { start: end - text.length, end }) };
  });
}

function placeIn(file: TextFile, value: string, span: Span): Origin {
  return { document: { file, value, locate: () => span }, path: [] };
}
