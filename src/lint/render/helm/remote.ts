import { APP_TEMPLATE } from '../../catalog/app-template.ts';
import { hintsAt } from '../../catalog/name-hints.ts';
import type { Field } from '../../core/field.ts';
import { holdsKey, type Json } from '../../core/json.ts';
import type { Release } from '../../core/release.ts';
import type { Contents, Gap } from '../../core/target.ts';
import { isEmpty } from '../go-template/value.ts';
import { inferChart } from '../infer/chart.ts';
import { countOf, isSwitchedOff, readConventions } from '../infer/conventions.ts';
import { claimGap, embeddedGaps } from '../infer/gaps.ts';
import { expandAppTemplate } from './app-template/expand.ts';
import { expandCatalogued, findChart } from './catalogued.ts';
import type { ChartContents } from './release.ts';
import { effectiveValues } from './templates.ts';

const STORAGE_KINDS = ['StorageClass', 'CSIDriver', 'VolumeSnapshotClass', 'VolumeAttributesClass', 'CephCluster'];

/** What can be told from the name and the values of a chart that is not in the repository. */
export function expandRemote(release: Release): ChartContents {
  const chart = findChart(release.chart);
  // With values unread, the recipes of a chart that uses storage would all be in doubt, and its usual keys say more.
  const modelled =
    release.chart === APP_TEMPLATE
      ? expandAppTemplate(release)
      : chart && !(chart.reads && release.hasHiddenValues) && expandCatalogued(chart, release);
  const expansion: ChartContents = modelled
    ? { ...modelled, reading: { how: 'modelled', hasStorage: holdsClaims(modelled) } }
    : followConventions(release);
  const unread = release.chart === APP_TEMPLATE ? [] : embeddedGaps(release.values, release.resource);
  return { ...expansion, gaps: [...expansion.gaps, ...unread] };
}

export function holdsClaims({ resources }: Contents): boolean {
  return resources.some(
    ({ kind, value }) =>
      kind === 'PersistentVolumeClaim' ||
      holdsKey(value.spec, /^(?:claimName|volumeClaimTemplates?)$/, (held) => !Array.isArray(held) || held.length > 0),
  );
}

function followConventions(release: Release): ChartContents {
  const { resource: owner, chart, name } = release;
  const root = effectiveValues(release);
  const conventions = readConventions(root);
  const resources = inferChart(conventions, root, release);
  const reason = `the chart of release ${name} is not in these files`;
  const gaps: Gap[] = [
    claimGap(root, owner, conventions, reason, [owner.name, name, chart ?? name]),
    ...clusterGaps(root, chart, reason),
  ];
  return {
    resources,
    gaps,
    reading: {
      how: resources.length > 0 ? 'inferred' : 'unread',
      hasStorage: countOf(conventions) + resources.length > 0 || hasDiskSize(root),
      obstacle: 'no-archive',
    },
  };
}

function hasDiskSize(holder: Field): boolean {
  const isSize = ([key, { value }]: [string, Field]) =>
    /^(?:size|(?:storage|disk|volume)(?:Size)?)$/.test(key) && /^\d+[GT]i?$/.test(String(value));
  return !isSwitchedOff(holder) && (holder.entries().some(isSize) || holder.children().some(hasDiskSize));
}

/** Classes and volumes come only from a chart whose name or values suggest that it makes them. */
function clusterGaps(values: Field, chart: string | undefined, reason: string): Gap[] {
  const isFilled = (value: Json) => typeof value === 'object' && !isEmpty(value);
  const isNamed = (...lists: Parameters<typeof hintsAt>[0][]) => !chart || lists.some((list) => hintsAt(list, chart));
  const makesClasses =
    isNamed('storageSoftware', 'classCharts') || holdsKey(values.value, /storageClass(?:es)?$/i, isFilled);
  const makesVolumes = isNamed('volumeCharts') || holdsKey(values.value, /^(?:pvs?|persistentVolumes|createPV\w*)$/i);
  return [
    ...(makesClasses ? [{ reason, kinds: STORAGE_KINDS }] : []),
    ...(makesVolumes ? [{ reason, kinds: ['PersistentVolume', 'PersistentVolumeClaim'] }] : []),
  ];
}
