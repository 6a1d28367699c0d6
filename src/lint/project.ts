import { resolve } from 'node:path';
import { rules as builtInRules } from '../generated/rules.ts';
import { type Analysis, analyse } from './analysis/analyse.ts';
import { AffectedReleases } from './change/affected.ts';
import { readCommit } from './change/commit.ts';
import { isPartOfBase, requestForBase } from './change/revision.ts';
import { Configuration } from './config/configuration.ts';
import type { LintOptions } from './config/options.ts';
import { UsageError } from './core/problem.ts';
import { diagnose, type Request, sidesOf } from './diagnose/diagnose.ts';
import type { Rule } from './engine/rule.ts';
import { fixableAmong } from './fix/fix.ts';
import type { FileSystem, Runner, Writer } from './host/host.ts';
import { overlay } from './host/overlay.ts';
import { type CheckResult, type LintRun, reportOn } from './report/run.ts';
import { FileCache } from './source/file-cache.ts';
import { Helm } from './source/helm/helm.ts';
import { Archives, plainAddress } from './source/helm/remote.ts';
import { Results } from './source/helm/results.ts';
import { openWorkspace } from './source/workspace.ts';
import { ACCEPTED_NAME } from './suppress/accepted-file.ts';
import { applyBaselines } from './suppress/baseline.ts';

/** The files under a working directory, and the rules for them. A later run parses only the files that have changed. */
export class Project {
  constructor(
    readonly fs: FileSystem,
    readonly runner: Runner,
    readonly rules: readonly Rule[] = builtInRules,
    private readonly cache = new FileCache(),
    private readonly renders = new Results(runner.cache),
    /** Its contents are given, so a hook reads them and not the index. */
    private readonly isDraft = false,
  ) {}

  /** The same project with other contents, such as those that a fix would leave. */
  over(fs: FileSystem): Project {
    return new Project(fs, this.runner, this.rules, this.cache, this.renders, true);
  }

