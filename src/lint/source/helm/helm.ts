import { createHash, randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Release } from '../../core/release.ts';
import type { Version } from '../../core/version.ts';
import type { Runner, RunResult, Task } from '../../host/host.ts';
import { lazy } from '../../util/collections.ts';
import { type Failure, type Rendered, readFailure, readOutput, UNKNOWN_FAILURE } from './output.ts';
import type { Archives } from './remote.ts';
import { Results } from './results.ts';
import { BUILT_IN } from './stored.ts';

/** A chart as helm gets it. */
export interface Package {
  readonly name: string;
  readonly digest: string;
  archive(): Buffer;
  /** The content of all its files. */
  text(): string;
  /** Whether one of its templates holds the text. */
  spells(text: string): boolean;
}

export interface Job {
  readonly chart: Package;
  readonly name: string;
  readonly namespace: string;
  /** As JSON. */
  readonly values: string;
  readonly kubeVersion: string;
  readonly apiVersions: readonly string[];
  /** How many markers the values hold. With any, all that is asked is where they end up. */
  readonly markers?: number;
  /** It may deploy other charts. What else is to be rendered depends on it, so it does not wait for a batch. */
  readonly isFirst?: boolean;
}

/** `pending` is seen only in an attempt that `settle` throws away. */
export type Outcome = Rendered | Failure | 'no-helm' | 'pending';

export interface HelmOptions {
  /** For targets that tell of no other. */
  readonly kubernetesVersion?: Version | undefined;
  /** Leaves a release unrendered. */
  readonly skips?: ((release: Release) => boolean) | undefined;
  readonly onProgress?: ((text: string) => void) | undefined;
}

/** Changes when the same chart would be eased, or its output read or stored, in another way. */
const FORMAT = 6;
/** The renders that follow from fewer cost less one by one than computing everything once more. */
const LEAST_FOR_ANOTHER_ROUND = 8;
/** So do the first few of a run, which on a warm cache are mostly all. */
const MOST_UNBATCHED = 4;
const TIME_LIMIT_SECONDS = 20;
const TIMED_OUT = { cause: `helm took more than ${TIME_LIMIT_SECONDS} seconds` };

// No plugins, repositories, credentials or cluster. A version manager's shim reads the folder that it is started in.
const PLACES = ['CACHE_HOME', 'CONFIG_HOME', 'DATA_HOME', 'PLUGINS', 'REPOSITORY_CONFIG', 'REGISTRY_CONFIG'];
const isolated = lazy(() => {
  const nowhere = join(tmpdir(), `kvlint-${randomUUID()}`);
  const places = [...PLACES.map((place) => `HELM_${place}`), 'KUBECONFIG'].map((name) => [name, join(nowhere, name)]);
  const env = { ...Object.fromEntries(places), HELM_NO_PLUGINS: '1', HELM_KUBEAPISERVER: '', HELM_DEBUG: 'false' };
  return { cwd: tmpdir(), timeoutMs: TIME_LIMIT_SECONDS * 1000, env };
});

/** `helm template` for one run, shared by a change and its base. Nothing is rendered twice. */
export class Helm {
  /** What may go otherwise next time is not kept beyond the run. */
  readonly #mishaps = new Map<string, Failure>();
  #misses = 0;
  #lacking: Map<string, Job> | undefined;
  readonly #version = lazy(() => {
    const result = this.runner.run('helm', ['version'], isolated());
    if (result.outcome === 'not-installed') return undefined;
    // A helm that does not say which it is shares nothing with other runs.
    return result.outcome === 'exited' && result.code === 0 ? result.stdout.toString() : randomUUID();
  });

  constructor(
    private readonly runner: Runner,
    private readonly results = new Results(undefined),
    readonly archives?: Archives,
    readonly options: HelmOptions = {},
  ) {}

  get isInstalled(): boolean {
    return this.#version() !== undefined;
  }

  template(job: Job): Outcome {
    if (!this.isInstalled) return 'no-helm';
    const digest = digestOf(`${FORMAT} ${BUILT_IN} ${this.#version()}`, job);
    const known = this.results.get(digest, job);
    if (known) return known;
    // A chart that ran out of time once is not given the time again for each environment.
    const mishap = this.#mishaps.get(digest) ?? this.#mishaps.get(job.chart.digest);
    if (mishap) return mishap;
    if (this.#lacking && !job.isFirst && ++this.#misses > MOST_UNBATCHED) {
      this.#lacking.set(digest, job);
      return 'pending';
    }
    this.#run(new Map([[digest, job]]));
    return this.template(job);
  }

  /** Repeats a computation without side effects until it lacks no render, and makes the renders in between, in parallel. */
  settle<T>(compute: () => T): T {
    const outer = this.#lacking;
    try {
      for (;;) {
        const lacking = new Map<string, Job>();
        this.#lacking = lacking;
        const result = compute();
        if (lacking.size === 0) return result;
        this.#run(lacking);
        if (lacking.size < LEAST_FOR_ANOTHER_ROUND) break;
      }
      this.#lacking = undefined;
      return compute();
    } finally {
      this.#lacking = outer;
    }
  }

  #run(jobs: ReadonlyMap<string, Job>): void {
    if (jobs.size > 1) this.runner.runAll(this.#tasks(jobs));
    else
      for (const { program, args, options, done } of this.#tasks(jobs)) done(this.runner.run(program, args, options));
  }

  *#tasks(jobs: ReadonlyMap<string, Job>): Iterable<Task> {
    let count = 0;
    for (const [digest, job] of jobs) {
      const { chart, name, namespace, values, kubeVersion, apiVersions } = job;
      if (this.#mishaps.has(chart.digest)) continue;
      this.options.onProgress?.(`rendering ${chart.name} (${++count} of ${jobs.size})`);
      const flags = [`--namespace=${namespace}`, `--kube-version=${kubeVersion}`, '--values=-', '--skip-tests'];
      yield {
        program: 'helm',
        args: ['template', ...flags, ...apiVersions.map((api) => `--api-versions=${api}`), '--', name],
        options: { ...isolated(), input: values, attachment: chart.archive() },
        done: (result) => this.#keep(digest, job, result),
      };
    }
  }

  #keep(digest: string, job: Job, result: RunResult): void {
    const { chart, markers } = job;
    if (result.outcome === 'timed-out') this.#mishaps.set(chart.digest, TIMED_OUT);
    else if (result.outcome !== 'exited') this.#mishaps.set(digest, { cause: UNKNOWN_FAILURE });
    else {
      const outcome =
        result.code === 0 ? readOutput(String(result.stdout), markers) : readFailure(result.stderr, chart.spells);
      if ('cause' in outcome && outcome.cause === UNKNOWN_FAILURE) this.#mishaps.set(digest, outcome);
      else this.results.set(digest, job, outcome);
    }
  }
}

export function digestOf(salt: string, job: Job): string {
  const { chart, name, namespace, values, kubeVersion, apiVersions, markers } = job;
  const inputs = JSON.stringify([salt, chart.digest, name, namespace, kubeVersion, apiVersions, markers]);
  return createHash('sha256').update(inputs).update(values).digest('hex');
}
