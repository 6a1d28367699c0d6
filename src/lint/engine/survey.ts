import { join } from 'node:path';
import type { Analysis } from '../analyse.ts';
import type { Subject } from '../change/base.ts';
import type { Field } from '../data/field.ts';
import { type Origin, originOf } from '../data/origin.ts';
import { type Resource, writtenResource } from '../data/resource.ts';
import type { Target } from '../data/target.ts';
import { compareText } from '../data/words.ts';
import type { Report } from '../report/types.ts';
import { stablePath, writtenName } from './identity.ts';
import type { Rule } from './rule.ts';
import { runRules, type Verdict } from './run.ts';

/** What the rules said about the selected files, and how much they looked at. */
export interface Survey {
  readonly verdicts: readonly Verdict[];
  readonly unchecked: Report['unchecked'];
  readonly objects: number;
  readonly claims: number;
}

export interface Surveyor {
  readonly rules: readonly Rule[];
  /** Drops the verdicts that the user has silenced. It sees those on files that are not selected too. */
  sift(verdicts: readonly Verdict[], target: Target): readonly Verdict[];
  isIgnored(path: string, target: Target): boolean;
}

export function originOfField({ resource, path }: Field): Origin {
  return originOf(resource, path);
}

/** The files that have a part in a field: the one that last wrote it, and the one that holds its object. */
export function filesOf(field: Field): string[] {
  return [originOfField(field), writtenResource(field.resource).origin].map(({ document }) => document.file.path);
}

export function survey(analysis: Analysis, subjects: Iterable<Subject>, surveyor: Surveyor): Survey {
  const { workspace, notes } = analysis;
  const verdicts: Verdict[] = [];
  const [objects, claims] = [new Set<string>(), new Set<string>()];
  const skipped = new Map<string, Set<string>>();
  const skip = (reason: string, what: string) => skipped.set(reason, (skipped.get(reason) ?? new Set()).add(what));
  const gaps = new Set<string>();

  for (const subject of subjects) {
    const { target } = subject.cluster;
    // Naming an overlay asks about all that it deploys, wherever its bases lie.
    const isWhole = workspace.isSelected(join(target.directory, 'kustomization.yaml'));
    const isIgnored = (path: string) => surveyor.isIgnored(path, target);
    const isSelected = (path: string) => (isWhole || workspace.isSelected(path)) && !isIgnored(path);
    const involves = (field: Field) => filesOf(field).some(isSelected);

    const results = runRules(surveyor.rules, subject);
    for (const verdict of surveyor.sift(results.verdicts, target)) {
      if (filesOf(verdict.at).some(isIgnored)) continue;
      if ([verdict, ...verdict.related].some(({ at }) => involves(at))) verdicts.push(verdict);
    }
    for (const { reason, at } of results.unchecked) if (involves(at)) skip(reason, keyOfField(at));
    for (const resource of target.resources) {
      if (!resource.existing && !resource.owner && isSelected(fileOf(resource))) objects.add(keyOf(resource));
    }
    for (const { field } of subject.cluster.claims) {
      if (!field.resource.existing && isSelected(fileOf(field.resource))) claims.add(keyOfField(field));
    }
    if (isWhole) for (const { reason } of target.gaps) gaps.add(reason);
  }
  for (const { reason, path } of notes.unchecked) if (!path || workspace.isSelected(path)) skip(reason, path ?? '');
  for (const reason of gaps) if (!skipped.has(reason)) skip(reason, '');

  const unchecked = [...skipped].map(([reason, { size }]) => ({ reason, count: size }));
  unchecked.sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
  return { verdicts, unchecked, objects: objects.size, claims: claims.size };
}

// Keyed by where an object is written, so that it counts once however many overlays inherit it.
const fileOf = (resource: Resource): string => writtenResource(resource).origin.document.file.path;
const keyOf = (resource: Resource): string => `${fileOf(resource)}\0${writtenName(resource)}`;
const keyOfField = (field: Field): string => `${keyOf(field.resource)}\0${stablePath(field)}`;
