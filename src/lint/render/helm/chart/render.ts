import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { FieldPath } from '../../../core/json.ts';
import type { Capabilities, Reading, Release } from '../../../core/release.ts';
import type { Contents } from '../../../core/target.ts';
import { causeOf } from '../../../host/host.ts';
import { digestOf, type Job, type Outcome } from '../../../source/helm/helm.ts';
import { type Failure, REFUSED_VALUES, type Rendered } from '../../../source/helm/output.ts';
import type { Workspace } from '../../../source/workspace.ts';
import { firstBy, memoize, remember } from '../../../util/collections.ts';
import type { ChartRequest } from '../release.ts';
import { type Told, toldOf } from './capabilities.ts';
import { type Chart, partsOf, textOfTemplates } from './chart.ts';
import { givenSettings, ignoredAmong, misplacedSwitches } from './ignored.ts';
import { type Leniency, withoutBlanks } from './lenient.ts';
import { watchersOf } from './lookups.ts';
import { CANDIDATES, type Mark, Probe, type Question } from './markers.ts';
import { ANY_NAMESPACE, nameForHelm, objectsIn } from './objects.ts';
import { Omissions } from './omissions.ts';
import { packageOf, type Replacement } from './package.ts';
import type { Sources } from './trace.ts';
import { ChartValues } from './values.ts';

/** Why a chart gave no objects. With no cause there is nothing to tell the user. */
export interface Unrendered {
  readonly obstacle: Reading['obstacle'];
  readonly cause?: string;
  readonly place?: string | undefined;
}

