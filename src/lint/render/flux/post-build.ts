import { type Field, fieldOf } from '../../core/field.ts';
import { isObject } from '../../core/json.ts';
import { fileOf, type TextFile } from '../../core/origin.ts';
import type { InputProblem } from '../../core/problem.ts';
import type { Resource } from '../../core/resource.ts';
import { atKey } from '../../source/locate.ts';
import { displayPath } from '../../source/paths.ts';
import { memoize, unique } from '../../util/collections.ts';
import { listOf, typoOf } from '../../util/words.ts';
import type { DeployContext } from '../deployer.ts';
import { involvesStorage, STORAGE_KIND } from '../needs.ts';
import type { Trace } from '../trace.ts';
import { isSubstitutionOff, substituteIn } from './substitute.ts';
import { holdersFor, type Scope, variablesOf } from './variables.ts';

/** Substitutes the variables of a Flux Kustomization, and reports those that cannot work. */
export function postBuild(
  resources: readonly Resource[],
  kustomization: Resource,
  { find, sources, workspace }: DeployContext,
  trace: Trace,
): readonly Resource[] {
  const spec = fieldOf(kustomization, 'spec');
  const settings = spec.at('postBuild');
  const report = (at: Field, problem: Problem) => {
    const { kind, name, namespace } = at.resource;
    trace.problem(isAboutStorage(at) ? at : atKey(at.origin), {
      rule: 'substitution-fails',
      object: { kind, name, namespace },
      ...problem,
    });
  };
  // Whatever packs an image or fills a bucket may fill in placeholders first.
  const written = spec.at('sourceRef', 'kind').value === 'GitRepository' ? resources : [];
  const literalsIn = (shows: (file: TextFile) => boolean) =>
    written
      .filter(({ origin, source }) => source === 'written' && shows(origin.document.file))
      .flatMap((each) => expressionsIn(fieldOf(each)).filter(mustBeLiteral));
  for (const at of literalsIn(showsMangled).filter(isMangled)) report(at, mangled(at));
  // Flux does nothing unless there is a variable.
  const isOn = ['substitute', 'substituteFrom', 'substituteStrategy'].some((key) => !isEmpty(settings.at(key)));
  if (!isOn) {
    for (const at of literalsIn(showsVariable).filter(({ value }) => String(value).includes('${')))
      report(at, neverReplaced(at, kustomization, sources.patchesSubstitution()));
    return resources;
  }
  const scope = variablesOf(kustomization, find, sources.inlineVariables);
  // Each cluster may have its own copy of a source, and only one of them lack the variable.
  const holders = holdersFor(kustomization, find).flatMap((each) =>
    each ? displayPath(workspace.root, fileOf(each)) : [],
  );
  return resources.map((original) => {
    if (isSubstitutionOff(original)) return original;
    const { resource, isDone } = substituteIn(original, scope.variables);
    for (const at of isDone || original.source !== 'written' ? [] : expressionsIn(fieldOf(original))) {
      const problem = isUnparsable(at)
        ? resources.some(involvesStorage) && unparsable(kustomization)
        : isAboutStorage(at) && unset(at, scope, kustomization, unique(holders));
      if (problem) report(at, problem);
    }
    return resource;
  });
}

type Problem = Omit<InputProblem, 'file' | 'span' | 'rule'>;

const isEmpty = (field: Field) => !field.isSet || (typeof field.value === 'object' && field.children().length === 0);

const showsVariable = memoize(({ text }: TextFile) => text.includes('${'));
const showsMangled = memoize(({ text }: TextFile) => /: .*\$[A-Za-z_]|: \{\w+\}/.test(text));

/** YAML reads {NAME} as a mapping of one key without a value. */
const isBraced = ({ value }: Field) =>
  isObject(value) && Object.keys(value).length === 1 && Object.values(value)[0] === null;
const isMangled = (at: Field) => isBraced(at) || /\$[A-Za-z_]/.test(withoutEscapes(at));

