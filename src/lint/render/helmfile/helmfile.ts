import { basename, resolve } from 'node:path';
import type { Field } from '../../core/field.ts';
import { fileOf } from '../../core/origin.ts';
import type { SourceFile } from '../../source/file.ts';
import type { Workspace } from '../../source/workspace.ts';
import { memoize } from '../../util/collections.ts';
import type { Layer } from '../helm/values.ts';
import { COMPOSITION_LIMITS } from '../limits.ts';
import { filesMatching } from '../read.ts';
import { Trace } from '../trace.ts';
import { type HelmfileRelease, releasesIn } from './releases.ts';
import { environmentsIn, listIn, loadState, type State } from './state.ts';
import { templateData } from './templates.ts';
import { layersOfEntry } from './values.ts';

export const DEFAULT_ENVIRONMENT = 'default';

/** What `helmfile --environment NAME sync` installs. */
export interface HelmfileRun {
  readonly file: SourceFile;
  readonly environment: string;
  readonly releases: readonly HelmfileRelease[];
  readonly trace: Trace;
}

/** `helmfile --file` takes any name, so one may be known only by its keys. A chart's values may have the same. */
function isHelmfile({ name, directory, text }: SourceFile, { fs }: Workspace): boolean {
  if (!/\.ya?ml(?:\.gotmpl)?$/.test(name) || !/^(?:releases|helmfiles|bases):/m.test(text)) return false;
  if (/helmfile/i.test(name) || basename(directory) === 'helmfile.d') return true;
  return (
    /^(?:helmDefaults|repositories|environments|helmfiles):/m.test(text) &&
    /^helmfiles:|^[ -]+chart: +\S/m.test(text) &&
    !/^(?:apiVersion|kind|project):/m.test(text) &&
    !name.includes('values') &&
    !fs.stat(resolve(directory, 'Chart.yaml'))
  );
}

/** One run for each environment of each helmfile, less what another helmfile brings in. */
export const helmfileRuns = memoize((workspace: Workspace): HelmfileRun[] => {
  const runs = workspace.files
    .filter((file) => isHelmfile(file, workspace))
    .flatMap((file) => {
      const first = loadState(file, DEFAULT_ENVIRONMENT, { workspace, trace: new Trace(), directory: file.directory });
      const declared = environmentsIn(first);
      return (declared.length > 0 ? declared : [DEFAULT_ENVIRONMENT]).map((environment) => {
        const trace = new Trace(file.path);
        const states = statesOf(file, environment, [], { workspace, trace, open: [], count: 0 });
        return { file, environment, states, trace, hasEnvironments: declared.length > 0 };
      });
    });
  const included = new Set(
    runs.flatMap(({ file, environment, trace }) =>
      trace.paths.flatMap((path) => (path === file.path ? [] : [path, `${environment}\n${path}`])),
    ),
  );
  const repositories = runs.flatMap(({ states }) => states.flatMap((state) => listIn(state, 'repositories')));
  return runs
    .filter(
      ({ file, environment, hasEnvironments }) =>
        !included.has(hasEnvironments ? `${environment}\n${file.path}` : file.path),
    )
    .map(({ states, ...run }) => ({
      ...run,
      releases: states.flatMap((state) => releasesIn({ ...state, trace: run.trace }, repositories)),
    }));
});

interface Walk {
  readonly workspace: Workspace;
  readonly trace: Trace;
  /** The helmfiles that led to this one. */
  readonly open: SourceFile[];
  count: number;
}

/** Those of the helmfiles that it brings in, and then its own. */
function statesOf(file: SourceFile, environment: string, given: readonly Layer[], walk: Walk): State[] {
  const { workspace, open } = walk;
  if (open.includes(file) || ++walk.count > COMPOSITION_LIMITS.deployments) return [];
  const trace = new Trace();
  const state = loadState(file, environment, { workspace, trace, directory: file.directory }, given);
  const declared = environmentsIn(state);
  // helmfile passes over a file that does not know the environment.
  if (
    environment !== DEFAULT_ENVIRONMENT &&
    !declared.includes(environment) &&
    (declared.length > 0 || given.length === 0)
  )
    return [];
  open.push(file);
  const nested = listIn(state, 'helmfiles').flatMap((entry) => nestedStates(entry, state, walk));
  open.pop();
  walk.trace.paths.push(...trace.paths);
  for (const { path, why } of state.unread) noteUnread(path, why, walk.trace);
  return [...nested, state];
}

function nestedStates(entry: Field, state: State, walk: Walk): State[] {
  const { workspace, directory, environment } = state;
  const written = entry.string() ?? entry.at('path').string();
  const paths = written ? filesMatching(resolve(directory, written), workspace) : [];
  if (paths.length === 0) noteUnread(fileOf(entry), 'one of its helmfiles is not in these files', walk.trace);
  const context = { ...state, data: templateData(environment), onMissing: undefined };
  const inherited = entry.at('inherits').strings().includes('environments') ? [environment.values] : [];
  const given = [
    ...inherited,
    ...entry
      .at('values')
      .items()
      .flatMap((each) => layersOfEntry(each, context)),
  ];
  return paths.flatMap((path) => statesOf(workspace.file(path), environment.name, given, walk));
}

function noteUnread(path: string, why: string, trace: Trace): void {
  trace.unchecked.push({
    reason: `a helmfile was not read in full: ${why}`,
    path,
    isStorage: true,
    step: 'pipe helmfile template into kvlint -',
  });
}
