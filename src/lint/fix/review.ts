import { parse } from 'node:path';
import type { Edit } from '../core/diagnostic.ts';
import { fileOf } from '../core/origin.ts';
import { type Resource, writtenFileOf, writtenResource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { fieldsOf, type GradedDiagnostic } from '../engine/grade.ts';
import { deployedName, formatReference, stablePath, writtenName } from '../engine/identity.ts';
import { STAGES, type Stage } from '../engine/rule.ts';
import type { CheckResult } from '../report/run.ts';
import { displayPath, foldersAbove } from '../source/paths.ts';
import { groupBy, lazy, unique } from '../util/collections.ts';
import { fieldIn } from './plan.ts';

/** One way in which the files are worse for some fixes. */
export interface Harm {
  /** A clause that tells the user why a fix was not made. */
  readonly reason: string;
  /** The same harm has the same key in the next trial. */
  readonly key: string;
  /** What the fix behind it is likely to touch, in the terms of `tracesOf`: from the narrowest guess to the widest. */
  readonly clues: readonly (() => readonly (string | GradedDiagnostic)[])[];
  /** The finding that is new, if that is the harm. */
  readonly diagnostic?: GradedDiagnostic;
  /** Where in a volume's path it would show. */
  readonly stage?: Stage;
}

const objectKey = (resource: Resource) => `${writtenFileOf(resource)}\0${writtenName(writtenResource(resource))}`;
const targetKey = (name: string) => `\0${name}`;
const editsOf = ({ fix }: GradedDiagnostic): readonly Edit[] => fix?.edits ?? [];

/** The objects, files, folders and targets that the fix of a diagnostic touches. */
export function tracesOf(diagnostic: GradedDiagnostic): string[] {
  const fields = [diagnostic.at, ...editsOf(diagnostic).map(fieldIn)];
  const files = unique(fields.map(fileOf));
  const folders = files.flatMap((path) => foldersAbove(path, parse(path).root));
  return [targetKey(diagnostic.target), ...fields.map(({ resource }) => objectKey(resource)), ...files, ...folders];
}

// An edit moves lines and may rename list items, so findings are compared by their object and counted.
function keyOf({ rule, severity, target, at }: GradedDiagnostic): string {
  return [rule.id, severity, target, rule.check ? deployedName(at.resource) : fileOf(at)].join('\0');
}

export const placeOf = (diagnostic: GradedDiagnostic) => `${keyOf(diagnostic)}\0${stablePath(diagnostic.at)}`;

/** One state of the files: all that is wrong in it, known or not and selected or not, and what each cluster gets. */
export class State {
  readonly #diagnostics: readonly GradedDiagnostic[];
  readonly #byKey: Map<string, GradedDiagnostic[]>;
  readonly #places: Set<string>;
  readonly #targets: Map<string, Target>;

  /** The second diagnosis is of all targets that read the edited files, where the first may not be. */
  constructor(
    asked: CheckResult,
    private readonly whole = asked,
  ) {
    const diagnoses = [...new Set([asked, whole])];
    this.#diagnostics = diagnoses.flatMap(({ diagnostics }) => diagnostics);
    this.#byKey = groupBy(this.#diagnostics, keyOf);
    this.#places = new Set(this.#diagnostics.map(placeOf));
    const { analysis } = whole;
    this.#targets = new Map(analysis.targets.map((target) => [target.name, analysis.clusterOf(target).target]));
  }

  has(diagnostic: GradedDiagnostic): boolean {
    return this.#places.has(placeOf(diagnostic));
  }

  #count(key: string): number {
    return this.#byKey.get(key)?.length ?? 0;
  }

  /** Whether a diagnostic of the earlier state still stands. Its place alone may have gone to the next item of a list. */
  keeps(diagnostic: GradedDiagnostic, before: State): boolean {
    const isItem = typeof diagnostic.at.path.at(-1) === 'number';
    const key = keyOf(diagnostic);
    return this.has(diagnostic) && (!isItem || this.#count(key) >= before.#count(key));
  }

  /** How this state is worse than the one before some diagnostics were fixed, and then those that this uncovered. */
  harmsSince(before: State, fixed: readonly GradedDiagnostic[], uncovered: readonly GradedDiagnostic[]): Harm[] {
    const gone = [...before.#diagnostics.filter((each) => !this.keeps(each, before)), ...uncovered];
    const mended = groupBy(gone, ({ target }) => target);
    return [
      ...this.#newSince(before, fixed).map((diagnostic) => harmOf(diagnostic, before.#cluesTo(diagnostic))),
      ...[...before.#targets].flatMap(([name, old]) => harmsTo(old, this.#targets.get(name), mended.get(name) ?? [])),
      ...this.#unreadSince(before),
      ...this.#sharedSince(before),
    ];
  }

  #cluesTo(diagnostic: GradedDiagnostic): Harm['clues'] {
    const target = this.#targets.get(diagnostic.target);
    return target ? [() => reachOf(target)] : this.#cluesNear(fileOf(diagnostic.at));
  }

  readonly #inFolder = lazy(() => groupBy(this.#targets.values(), ({ directory }) => directory));

  /** For a file such as a kustomization or a patch: the targets of its folder, and then of each folder above. */
  #cluesNear(path: string): Harm['clues'] {
    const folders = foldersAbove(path, this.whole.analysis.workspace.root);
    return folders.map((folder) => () => [folder, ...(this.#inFolder().get(folder)?.flatMap(reachOf) ?? [])]);
  }

  #newSince(before: State, fixed: readonly GradedDiagnostic[]): GradedDiagnostic[] {
    const gone = groupBy(fixed, keyOf);
    return [...this.#byKey].flatMap(([key, now]) => {
      if (now.length <= before.#count(key) - (gone.get(key)?.length ?? 0) || now[0]?.severity === 'info') return [];
      const unseen = now.filter((diagnostic) => !before.has(diagnostic));
      return unseen.length > 0 ? unseen : now;
    });
  }

  /** A workload that starts on the PVC of another reads and writes that one's data. */
  #sharedSince(before: State): Harm[] {
    const earlier = before.#users();
    return [...this.#users()].flatMap(([key, { claim, workloads }]) => {
      const known = new Set(earlier.get(key)?.workloads.map(deployedName));
      const added = workloads.filter((workload) => !known.has(deployedName(workload)));
      if (workloads.length < 2 || added.length === 0) return [];
      const reason = `it would mount PVC ${claim}, which another workload uses`;
      return { key, reason, stage: 'mount', clues: [() => added.map(objectKey)] };
    });
  }

  #users(): Map<string, { claim: string; workloads: Resource[] }> {
    const { analysis } = this.whole;
    const entries = analysis.targets.flatMap((target) =>
      analysis.clusterOf(target).claims.map(({ namespace, name, form, uses, field }) => {
        const workloads = unique(uses.map(({ workload }) => workload.field.resource));
        const owner = form === 'object' ? '' : deployedName(field.resource);
        return [[target.name, namespace, name, owner].join('\0'), { claim: name, workloads }] as const;
      }),
    );
    return new Map(entries);
  }

  #unreadSince(before: State): Harm[] {
    const byFile = ({ whole }: State) =>
      groupBy(
        whole.analysis.targets.flatMap(({ unchecked }) => unchecked),
        ({ path = '' }) => path,
      );
    const earlier = byFile(before);
    return [...byFile(this)].flatMap(([path, notes]) => {
      const known = new Set(earlier.get(path)?.map(({ reason }) => reason));
      const added = notes.find(({ reason }) => !known.has(reason));
      if (!added || new Set(notes.map(({ reason }) => reason)).size <= known.size) return [];
      return {
        key: `${path}\0${added.reason}`,
        reason: `${path ? displayPath(this.whole.analysis.workspace.fs.cwd, path) : 'less'} would no longer be checked in full: ${added.reason}`,
        clues: [() => [path], ...before.#cluesNear(path)],
      };
    });
  }
}

