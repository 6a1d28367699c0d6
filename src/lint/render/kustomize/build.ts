import { join, resolve } from 'node:path';
import { type Field, fieldOf, parentOf } from '../../core/field.ts';
import { asResource, toResource } from '../../core/resource.ts';
import { type Contents, NOTHING } from '../../core/target.ts';
import { textOf } from '../../core/text.ts';
import type { SourceFile } from '../../source/file.ts';
import { manifestsIn } from '../../source/manifests.ts';
import { displayPath } from '../../source/paths.ts';
import type { Workspace } from '../../source/workspace.ts';
import { remember, unique } from '../../util/collections.ts';
import { isFluxKustomization } from '../deployer.ts';
import { gapsOfUnread } from '../gaps.ts';
import { installChart } from '../helm/inflate.ts';
import { kustomizeChart } from '../helm/kustomize.ts';
import { COMPOSITION_LIMITS } from '../limits.ts';
import { entriesOf, readManifests } from '../read.ts';
import { follow, withoutCredentials } from '../references.ts';
import { RENDER_FIRST, type Rendering, Trace } from '../trace.ts';
import { type Accumulation, accumulationOf, eachOnce, entryOf, obscure, type Step } from './accumulation.ts';
import { mergeSpecs, readConfiguration } from './field-specs.ts';
import { finish } from './finish.ts';
import { generate } from './generators.ts';
import { Kustomization, kustomizationFileIn, readKustomization, refusalsIn } from './kustomization.ts';
import { refusalsOfListed, reportDuplicate } from './listed.ts';
import { documentsAt, documentsIn } from './patches.ts';
import { faultsIn, reportCycle, reportLimit, reportMisplaced, reportNoKustomization } from './problems.ts';
import { giveUpOn, runPlugin, runTransformers } from './steps.ts';

interface Build {
  readonly built: Accumulation;
  readonly trace: Trace;
}

/** What an entry leads to. One that was not read has had its finding, unless `isReported` is false. */
type Source = { reason: string; isReported?: boolean } | { path: string } | { kustomization: SourceFile };

const nothing = () => accumulationOf(NOTHING);

/** `kustomize build`, in process. Each base is built once, however many overlays use it. */
export class Kustomize {
  readonly #bases = new Map<SourceFile, Build>();
  readonly #renderings = new Map<SourceFile, Rendering>();
  /** The real paths of the kustomizations being built, outermost first. */
  readonly #open: string[] = [];
  #components = 0;

  constructor(private readonly workspace: Workspace) {}

  /** `settings` are those that Flux or Argo CD add to the file. */
  build(file: SourceFile, settings?: Field): Rendering {
    this.#components = 0;
    const known = settings ? undefined : this.#renderings.get(file);
    if (known) return known;
    // A component may be meant for objects that another kustomization brings.
    const isAlone = settings !== undefined || readKustomization(file).isComponent;
    const start = () => accumulationOf(NOTHING, !settings);
    const { built, trace } = isAlone ? this.#run(file, start(), settings) : this.#base(file);
    const rendering = { ...finish(built), trace };
    if (!settings) this.#renderings.set(file, rendering);
    return rendering;
  }

  /** Builds a kustomization whose first resource is the output of a chart, which may be known only in part. */
  postRender(file: SourceFile, chart: Contents): Rendering {
    this.#components = 0;
    // Helm gives an object its namespace only after this, so a patch need not name one.
    const entries = chart.resources.map((each) => ({
      ...entryOf(each),
      former: [{ name: each.name, namespace: undefined }],
    }));
    const { built, trace } = this.#run(file, { ...accumulationOf(chart, true), entries });
    return { ...finish(built), trace };
  }

  /** Builds the kustomization that Flux writes for a folder that has none. */
  buildFolder(directory: string, settings: Field, isLeftOut: (path: string) => boolean): Rendering {
    this.#components = 0;
    const step = { workspace: this.workspace, directory, trace: new Trace(), built: nothing() };
    addDistinct(step, this.#scan(directory, step.trace, isLeftOut), []);
    this.#apply(new Kustomization(directory, [settings]), step);
    return { ...finish(step.built), trace: step.trace };
  }

  #scan(directory: string, trace: Trace, isLeftOut: (path: string) => boolean): Accumulation[] {
    const { workspace } = this;
    return entriesOf(directory, workspace).flatMap(({ name, kind }) => {
      const path = join(directory, name);
      if (workspace.skips?.(path)) return accumulationOf(NOTHING, true);
      if (kind !== 'directory') {
        const isManifest = /\.ya?ml$/.test(name) && (kind === 'file' || workspace.contains(path));
        if (isManifest && !isLeftOut(path)) return accumulationOf(readManifests(path, workspace, trace));
        if (isManifest) trace.leftOut.push(path);
        return [];
      }
      const file = kustomizationFileIn(path, workspace);
      if (file && !isLeftOut(file.path)) return this.#include(this.#base(file), trace);
      if (file) trace.leftOut.push(file.path);
      const isEntered = !name.startsWith('.git') && !workspace.fs.stat(join(path, 'Chart.yaml'));
      return isEntered ? this.#scan(path, trace, isLeftOut) : [];
    });
  }

