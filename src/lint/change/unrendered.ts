import { join } from 'node:path';
import { fieldOf } from '../core/field.ts';
import type { Release } from '../core/release.ts';
import type { Cluster } from '../model/types.ts';
import { entriesOf } from '../render/read.ts';
import { isInside } from '../source/paths.ts';
import { unique } from '../util/collections.ts';
import type { UnjudgedEdit } from './change.ts';
import { type EditedFile, type EditedFiles, editedLines, shownAt } from './edited-files.ts';
import { isSameRelease } from './fates.ts';
import { digestOf } from './transition.ts';

/** The charts that rendered in the base and do not now, and the edited ones that need helm where there is none. */
export function unrenderedCharts(cluster: Cluster, before: Cluster, files: EditedFiles): UnjudgedEdit[] {
  return cluster.target.releases.flatMap((release): UnjudgedEdit | [] => {
    const { how, obstacle, hasStorage } = release.reading;
    const isFailed = how !== 'rendered' && (obstacle === 'no-helm' || obstacle === 'render-failed');
    // A chart of the repository is rendered leniently where its values may be incomplete, which hides what breaks it.
    const mayHideFailure = how === 'rendered' && release.directory !== undefined && !release.hasHiddenValues;
    const old = (isFailed || mayHideFailure) && before.target.releases.find((other) => isSameRelease(other, release));
    if (!old) return [];
    const lines = editedFilesOf(release, files).flatMap(editedLines);
    const [line] = lines;
    const isBroken = isFailed
      ? old.reading.how === 'rendered'
      : line &&
        release.reading.digest?.() !== old.reading.digest?.() &&
        release.reading.rendersUnchanged?.() === false &&
        old.reading.rendersUnchanged?.();
    const needsHelm = line && obstacle === 'no-helm' && release.directory && (hasStorage || old.reading.hasStorage);
    if (!isBroken && !needsHelm) return [];
    return {
      at: line ? shownAt(release.at.resource, line) : fieldOf(release.at.resource),
      reason: isBroken
        ? `chart ${release.chart} rendered before this change, and no longer does`
        : `chart ${release.chart} or its values change, and helm is not installed`,
      step: isBroken ? 'run helm template on the chart with these values, and mend what it reports' : 'install helm',
      transition: {
        from: isBroken ? 'rendered' : 'not rendered',
        to: `not rendered, ${digestOf(lines.map(({ text }) => text).join('\n'))}`,
      },
      isError: true,
      release: old,
    };
  });
}

/** The releases whose chart is on this machine for only one side of the change. Their objects cannot be compared. */
export function halfFetched(cluster: Cluster, before: Cluster): (UnjudgedEdit & { release: Release })[] {
  return cluster.target.releases.flatMap((release) => {
    const old = before.target.releases.find((other) => isSameRelease(other, release));
    const [rendered, lacking] = release.reading.how === 'rendered' ? [release, old] : [old, release];
    if (!old || rendered?.reading.how !== 'rendered' || lacking?.reading.obstacle !== 'no-archive') return [];
    if (!rendered.reading.hasStorage && !lacking.reading.hasStorage && rendered.id === rendered.name) return [];
    return {
      at: fieldOf(release.at.resource),
      reason: `the ${lacking === old ? 'earlier' : 'new'} version of chart ${release.chart} is not on this machine`,
      step: 'run kvlint pull with this --base',
      transition: { from: String(old.version?.join('.')), to: String(release.version?.join('.')) },
      release: old,
    };
  });
}

function editedFilesOf({ directory, files: values }: Release, files: EditedFiles): EditedFile[] {
  const templates = directory ? entriesOf(join(directory, 'templates'), files.head) : [];
  const helpers = templates
    .filter(({ name }) => name.endsWith('.tpl'))
    .map(({ name }) => join(String(directory), 'templates', name));
  const inChart = files.all().flatMap(({ after: { path } }) => (directory && isInside(path, directory) ? path : []));
  return unique([...values, ...inChart, ...helpers]).flatMap((path) => files.at(path) ?? []);
}