const reachOf = ({ name, resources }: Target) => [targetKey(name), ...resources.map(fileOf)];

function harmOf(diagnostic: GradedDiagnostic, wider: Harm['clues']): Harm {
  const { rule, message, at } = diagnostic;
  const lead = rule.stage === 'update' ? 'the cluster would not take the update' : 'it would bring a new finding';
  const fields = fieldsOf(diagnostic);
  return {
    diagnostic,
    stage: rule.stage,
    key: placeOf(diagnostic),
    reason: `${lead}: ${message} [${rule.id}]`,
    clues: [
      () => [objectKey(at.resource)],
      () => fields.map(({ resource }) => objectKey(resource)),
      () => fields.map(fileOf),
      ...wider,
    ],
  };
}

/** A target must still be known as fully as it was, and change only in the objects that had a fault. */
function harmsTo(old: Target, now: Target | undefined, mended: readonly GradedDiagnostic[]): Harm[] {
  const changed = changedIn(old.resources, now?.resources ?? []);
  const harm = (reason: string, objects: readonly Resource[]): Harm => ({
    key: `${old.name}\0${reason}`,
    reason,
    clues: [() => objects.map(objectKey), () => objects.map(fileOf), () => reachOf(old)],
  });
  const known = ({ resources }: Target) => resources.filter(({ hasUnknownPatch }) => !hasUnknownPatch).length;
  if (!now || now.gaps.length > old.gaps.length || known(now) < known(old))
    return [harm(`target ${old.name} would no longer build, or be checked as fully`, changed)];

  const fields = mended.flatMap((diagnostic) => [diagnostic.at, ...editsOf(diagnostic).map(fieldIn)]);
  const faulty = new Set(fields.map(({ resource }) => deployedName(writtenResource(resource))));
  const edited = new Set(fields.map(({ origin }) => origin.document));
  // A chart may copy one value into any of its objects.
  const hadFault = (resource: Resource) =>
    faulty.has(deployedName(writtenResource(resource))) ||
    (resource.source === 'rendered'
      ? mended.length > 0
      : edited.has(writtenResource(resource).origin.document) && !isCopied(resource));
  const copies = lazy(() =>
    groupBy(
      old.resources.filter(({ owner }) => !owner),
      ({ origin }) => origin.document,
    ),
  );
  const isCopied = (resource: Resource) => (copies().get(writtenResource(resource).origin.document)?.length ?? 0) > 1;
  return changed
    .filter((resource) => !hadFault(resource))
    .map((each) =>
      harm(`it would change ${formatReference(each)} in target ${old.name}, where it has no such fault`, [each]),
    );
}

/** The objects that are no longer there as they were. Those of files that did not change are the very same values. */
function changedIn(old: readonly Resource[], now: readonly Resource[]): Resource[] {
  const without = (resources: readonly Resource[], others: readonly Resource[], keyOf: (each: Resource) => unknown) => {
    const keys = new Set(others.map(keyOf));
    return resources.filter((each) => !keys.has(keyOf(each)));
  };
  const itself = ({ value }: Resource) => value;
  return without(without(old, now, itself), without(now, old, itself), ({ value }) => JSON.stringify(value));
}

/**
 * An object that the API server refuses hides its later faults. A safe fix only spells out what the author meant, so
 * it does not cause those that then show. A refused update is different: the fix itself is what would be refused.
 */
export function wasOnlyHidden({ stage }: Harm, isAllSpelling: boolean): boolean {
  return (
    isAllSpelling && stage !== undefined && stage !== 'update' && STAGES.indexOf(stage) > STAGES.indexOf('admission')
  );
}
