import { join } from 'node:path';
import type { Field } from '../core/field.ts';
import { formatPath, startsWithPath, valueAt } from '../core/json.ts';
import { fileOf, keyOfOrigin } from '../core/origin.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import { STAGES, type Stage } from '../core/stage.ts';
import { addTo, groupBy, lazy, memoize, remember } from '../util/collections.ts';
import { compareText } from '../util/words.ts';
import { fieldsOf, type GradedDiagnostic } from './grade.ts';
import { deployedName, stablePath, writtenName } from './identity.ts';
import type { Rule } from './rule.ts';

type Diagnostics = readonly GradedDiagnostic[];

/** What several targets say of one fault, in the order of their names. */
export type Duplicates = readonly [GradedDiagnostic, ...GradedDiagnostic[]];

const STALLING_STAGES: readonly Stage[] = ['binding', 'scheduling', 'attach', 'rollout'];

function foreseesStalls({ stage }: Rule): boolean {
  return STALLING_STAGES.includes(stage);
}

/**
 * One diagnostic per cause in one target. `switchedOff` is what rules that are off would say: turning a rule off must
 * not hand its findings to another that meets the same faults.
 */
export function reduce(
  diagnostics: Diagnostics,
  switchedOff: (isCause: (rule: Rule) => boolean) => Diagnostics,
): GradedDiagnostic[] {
  const stalls = lazy(() => stallsByObject([...diagnostics, ...switchedOff(foreseesStalls)]));
  const subjectsTakenFrom = memoize(({ yieldsTo }: Rule) => {
    const isCause = ({ id }: Rule) => yieldsTo?.includes(id) === true;
    const causes = [...diagnostics.filter(({ rule }) => isCause(rule)), ...switchedOff(isCause)];
    return new Set(causes.flatMap(({ at, subject }) => [keyOfField(at), at.resource, subject]));
  });
  const isSaidAlready = ({ rule, at, subject, yieldsOn = [], ownSeverity }: GradedDiagnostic) =>
    (rule.yieldsTo && subjectsTakenFrom(rule).has(subject ?? keyOfField(at))) ||
    yieldsOn
      .flatMap((resource) => stalls().get(resource) ?? [])
      .some((other) => other.ownSeverity === 'error' || other.ownSeverity === ownSeverity);
  const restsOnUnknownPatch = (diagnostic: GradedDiagnostic) =>
    !diagnostic.despiteUnknownPatch && fieldsOf(diagnostic).some(({ resource }) => resource.hasUnknownPatch);
  return withoutCopies(withoutConsequences(diagnostics.filter((d) => !restsOnUnknownPatch(d) && !isSaidAlready(d))));
}

const keyOfField = ({ resource, path }: Field) => `${identityOf(resource)} ${formatPath(path)}`;

function stallsByObject(diagnostics: Diagnostics): Map<Resource, GradedDiagnostic[]> {
  const stalls = new Map<Resource, GradedDiagnostic[]>();
  for (const diagnostic of diagnostics) {
    if (diagnostic.yieldsOn || !diagnostic.symptom || !foreseesStalls(diagnostic.rule)) continue;
    for (const { resource } of fieldsOf(diagnostic)) addTo(stalls, resource, diagnostic);
  }
  return stalls;
}

/** An error silences later stages on its field, and a refusal all that rests on its field. */
function withoutConsequences(diagnostics: Diagnostics): GradedDiagnostic[] {
  const errors = groupBy(
    diagnostics.filter(({ severity }) => severity === 'error'),
    ({ at }) => at.resource,
  );
  const stageOf = ({ rule }: GradedDiagnostic) => STAGES.indexOf(rule.stage);
  const causesAt = (field: Field, later: GradedDiagnostic) =>
    (errors.get(field.resource) ?? []).filter((cause) => stageOf(cause) < stageOf(later) && overlap(cause.at, field));
  return diagnostics.filter(
    (each) =>
      each.rule.stage === 'update' ||
      (causesAt(each.at, each).length === 0 &&
        !each.related.some(({ at }) => causesAt(at, each).some(({ rule }) => rule.stage === 'admission'))),
  );
}

/** The same field, or a list and one of its items. A whole object or spec is too broad to mean the same cause. */
function overlap(a: Field, b: Field): boolean {
  const [outer, inner] = a.path.length <= b.path.length ? [a.path, b.path] : [b.path, a.path];
  const rest = inner.slice(outer.length);
  return startsWithPath(inner, outer) && (rest.length === 0 || (rest.length === 1 && typeof rest[0] === 'number'));
}

/**
 * An operator or a chart may make several objects from one setting, such as a claim per instance. One repair mends them
 * all, so the first speaks for the rest. Objects that lack a field may each need their own, unless they are numbered copies.
 */