  /** Files → targets → clusters, with no rule asked. */
  analyse(options: LintOptions): Analysis {
    return analyse(this.#request(options));
  }

  /** All that is wrong with the selected files, less what comments, annotations and the config file silence. */
  diagnose(options: LintOptions): CheckResult {
    return diagnose(this.#request(options));
  }

  /** All that is wrong in the targets that read these paths, whatever the options select or the config file ignores. */
  diagnoseAround(paths: readonly string[], options: LintOptions): CheckResult {
    return diagnose({ ...this.#request({ ...options, hook: false }, true), paths, mayBeEmpty: true });
  }

  /** Diagnostics → less the baseline → findings → report. `updateBaseline` needs the writer. */
  lint(options: LintOptions, writer?: Writer): LintRun {
    const run = this.check(options, writer);
    const { findings } = run.report;
    const fixable = new Set(fixableAmong(findings, run, this, options));
    for (const finding of findings) if (!fixable.has(finding)) delete finding.fix;
    return run;
  }

  /** The same with every fix that a rule proposes, whether or not it can be made. */
  check(options: LintOptions & Pick<Request, 'keepsGroups'>, writer?: Writer): LintRun {
    const request = { ...this.#request(options), keepsGroups: options.keepsGroups };
    if (options.updateBaseline && options.hook) throw new UsageError('--update-baseline and --hook exclude each other');
    // Opening it finds the config files.
    const workspace = openWorkspace(request);
    if (options.updateBaseline && request.configuration.baselines.length === 0) {
      throw new UsageError('--update-baseline needs --baseline FILE, or a baseline in the config file');
    }
    const result = diagnose(request, sidesOf(request, analyse(request, workspace)));
    for (const entry of result.unreadFiles()) result.coverage.add(entry);
    const known = applyBaselines(result, this.rules, options.updateBaseline ? writer : undefined);
    return reportOn(result, known, options.verbose ?? false);
  }

  /** Checks a part of what an earlier run analysed, under that run's configuration. */
  checkPart({ configuration }: LintRun, part: Analysis): LintRun {
    const { fs, runner, rules } = this;
    const request = {
      fs,
      runner,
      rules,
      paths: [],
      settingsFor: configuration.settingsFor,
      configuration,
      mayBeEmpty: true,
    };
    const result = diagnose(request, [part, undefined]);
    return reportOn(result, applyBaselines(result, this.rules), false);
  }

  /** The remote charts that the files and their base name, each with its archive if that is on this machine. */
  remoteCharts(options: LintOptions): Archives['asked'] {
    const request = this.#request(options);
    sidesOf(request);
    return request.helm?.archives?.asked ?? [];
  }

  /** The chart repositories that the base names, in its files or in its config file. */
  knownChartRepositories({ base = '', ...options }: LintOptions): Set<string> {
    const request = this.#request(options);
    const { fs, paths } = requestForBase(openWorkspace(request), request, base);
    const { config } = options;
    const before = new Project(fs, this.runner, this.rules);
    const own = { ...options, paths, config: config && !fs.stat(resolve(fs.cwd, config)) ? false : config };
    const named = paths.length > 0 ? before.remoteCharts(own).flatMap(({ chart }) => chart.repository ?? []) : [];
    return new Set([...named, ...before.#request(own).configuration.main.chartRepositories].map(plainAddress));
  }

  #request(options: LintOptions, reportsAll = false): Request {
    const { runner, cache } = this;
    cache.startRun();
    this.renders.startRun();
    if (options.hook && options.stdinFilename) throw new UsageError('--stdin-filename and --hook exclude each other');
    const commit = options.hook ? readCommit(this.fs, runner, options, this.isDraft) : undefined;
    const { fs, paths } = commit ? { fs: commit.fs, paths: [commit.root] } : inputOf(this.fs, options);
    const configuration = new Configuration(options, paths, { fs, ruleIds: this.rules.map(({ id }) => id) });
    const isOutside = commit ? () => commit.isIrrelevant : isPartOfBase(fs, options.base);
    const affected = commit && new AffectedReleases(commit.changes);
    const archives = new Archives(
      this.fs,
      runner.cache,
      options.chartDir ? resolve(fs.cwd, options.chartDir) : undefined,
    );
    const { kubernetesVersion } = configuration.settings;
    const { onProgress } = options;
    return {
      fs,
      runner,
      helm: new Helm(runner, this.renders, archives, { kubernetesVersion, skips: affected?.skips, onProgress }),
      affected,
      rules: this.rules,
      cache,
      paths,
      reportsAll,
      stdin: typeof options.stdin === 'object' ? Buffer.from(options.stdin) : options.stdin,
      exclude: (path) =>
        configuration.isOwnFile(path) ||
        path.endsWith(ACCEPTED_NAME) ||
        (!reportsAll && configuration.isIgnored(path)) ||
        isOutside(path),
      layout: () => configuration.layout,
      settingsFor: configuration.settingsFor,
      onProgress: options.onProgress,
      configuration,
      base: commit ? (commit.isIrrelevant ? undefined : commit.bases[0]) : options.base,
      commit,
      mayBeEmpty: commit !== undefined || options.stdinFilename !== undefined,
    };
  }
}

/** The files to read and the paths to report on, with standard input in the place of the file that it stands for. */
function inputOf(
  fs: FileSystem,
  { paths = [], stdin = '', stdinFilename }: LintOptions,
): Pick<Request, 'fs' | 'paths'> {
  if (stdinFilename === undefined) return { fs, paths: paths.length > 0 ? paths : ['.'] };
  const path = resolve(fs.cwd, stdinFilename);
  if (fs.stat(path)?.kind === 'directory') throw new UsageError(`--stdin-filename ${stdinFilename}: it is a folder`);
  return {
    fs: overlay(fs, new Map([[path, Buffer.from(stdin)]])),
    paths: [stdinFilename, ...paths.filter((other) => other !== '-')],
  };
}
