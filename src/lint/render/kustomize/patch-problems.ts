import { type Field, fieldOf } from '../../core/field.ts';
import { childOf, isObject, type Json, stringAt } from '../../core/json.ts';
import { type Inapplicable, JSON_PATCH_OPERATIONS } from '../../core/json-patch.ts';
import { DEFINITION } from '../../core/kinds.ts';
import type { Sourced } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import { childAt, itemsOf } from '../../core/sourced.ts';
import { textOf } from '../../core/text.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { atKey } from '../../source/locate.ts';
import { listOf, nearMiss, typoOf } from '../../util/words.ts';
import { type Entry, isCalled, isWhole, type Step } from './accumulation.ts';

type Place = Pick<Sourced, 'origin'>;

function report(at: Place, cause: string, help: string, { trace }: Step, symptom?: string): void {
  trace.problem(at, {
    rule: 'patch-does-not-apply',
    message: `nothing can be built from here: ${cause}`,
    help,
    symptom,
  });
}

export function reportInvalid(at: Place, fault: string, help: string, step: Step): void {
  report(
    atKey(at.origin),
    `Kustomize cannot use this patch, as ${fault}`,
    help,
    step,
    'unable to parse SM or JSON patch from ...',
  );
}

const DIRECTIVES = ['delete', 'replace', 'merge'];

function badDirectiveIn(part: Sourced): Sourced | undefined {
  const { value } = part;
  if (typeof value !== 'object' || value === null) return undefined;
  const directive = childOf(value, '$patch');
  if (directive !== undefined && !DIRECTIVES.includes(String(directive))) return childAt(part, '$patch');
  for (const [key, child] of Object.entries(value)) {
    const inner = typeof child === 'object' && childAt(part, Array.isArray(value) ? Number(key) : key);
    const bad = inner && badDirectiveIn(inner);
    if (bad) return bad;
  }
  return undefined;
}

/** Whether Kustomize reads a document as a strategic-merge patch. If not, that is reported. */
export function isMergePatch(patch: Sourced, hasTarget: boolean, step: Step): boolean {
  const has = (...path: string[]) => path.reduce<Json | undefined>(childOf, patch.value) ?? false;
  const lacking = [['kind'], ['metadata', 'name'], ...(hasTarget ? [] : [['apiVersion']])].find(
    (path) => !has(...path),
  );
  if (lacking && !has('items')) {
    const help = has('op') ? 'A JSON patch is a list: put a dash before op.' : `Add ${lacking.join('.')}.`;
    if (!isUnresolved(patch.value)) reportInvalid(patch, `it has no ${lacking.join('.')}`, help, step);
    return false;
  }
  const bad = badDirectiveIn(patch);
  if (bad)
    report(bad, 'there is no such $patch', `Write ${listOf(DIRECTIVES, 'or')}.`, step, 'unknown patch strategy ...');
  return isObject(patch.value);
}

const namesIn = (entries: readonly Entry[]) =>
  entries.flatMap(({ resource, former }) => [resource, ...former].map(({ name }) => name));

export function reportUnmatched(
  at: Place,
  cause: string,
  step: Step,
  { symptom, name = '' }: { symptom: string; name: string | undefined },
): void {
  const meant = typoOf(name, namesIn(step.built.entries));
  report(
    at,
    cause,
    meant ? `Did you mean ${meant}?` : 'Correct the kind and the name, or remove the entry.',
    step,
    symptom,
  );
}

/** A strategic-merge patch without a target must name an object. */
export function reportIdlePatch(patch: Resource, step: Step): void {
  const { kind, name, namespace } = patch;
  const { entries } = step.built;
  if (!isWhole(step.built) || kind === DEFINITION || [kind, name, namespace].some(isUnresolved)) return;
  const alike = entries.filter(({ resource }) => resource.kind === kind);
  if (alike.some(({ resource }) => isUnresolved(resource.name))) return;
  const namesake = alike.find((entry) => isCalled(entry, name))?.resource;
  const symptom = `no matches for Id ${kind}.../${name}...; failed to find unique target for patch`;
  const cause = `the patch for ${kind} ${name} matches no object`;
  if (!namesake) reportUnmatched(fieldOf(patch, 'metadata', 'name'), cause, step, { symptom, name });
  else if (namesake.value.apiVersion !== patch.value.apiVersion)
    report(fieldOf(patch, 'apiVersion'), cause, `Write apiVersion: ${namesake.value.apiVersion}.`, step, symptom);
  else if (!isUnresolved(namesake.namespace)) {
    const help = namesake.namespace ? `Set its namespace to ${namesake.namespace}.` : 'Remove its namespace.';
    report(fieldOf(patch, 'metadata', 'namespace'), cause, help, step, symptom);
  }
}

