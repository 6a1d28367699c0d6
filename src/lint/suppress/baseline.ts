import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fileOf } from '../core/origin.ts';
import { lineDigest, messageOf } from '../engine/findings.ts';
import { type GradedDiagnostic, isAboutInput, isTextOnly } from '../engine/grade.ts';
import { deployedName, formatReference, stablePath } from '../engine/identity.ts';
import type { Rule } from '../engine/rule.ts';
import type { Writer } from '../host/host.ts';
import { displayPath } from '../source/paths.ts';
import { groupBy, lazy, remember, unique } from '../util/collections.ts';
import { type BaselineEntry, readBaseline, writeBaseline } from './baseline-file.ts';
import { type BaselineRun, recheckedBy } from './recheck.ts';

export interface BaselineResult {
  /** What the baseline covers. */
  readonly known: ReadonlySet<GradedDiagnostic>;
  /** How many of its entries this run checked, and no longer match a finding. */
  readonly stale: number;
}

/** Each finding is held against the baseline of its config file. Undefined where there is none. */
export function applyBaselines(run: BaselineRun, rules: readonly Rule[], writer?: Writer): BaselineResult | undefined {
  const { configuration, analysis } = run;
  const targets = new Map(analysis.targets.map((target) => [target.name, target]));
  const byBaseline = groupBy(run.diagnostics, ({ at, target }) =>
    configuration.baselineOf(configuration.scopeOf(fileOf(at), targets.get(target))),
  );
  const results = unique([...configuration.baselines, ...byBaseline.keys()]).flatMap((path) =>
    path ? applyBaseline({ ...run, diagnostics: byBaseline.get(path) ?? [] }, rules, path, writer) : [],
  );
  if (results.length === 0) return undefined;
  return {
    known: new Set(results.flatMap(({ known }) => [...known])),
    stale: results.reduce((sum, { stale }) => sum + stale, 0),
  };
}

/** Holds the findings against the baseline, after recording them in it if there is a writer. Info findings are never recorded. */
function applyBaseline(
  run: BaselineRun,
  rules: readonly Rule[],
  path: string,
  writer: Writer | undefined,
): BaselineResult {
  const { diagnostics, analysis, isSelected } = run;
  const { fs, root } = analysis.workspace;
  const folder = dirname(path);
  const stored = writer && !fs.stat(path) ? [] : readBaseline(fs, path);
  const present = new Map(
    diagnostics.filter(({ severity }) => severity !== 'info').map((each) => [each, entryOf(each, folder)]),
  );
  // Every target that reads a selected file takes part in the run, so a name that is missing from it is no more.
  const names = new Set(analysis.targets.map(({ name }) => name));
  const hasLostTarget = ({ target, file }: BaselineEntry) =>
    target !== '' && !names.has(target) && (isSelected(resolve(folder, file)) || !fs.stat(resolve(root, target)));
  const { known, unmatched } = pair(present, stored, hasLostTarget, isSameChange(run, path));
  const isRechecked = recheckedBy(run, rules, folder);
  if (!writer) return { known, stale: unmatched.filter(isRechecked).length };

  writeBaseline(writer, fs.cwd, path, [...present.values(), ...unmatched.filter((entry) => !isRechecked(entry))]);
  return { known: new Set(present.keys()), stale: 0 };
}

/** The key of a fault, which holds no line number. */
function entryOf(diagnostic: GradedDiagnostic, folder: string): BaselineEntry {
  const { rule, severity, at, target, transition } = diagnostic;
  const file = displayPath(folder, fileOf(at));
  const object = isTextOnly(at.resource) ? formatReference({ kind: 'File', name: file }) : deployedName(at.resource);
  const field = isAboutInput(diagnostic) ? `line ${lineDigest(at)}` : stablePath(at);
  const change = transition && `${transition.from} to ${transition.to}`;
  return { rule: rule.id, target, object, field, severity, file, message: messageOf(diagnostic), change };
}

/** An entry without the values is taken for the present change only if that change adds it. */
function isSameChange({ before }: BaselineRun, path: string): (old: BaselineEntry, now: BaselineEntry) => boolean {
  const inBase = lazy(() => (before?.workspace.fs.stat(path) ? readBaseline(before.workspace.fs, path) : []));
  return (old, { change }) =>
    change === undefined ||
    (old.change === undefined ? !inBase().some((entry) => isDeepStrictEqual(entry, old)) : old.change === change);
}

/**
 * An entry covers one finding, and none more severe than it records. Among equal keys, equal messages are paired first.
 * One whose target was renamed or split covers its finding once in each of the targets that there are now.
 */
function pair(
  present: ReadonlyMap<GradedDiagnostic, BaselineEntry>,
  stored: readonly BaselineEntry[],
  hasLostTarget: (entry: BaselineEntry) => boolean,
  isSameChange: (old: BaselineEntry, now: BaselineEntry) => boolean,
) {
  // What follows a colon in a key may be a value, which an entry holds either hidden or as it is written.
  const keyOf = ({ rule, object, field }: BaselineEntry) =>
    [rule, object, field.replace(/[:=](?![^[]*\]).*/s, ':')].join('\0');
  const byKey = groupBy(stored, keyOf);
  const known = new Set<GradedDiagnostic>();
  const usedFor = new Map<BaselineEntry, Set<string>>();
  const fits: ((old: BaselineEntry, now: BaselineEntry) => boolean)[] = [
    (old, now) => old.target === now.target && old.message === now.message,
    (old, now) => old.target === now.target,
    hasLostTarget,
  ];
  for (const fit of fits) {
    for (const [diagnostic, now] of present) {
      const entry = (known.has(diagnostic) ? [] : (byKey.get(keyOf(now)) ?? [])).find(
        (old) =>
          (old.severity === 'error' || old.severity === now.severity) &&
          !usedFor.get(old)?.has(now.target) &&
          fit(old, now) &&
          isSameChange(old, now),
      );
      if (!entry) continue;
      remember(usedFor, entry, () => new Set()).add(now.target);
      known.add(diagnostic);
    }
  }
  return { known, unmatched: stored.filter((entry) => !usedFor.has(entry)) };
}