function expressionsIn(field: Field): Field[] {
  if (typeof field.value === 'string') return field.value.includes('$') ? [field] : [];
  return isBraced(field) ? [field] : field.children().flatMap(expressionsIn);
}

const NAMES_STORAGE = /^(?:claimName|existingClaim|storageClass(?:Name)?|accessModes?)$/;

/** A name, a size or a mode, in which no `${` is valid. */
function mustBeLiteral({ path, resource }: Field): boolean {
  const keys = path.filter((key) => typeof key === 'string');
  const key = keys.at(-1) ?? '';
  if (resource.kind === 'Kustomization' || resource.kind === 'ResourceSet') return false;
  if (keys.join('.') === 'metadata.name' || key === 'volumeName') return STORAGE_KIND.test(resource.kind);
  if (key === 'storage') return keys.at(-2) === 'requests' || keys.at(-2) === 'capacity';
  return key === 'size' ? keys.some((each) => /^(?:persistence|storage)$/.test(each)) : NAMES_STORAGE.test(key);
}

function isAboutStorage(at: Field): boolean {
  return mustBeLiteral(at) || (STORAGE_KIND.test(at.resource.kind) && at.path[0] !== 'metadata');
}

const withoutEscapes = ({ value }: Field) => String(value).replaceAll('$$', '');

function isUnparsable(at: Field): boolean {
  return /\$\{(?!#?[\p{L}\p{N}_]+[:=,^/#%}])/u.test(withoutEscapes(at));
}

function unparsable({ name }: Resource): Problem {
  return {
    message: `Flux will apply nothing of Kustomization ${name}: it takes a \${…} here for a variable, and cannot parse it`,
    symptom: 'post build failed for ...: envsubst error: variable substitution failed: missing closing brace',
    help: 'Write $${ where the text is meant for something else, such as a driver. Otherwise mend the expression.',
  };
}

function unset(
  at: Field,
  { names, isClosed, variables }: Scope,
  kustomization: Resource,
  files: readonly string[],
): Problem | undefined {
  const text = withoutEscapes(at);
  for (const [expression, name = '', operator] of text.matchAll(/\$\{(\w+)(\}|:?[-=])/g)) {
    if (names.includes(name)) continue;
    const meant = typoOf(name, names);
    const isDefaulted = operator !== '}';
    if (isDefaulted && variables(name, '') === 'unknown') return undefined;
    if (isDefaulted || !(isClosed || meant)) continue;
    return {
      message: `Flux will fail to build Kustomization ${kustomization.name}, or before 2.9 leave this blank: nothing sets ${name}${files.length > 0 ? ` in ${listOf(files, 'or')}` : ''}`,
      symptom: `post build failed for ...: envsubst error: variable not set (strict mode): "${name}"`,
      help: meant ? `Did you mean ${meant}?` : `Set ${name} under postBuild, or give a default: \${${name}:=value}.`,
      assumptions: [
        !isClosed && `no source of variables outside these files sets ${name}`,
        // A blank part of a name may be meant, and so may a blank class.
        !(text === expression && mustBeLiteral(at) && !/class/i.test(String(at.path.at(-1)))) &&
          'it is not meant to be blank',
      ],
    };
  }
  return undefined;
}

const keyOf = ({ path }: Field) => path.findLast((key) => typeof key === 'string');

function mangled(at: Field): Problem {
  return {
    message: `${keyOf(at)} will be refused with a placeholder in it: Flux replaces only variables written as \${NAME}`,
    help: 'Write the variable with a dollar sign and both braces.',
  };
}

function neverReplaced(at: Field, kustomization: Resource, mayBePatched: boolean): Problem {
  return {
    message: `${keyOf(at)} will be refused with its \${…} still in it: Kustomization ${kustomization.name} substitutes no variables`,
    help: 'Set at least one variable under postBuild.substitute; without one, even defaults stay as text.',
    assumptions: [mayBePatched && 'no patch gives it a postBuild'],
  };
}
