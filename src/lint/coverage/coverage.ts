import { join } from 'node:path';
import type { Field } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import type { Unchecked } from '../core/problem.ts';
import type { Release } from '../core/release.ts';
import { type Resource, writtenFileOf, writtenResource } from '../core/resource.ts';
import { stablePath, writtenName } from '../engine/identity.ts';
import type { Cluster } from '../model/types.ts';
import { groupBy, unique } from '../util/collections.ts';
import { compareText, plural } from '../util/words.ts';
import { type StorageUser, storageUsersIn } from './users.ts';

/** One reason for which something was not judged, and all that it applies to. */
export interface UncheckedGroup {
  readonly reason: string;
  readonly count: number;
  readonly paths: readonly string[];
  readonly step: string | undefined;
  readonly isStorage: boolean;
}

export interface Totals {
  /** The files that hold the objects. */
  readonly paths: ReadonlySet<string>;
  readonly objects: number;
  readonly claims: number;
  readonly storageUsers: Record<'total' | StorageUser['reading'], number>;
  /** Storage before notes, and then the most frequent first. */
  readonly unchecked: readonly UncheckedGroup[];
}

const LAST_RESORT = 'render it, and lint the output';

const keyOf = (resource: Resource): string => `${writtenFileOf(resource)}\0${writtenName(resource)}`;
const keyOfField = (field: Field): string => `${keyOf(field.resource)}\0${stablePath(field)}`;

/** What a run checked and what it did not. Things count by where they are written, however many overlays inherit them. */
export class Coverage {
  readonly #files = new Set<string>();
  readonly #objects = new Set<string>();
  readonly #claims = new Set<string>();
  /** Storage that one target could not check is unchecked, whatever the others saw. */
  readonly #users = new Map<string, StorageUser>();
  readonly #plainCharts = new Map<string, string>();
  readonly #entries = new Map<string, Unchecked>();

  count(cluster: Cluster, isSelected: (path: string) => boolean): void {
    const counts = (resource: Resource) => resource.source !== 'snapshot' && isSelected(writtenFileOf(resource));
    for (const resource of cluster.target.resources) {
      if (!counts(resource)) continue;
      this.#objects.add(keyOf(writtenResource(resource)));
      this.#files.add(writtenFileOf(resource));
    }
    for (const { field } of cluster.claims) if (counts(field.resource)) this.#claims.add(keyOfField(field));
    if (cluster.target.dormant) return;
    const ofReleases = new Set<string | undefined>();
    for (const user of storageUsersIn(cluster)) {
      if (!counts(user.resource) && !(user.release && pathsOf(user.release).some(isSelected))) continue;
      const key = keyOf(user.resource);
      if (user.reading !== 'modelled' || !this.#users.has(key)) this.#users.set(key, user);
      if (user.release) for (const path of pathsOf(user.release)) ofReleases.add(path);
    }
    // Why a release was not checked may be noted on a file of it that is not selected.
    for (const entry of cluster.target.unchecked) if (entry.isStorage && ofReleases.has(entry.path)) this.add(entry);
    for (const { reading, resource } of cluster.releases) {
      const isPlain = reading.obstacle === 'no-archive' && !reading.hasStorage;
      if (isPlain && counts(resource)) this.#plainCharts.set(keyOf(resource), writtenFileOf(resource));
    }
  }

  /** What reading the input left out. It is storage if it is so for any target. */
  add(entry: Unchecked): void {
    const key = `${entry.reason}\0${entry.path}`;
    if (!this.#entries.get(key)?.isStorage) this.#entries.set(key, entry);
  }

  /** What a rule could not judge. Count the cluster first: a workload that is unchecked as a whole needs no more notes. */
  note(reason: string, at: Field, step: string | undefined): void {
    if (this.#users.get(keyOf(at.resource))?.obstacle) return;
    this.#entries.set(`${reason}\0${keyOfField(at)}`, { reason, path: fileOf(at), step });
  }

  get isEmpty(): boolean {
    return this.#objects.size + this.#entries.size + this.#users.size === 0;
  }

  totals(): Totals {
    const users = [...this.#users.values()];
    const entries = [...this.#entries.values()];
    const explained = new Set(entries.flatMap(({ path, isStorage }) => (isStorage && path) || []));
    const unchecked = users.filter(({ reading }) => reading !== 'modelled');
    const ofReleases = new Set(unchecked.flatMap(({ release }) => (release ? pathsOf(release) : [])));
    const otherFiles = [...explained].filter((path) => !ofReleases.has(path)).length;
    const ofUsers = unchecked
      .filter(({ release }) => !release || !pathsOf(release).some((path) => explained.has(path)))
      .map(({ obstacle, resource }) => ({
        ...(obstacle ?? { reason: 'a chart was not read in full' }),
        path: writtenFileOf(resource),
        isStorage: true,
      }));
    const read = (how: StorageUser['reading']) => users.filter(({ reading }) => reading === how).length;
    return {
      paths: this.#files,
      objects: this.#objects.size,
      claims: this.#claims.size,
      storageUsers: {
        total: users.length + otherFiles,
        modelled: read('modelled'),
        conventions: read('conventions'),
        skipped: read('skipped') + otherFiles,
      },
      unchecked: [...grouped([...entries, ...ofUsers]), ...this.#noteOnPlainCharts()],
    };
  }

  #noteOnPlainCharts(): UncheckedGroup[] {
    const { size } = this.#plainCharts;
    if (size === 0) return [];
    const reason = `the values of ${plural(size, 'remote chart')} do not mention storage, though a chart's defaults may create some`;
    const paths = unique([...this.#plainCharts.values()]).sort(compareText);
    return [{ reason, count: 1, paths, step: 'run kvlint pull', isStorage: false }];
  }
}

/** Where a note on a release may point. */
function pathsOf({ at, values, files, directory }: Release): string[] {
  return [fileOf(at), fileOf(values), ...files, ...(directory ? [join(directory, 'Chart.yaml')] : [])];
}

function grouped(entries: readonly Unchecked[]): UncheckedGroup[] {
  const groups = [...groupBy(entries, ({ reason }) => reason)].map(([reason, same]) => {
    const isStorage = same.some((entry) => entry.isStorage);
    const step = same.find((entry) => entry.step)?.step ?? (isStorage ? LAST_RESORT : undefined);
    const paths = unique(same.flatMap(({ path }) => path ?? [])).sort(compareText);
    return { reason, count: same.length, paths, step, isStorage };
  });
  // The step that would get the most checked comes first.
  const gains = new Map<string | undefined, number>();
  for (const { step, count, isStorage } of groups) if (isStorage) gains.set(step, (gains.get(step) ?? 0) + count);
  const gainOf = ({ step, isStorage }: UncheckedGroup) => (isStorage ? (gains.get(step) ?? 0) : 0);
  const stepOf = ({ step, isStorage }: UncheckedGroup) => (isStorage && step) || '';
  return groups.sort(
    (a, b) =>
      gainOf(b) - gainOf(a) ||
      compareText(stepOf(a), stepOf(b)) ||
      b.count - a.count ||
      compareText(a.reason, b.reason),
  );
}