const TARGET_KEYS: Readonly<Record<string, (resource: Resource) => string | undefined>> = {
  kind: ({ kind }) => kind,
  group: ({ group }) => group,
  version: ({ value }) => stringAt(value, 'apiVersion')?.split('/').at(-1),
  name: ({ name }) => name,
  namespace: ({ namespace }) => namespace,
};

/** Kustomize passes over a target that matches nothing. That is often meant, but not when it misses by a letter. */
export function reportIdleTarget(target: Field, { built, trace }: Step): void {
  const given = Object.entries(TARGET_KEYS).filter(([key]) => /^[\w.-]+$/.test(textOf(target.at(key)) ?? ''));
  for (const { resource, former } of built.entries.flatMap((entry) => (given.length > 0 ? entry : []))) {
    for (const version of [resource, ...former.map((naming) => ({ ...resource, ...naming }))]) {
      const [miss, ...more] = given.filter(([key, read]) => read(version) !== textOf(target.at(key)));
      if (!miss || more.length > 0) continue;
      const [at, meant = ''] = [target.at(miss[0]), miss[1](version)];
      const written = textOf(at) ?? '';
      const isCutShort = miss[0] === 'version' && !/^v\d/.test(written);
      if (!isCutShort && !typoOf(written, [meant])) continue;
      trace.problem(at, {
        rule: 'patch-does-not-apply',
        message: `the patch will change nothing: its target's ${miss[0]} ${written} looks like a typo for ${meant}`,
        help: `Write ${meant}, or remove the patch.`,
        assumptions: [`it is meant for ${resource.kind} ${resource.name}`],
      });
      return;
    }
  }
}

export function reportInapplicable({ operation, key }: Inapplicable, { kind, name }: Resource, step: Step): void {
  const at = childAt(operation, key) ?? operation;
  const op = stringAt(operation.value, 'op') ?? '';
  if (key === 'op') {
    const meant = nearMiss(op, JSON_PATCH_OPERATIONS);
    const help = `Write op: ${meant ?? listOf(JSON_PATCH_OPERATIONS, 'or', 6)}.`;
    report(at, 'a JSON patch has no such op', help, step, 'Unexpected kind: ...');
  } else if (key === 'value') {
    const help = 'Bring the test in line with the object.';
    report(
      atKey(at.origin),
      `the test of a JSON patch fails on ${kind} ${name}`,
      help,
      step,
      'testing value ... failed: test failed',
    );
  } else if (!isUnresolved(at.value)) {
    const pointer = stringAt(operation.value, key) ?? '';
    const cause = pointer ? `${kind} ${name} has no place ${pointer} to ${op}` : `a JSON patch has no ${key}`;
    const help = 'Correct the path or narrow the target. To add a field, add its parents first.';
    report(at, cause, help, step, `${op} operation does not apply: doc is missing path: ${pointer}: missing value`);
  }
}

export function reportNoField(path: Field, { kind, name }: Resource, step: Step): void {
  const cause = `a replacement needs ${textOf(path)}, which ${kind} ${name} does not have`;
  const help = 'Correct the path. A target may also set options.create.';
  report(path, cause, help, step, `unable to find field "${textOf(path)}" in replacement target`);
}

/** Kustomize takes a missing `value` for null. */
export function reportLostValue(operations: Sourced, { trace }: Step): void {
  for (const operation of itemsOf(operations)) {
    const { value } = operation;
    if (!isObject(value) || !/^(?:add|replace)$/.test(String(value.op)) || Object.hasOwn(value, 'value')) continue;
    const typo = nearMiss('value', Object.keys(value));
    trace.problem(atKey((childAt(operation, typo ?? 'op') ?? operation).origin), {
      rule: 'patch-does-not-apply',
      assumptions: [!typo && 'the field is meant to have a value'],
      message: `the patch will clear ${stringAt(value, 'path') ?? 'a field'} and not set it: it has no value`,
      help: typo ? `Write value in place of ${typo}.` : 'Add value, or write op: remove.',
    });
  }
}

export function reportClash(change: Sourced, key: string, { kind, name }: Resource, step: Step): void {
  const cause = `${key || 'an item'} has another form in the patch than in ${kind} ${name}`;
  const help = 'Check the dashes, the colons and the indentation. A JSON patch can replace a value of any form.';
  report(atKey(change.origin), cause, help, step, 'wrong node kind: expected ... but got ...');
}