  #base(file: SourceFile): Build {
    return remember(this.#bases, file, () => this.#run(file, nothing()));
  }

  #include(build: Build, trace: Trace): Accumulation {
    trace.included.push(build.trace);
    return build.built;
  }

  #run(file: SourceFile, built: Accumulation, settings?: Field): Build {
    const { workspace } = this;
    const kustomization = readKustomization(file).with(settings);
    const trace = new Trace(file.path);
    trace.paths.push(file.path);
    if (file.refusal || file.documents.some(({ fault }) => fault)) {
      const reason = `${displayPath(workspace.fs.cwd, file.path)} could not be read`;
      trace.problems.push(...faultsIn(file, 'Kustomization'));
      trace.unchecked.push({ reason, path: file.path, step: RENDER_FIRST, isStorage: true });
      built.gaps = [...built.gaps, { reason }];
    }
    const isOfFlux = settings !== undefined && isFluxKustomization(settings.resource);
    trace.problems.push(...refusalsIn(file).filter(({ isMendedByFlux }) => !(isOfFlux && isMendedByFlux)));
    this.#open.push(workspace.fs.realPath(kustomization.directory));
    this.#apply(kustomization, { workspace, directory: kustomization.directory, trace, built });
    this.#open.pop();
    return { built, trace };
  }

  #apply(kustomization: Kustomization, step: Step): void {
    const { built } = step;
    this.#gather(kustomization.list('resources', 'bases'), step);
    for (const item of kustomization.list('configurations')) configure(item, step);
    const options = kustomization.setting('generatorOptions');
    for (const item of kustomization.list('configMapGenerator')) generate('ConfigMap', item, step, options);
    for (const item of kustomization.list('secretGenerator')) generate('Secret', item, step, options);
    if (kustomization.setting('helmChartInflationGenerator')) built.isPartial = true;
    for (const item of kustomization.list('helmCharts')) inflate(item, step, kustomization);
    for (const item of kustomization.list('generators')) this.#plugins('generators', item, step);
    for (const item of kustomization.list('components')) this.#component(item, step);
    runTransformers(kustomization, step);
    for (const item of kustomization.list('transformers')) this.#plugins('transformers', item, step);
    built.variables = built.variables.concat(kustomization.list('vars'));
  }

  #gather(listed: readonly Field[], step: Step): void {
    const items = listed.filter((item) => !this.workspace.skips?.(resolve(step.directory, textOf(item) ?? '')));
    if (items.length < listed.length) step.built.isPartial = true;
    const parts = items.map((item) => this.#resource(item, step, true));
    const size = unique(parts).reduce((sum, { entries, gaps }) => sum + entries.length + gaps.length, 0);
    if (size <= COMPOSITION_LIMITS.objectsPerBuild || !items[0]) addDistinct(step, parts, items);
    else {
      const reason = reportLimit(
        items[0],
        `it holds more than ${COMPOSITION_LIMITS.objectsPerBuild} objects`,
        step.trace,
      );
      giveUpOn('generators', items[0], reason, step);
    }
  }

  /** `areObjects` is false for the settings of plugins. */
  #resource(item: Field, step: Step, areObjects: boolean): Accumulation {
    const source = this.#follow(item, step);
    if ('reason' in source) {
      const { reason, isReported = true } = source;
      const gaps = isReported
        ? [{ reason }]
        : gapsOfUnread(item, reason, withoutCredentials(textOf(item) ?? ''), step.trace);
      return accumulationOf({ resources: [], gaps }, true);
    }
    if ('kustomization' in source) {
      if (readKustomization(source.kustomization).isComponent) reportMisplaced(item, 'components', step);
      return this.#include(this.#base(source.kustomization), step.trace);
    }
    const file = this.workspace.file(source.path);
    if (areObjects) step.trace.problems.push(...refusalsOfListed(file));
    const isPartial = refusalsOfListed(file).length > 0 || manifestsIn(file).unread.length > 0;
    return accumulationOf(readManifests(source.path, this.workspace, step.trace), isPartial);
  }

  #component(item: Field, step: Step): void {
    const isOptional = parentOf(parentOf(item)).at('ignoreMissingComponents').value === true;
    if (isOptional && !this.workspace.fs.stat(resolve(step.directory, textOf(item) ?? ''))) return;
    const tooMany = `it applies more than ${COMPOSITION_LIMITS.componentsPerBuild} components`;
    const source: Source =
      ++this.#components > COMPOSITION_LIMITS.componentsPerBuild
        ? { reason: reportLimit(item, tooMany, step.trace) }
        : this.#follow(item, step);
    if ('kustomization' in source) {
      const file = source.kustomization;
      if (
        !readKustomization(file).isComponent &&
        refusalsIn(file).length === 0 &&
        !file.documents.some(({ fault }) => fault)
      )
        reportMisplaced(item, 'resources', step);
      this.#include(this.#run(file, step.built), step.trace);
    } else if ('path' in source) {
      reportMisplaced(item, 'resources', step);
    } else {
      obscure(step, item, source.reason);
      step.built.gaps = [...step.built.gaps, { reason: source.reason }];
    }
  }

  #plugins(role: 'generators' | 'transformers', item: Field, step: Step): void {
    const inline = textOf(item)?.includes('\n') ? documentsIn(item, step) : undefined;
    if (typeof inline === 'string') {
      giveUpOn(role, item, inline, step);
      return;
    }
    const { entries, gaps } = inline
      ? accumulationOf({ resources: inline.flatMap(({ value, origin }) => toResource(value, origin) ?? []), gaps: [] })
      : this.#resource(item, step, false);
    for (const { resource } of entries) {
      if (resource.kind === 'HelmChartInflationGenerator') inflate(fieldOf(resource), step);
      else runPlugin(role, fieldOf(resource), step);
    }
    for (const { reason } of gaps) giveUpOn(role, item, reason, step);
  }

  #follow(item: Field, step: Step): Source {
    const reference = follow(item, step);
    if (reference.state === 'unread') return { reason: reference.reason, isReported: reference.isReported ?? false };
    if (reference.state === 'file') return { path: reference.path };
    const kustomization = kustomizationFileIn(reference.path, this.workspace);
    if (!kustomization) return { reason: reportNoKustomization(item, reference.path, step) };
    const start = this.#open.indexOf(this.workspace.fs.realPath(reference.path));
    if (start !== -1) return { reason: reportCycle(item, this.#open.slice(start), step) };
    if (this.#open.length < COMPOSITION_LIMITS.depth) return { kustomization };
    return { reason: reportLimit(item, `it nests more than ${COMPOSITION_LIMITS.depth} kustomizations`, step.trace) };
  }
}

function addDistinct(step: Step, parts: readonly Accumulation[], items: readonly Field[]): void {
  const count = parts.reduce((sum, { entries }) => sum + entries.length, step.built.entries.length);
  const inherited = { ...step.built };
  add(step, unique(parts));
  if (step.built.entries.length < count) reportDuplicate([inherited, ...parts], [undefined, ...items], step);
}

function add({ built }: Pick<Step, 'built'>, parts: readonly Accumulation[]): void {
  if (parts.length === 0) return;
  const all = [built].concat(parts);
  const entries = all.flatMap((part) => part.entries);
  built.entries = eachOnce(entries, ({ resource }) => resource);
  built.gaps = unique(all.flatMap(({ gaps }) => gaps));
  built.isPartial = all.some(({ isPartial }) => isPartial);
  built.variables = unique(all.flatMap(({ variables }) => variables));
  built.specs = all.map(({ specs }) => specs).reduce(mergeSpecs);
}

function configure(item: Field, step: Step): void {
  const documents = documentsAt(item, step);
  for (const { value, origin } of typeof documents === 'string' ? [] : documents) {
    step.built.specs = mergeSpecs(step.built.specs, readConfiguration(fieldOf(asResource(value, origin, 'Config'))));
  }
}

function inflate(item: Field, step: Step, kustomization?: Kustomization): void {
  const { workspace, directory, trace } = step;
  const namespace = kustomization?.setting('namespace', 'targetNamespace')?.string();
  const chartHome = kustomization?.setting('helmGlobals')?.at('chartHome').string();
  const request = kustomizeChart(item, { directory, namespace, chartHome }, workspace);
  const built = accumulationOf(installChart(request, workspace, trace), true);
  add(step, [{ ...built, entries: built.entries.map((entry) => ({ ...entry, keepsNamespace: true })) }]);
}