export const deploysOthers = memoize((chart: Chart) =>
  /^\s*kind: *["']?(?:Application(?:Set)?|HelmRelease|HelmChart|Kustomization)\b/m.test(textOfTemplates(chart)),
);

const mayCreateClasses = memoize((chart: Chart) =>
  /^\s*kind: *["']?(?:StorageClass|PersistentVolume|CSIDriver|Volume\w+Class|Ceph\w+)\b/m.test(textOfTemplates(chart)),
);

/** Not the values files for other environments that may lie beside them. */
const chartFilesOf = memoize((top: Chart) =>
  partsOf(top).flatMap(({ chart: { directory, files } }) =>
    [...files.keys()].flatMap((path) =>
      directory && /^(?:Chart|values)\.yaml$|^templates\//.test(path) ? join(directory, path) : [],
    ),
  ),
);

const rendersNothing = (chart: Chart) => !textOfTemplates(chart) || chart.metadata.type === 'library';
const hasFailed = (outcome: Outcome): outcome is Failure => typeof outcome === 'object' && 'cause' in outcome;
const hasRendered = (outcome: Outcome): outcome is Rendered => typeof outcome === 'object' && 'documents' in outcome;
const jsonOf = memoize((values: object) => JSON.stringify(values));

/** Whoever installs a chart of Applications may give it more values than its file does, and it passes them on. */
function isPassedDownByUninstalled({ at }: Release): boolean {
  const parent = at.resource.source === 'rendered' ? at.resource.release : undefined;
  return parent !== undefined && (parent.isUninstalled || isPassedDownByUninstalled(parent));
}

/** One release of a chart that is on this machine. */
export class ChartRenderer {
  readonly values: ChartValues;
  readonly omissions: Omissions;
  readonly #leniency: Leniency;

  constructor(
    private readonly chart: Chart,
    private readonly request: ChartRequest,
    private readonly release: Release,
    private readonly workspace: Workspace,
  ) {
    const { value, origin } = release.values;
    this.values = new ChartValues(chart, { value: value ?? {}, origin });
    this.omissions = new Omissions(chart);
    const isOpen = release.hasHiddenValues || release.isUninstalled;
    const mayLack = this.values.missing().length > 0 || isPassedDownByUninstalled(release);
    this.#leniency = isOpen ? 'values' : mayLack ? 'parts' : 'none';
  }

  render(cluster: Capabilities | undefined): Contents | Unrendered {
    const { chart, request, release, workspace } = this;
    if (rendersNothing(chart)) return { resources: [], gaps: [] };
    const told = toldOf(chart, request, cluster, workspace);
    let job: Job;
    try {
      job = this.#job(told);
    } catch (error) {
      return { obstacle: 'render-failed', cause: causeOf(error) };
    }
    const { helm } = workspace;
    if (helm.options.skips && !job.isFirst) {
      release.inputs ??= {
        digest: digestOf('', job),
        chartFiles: chartFilesOf(chart),
        mayCreateClasses: mayCreateClasses(chart),
      };
      if (helm.options.skips(release)) return { obstacle: 'unaffected' };
    }
    let outcome = helm.template(job);
    while (hasFailed(outcome) && this.#leaveOut(outcome)) outcome = helm.template(this.#job(told));
    if (outcome === 'no-helm') return { obstacle: 'no-helm', cause: 'helm is not on PATH' };
    const sources = this.#sources(told);
    // Asked for before the outcome is known, so that both renders are made in one round.
    // What was left out may be what reads a value.
    const settings = this.omissions.replacements.length > 0 ? [] : givenSettings(this.values);
    const marked = settings.length > 0 && !hasFailed(outcome) && sources.probe('storage');
    if (outcome === 'pending') return { obstacle: 'unaffected' };
    if ('cause' in outcome) return { obstacle: 'render-failed', ...outcome };
    const idle = marked
      ? ignoredAmong(settings, marked, (marks) => this.#probe(marks, told), this.values, release)
      : [];
    const ignored = [...idle, ...misplacedSwitches(this.values, release)];
    release.ignoredValues = firstBy(ignored, ({ at }) => String(at.path));
    const { resources, gaps } = objectsIn(outcome, sources, release);
    return { resources: this.#leniency === 'values' ? withoutBlanks(resources, this.values.all()) : resources, gaps };
  }

  digest(cluster: Capabilities | undefined): string {
    return digestOf('', this.#job(toldOf(this.chart, this.request, cluster, this.workspace)));
  }

  rendersUnchanged(cluster: Capabilities | undefined): boolean {
    if (this.#leniency === 'none' || rendersNothing(this.chart)) return true;
    const told = toldOf(this.chart, this.request, cluster, this.workspace);
    const job = this.#job(told);
    const outcome = this.workspace.helm.template({
      ...job,
      chart: packageOf(this.chart, job.values, told.replacements, 'none'),
    });
    return hasRendered(outcome);
  }

  onlyConfigures(path: FieldPath, cluster: Capabilities | undefined): boolean {
    if (rendersNothing(this.chart)) return false;
    const told = toldOf(this.chart, this.request, cluster, this.workspace);
    return this.#sources(told).probe('storage').onlyConfigures(path);
  }

  /** A chart that has all its values and refuses them has failed for good. */
  #leaveOut(failure: Failure): boolean {
    const isRefused = this.#leniency === 'parts' && failure.cause.startsWith(REFUSED_VALUES);
    return this.#leniency !== 'none' && !isRefused && this.omissions.add(failure);
  }

  /** Whether helm would be told something else for this cluster than for one that nothing is known of. */
  dependsOn(cluster: Capabilities): boolean {
    const { chart, request, workspace } = this;
    return !isDeepStrictEqual(toldOf(chart, request, cluster, workspace), toldOf(chart, request, undefined, workspace));
  }

  #sources(told: Told): Sources {
    const probes = new Map<Question, Probe>();
    const fails = (trap: Replacement) => {
      const outcome = this.workspace.helm.template(this.#job(told, undefined, trap));
      return hasFailed(outcome);
    };
    return {
      values: this.values,
      probe: (question) => remember(probes, question, () => this.#probe(CANDIDATES[question](this.values.all()), told)),
      watches: (kind) => watchersOf(this.chart).some((watcher) => watcher.kind === kind && fails(watcher.trap)),
    };
  }

  #probe(marks: readonly Mark[], told: Told): Probe {
    return new Probe(this.values, marks, (values) => {
      const outcome = this.workspace.helm.template({ ...this.#job(told, values), markers: marks.length });
      return hasRendered(outcome) ? outcome : undefined;
    });
  }

  #job({ replacements, ...told }: Told, given = this.values.given.value, ...more: Replacement[]): Job {
    const { chart, release } = this;
    const values = jsonOf(given as object);
    return {
      ...told,
      chart: packageOf(chart, values, [...this.omissions.replacements, ...replacements, ...more], this.#leniency),
      name: nameForHelm(release),
      namespace: release.namespace ?? ANY_NAMESPACE,
      values,
      isFirst: deploysOthers(chart),
    };
  }
}