function withoutCopies(diagnostics: Diagnostics): GradedDiagnostic[] {
  const firsts = new Map<object, Map<string, string>>();
  return diagnostics.filter(({ rule, severity, at }) => {
    const { owner, name, kind } = at.resource;
    if (!owner) return true;
    const { document, path } = at.origin;
    const setting = at.isSet ? JSON.stringify(at.value) : name.replace(/\d+/g, '');
    const key = [rule.id, severity, deployedName(owner), kind, stablePath(at), formatPath(path), setting].join('\0');
    const inDocument = remember(firsts, document, () => new Map<string, string>());
    return remember(inDocument, key, () => name) === name;
  });
}

/** Joins what several targets inherit from one line. */
export function joinDuplicates(diagnostics: Diagnostics): Duplicates[] {
  const ordered = withoutEchoes(diagnostics).toSorted((a, b) => compareText(a.target, b.target));
  const joined = split(ordered, placeKey).flatMap(byObject).flatMap(byEvidence);
  const byChartLine = groupBy(joined, (same) => chartLineKey(same[0]) ?? same);
  return [...byChartLine.values()].flatMap((groups) => split(groups.flat(), () => ''));
}

/** What is so in one target need not be said again of an object that another has only on some condition. */
function withoutEchoes(diagnostics: Diagnostics): Diagnostics {
  const isAssumed = (diagnostic: GradedDiagnostic) => fieldsOf(diagnostic).some(({ resource }) => resource.assumption);
  const keyOf = ({ rule, at }: GradedDiagnostic) => JSON.stringify([rule.id, keyOfOrigin(at.origin), stablePath(at)]);
  const sure = lazy(
    () => new Set(diagnostics.filter((each) => each.severity !== 'info' && !isAssumed(each)).map(keyOf)),
  );
  return diagnostics.filter((each) => !isAssumed(each) || !sure().has(keyOf(each)));
}

/** A line of a chart is mended once, however many releases it goes into. A change is judged for each of them. */
function chartLineKey({ rule, severity, at }: GradedDiagnostic): string | undefined {
  const { source, release, kind } = at.resource;
  if (source !== 'rendered' || !release?.directory || rule.stage === 'update') return undefined;
  const file = fileOf(at);
  const isOwn = file === fileOf(at.resource) || file === join(release.directory, 'values.yaml');
  // Fields that a helper writes all lead to the line that includes it.
  const keys = at.path.filter((key) => typeof key === 'string');
  const isName = at.origin.document.traceBack && keys.at(-1) === 'claimName';
  const value = typeof at.value === 'object' || isName ? null : at.value;
  return isOwn ? JSON.stringify([rule.id, severity, keyOfOrigin(at.origin), kind, keys, value]) : undefined;
}

function split(diagnostics: Diagnostics, keyOf: (diagnostic: GradedDiagnostic) => unknown): Duplicates[] {
  return [...groupBy(diagnostics, keyOf).values()].flatMap(([first, ...rest]) => (first ? [[first, ...rest]] : []));
}

function placeKey({ rule, severity, at }: GradedDiagnostic): string {
  const { source, kind, name } = at.resource;
  // Each environment may install a release in another namespace.
  const object = source === 'rendered' ? [kind, name] : writtenName(at.resource);
  return JSON.stringify([rule.id, severity, keyOfOrigin(at.origin), object, stablePath(at)]);
}

/** One line gives a target several objects when, say, two overlays of one base are deployed side by side. */
function byObject(same: Duplicates): Duplicates[] {
  const nameOf = ({ at }: GradedDiagnostic) => deployedName(at.resource);
  const isRepeated = split(same, ({ target }) => target).some((own) => new Set(own.map(nameOf)).size > 1);
  return isRepeated ? split(same, nameOf) : [same];
}

/** Faults differ if they rest on other values. Where one target has several, its first is every other's first. */
function byEvidence(same: Duplicates): Duplicates[] {
  if (same.length === 1) return [same];
  return split(same, (diagnostic) => JSON.stringify(fieldsOf(diagnostic).map(evidenceAt))).flatMap((alike) => {
    const counts = new Map<string, number>();
    return split(alike, ({ target }) => counts.set(target, (counts.get(target) ?? 0) + 1).get(target));
  });
}

/** Overlays rename objects and the references to them, which makes no other fault. */
function evidenceAt({ value, path, origin }: Field): unknown {
  const isName = /^(?:name|namespace|claimName)$/.test(String(path.at(-1)));
  const evidence = isName ? valueAt(origin.document.value, origin.path) : value;
  return typeof evidence === 'object' ? null : evidence;
}
