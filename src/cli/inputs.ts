import { basename } from 'node:path';
import type { FileSystem } from '../lint/host/host.ts';
import type { LintRun } from '../lint/report/run.ts';
import { resolveLinks } from '../lint/source/confine.ts';
import { isManifestName } from '../lint/source/discover.ts';
import { SourceFile } from '../lint/source/file.ts';

/** How the formats start or end. An empty file is what a shell's `>` or a concise report of nothing leaves. */
const REPORT =
  /^(?:\s*$|\[\]\s*$|\{\s*"version": \d+,\s*"findings"|\{\s*"\$schema": "[^"]*sarif|\[\s*\{\s*"type": "issue",\s*"check_name"|<!-- kvlint|<\?xml.*\n<testsuites name="kvlint"|.*:\d+:\d+: \w+\[[\w-]+\] )|\. Read \d+ objects? and .*\n$/;

/** Notes what a run reads, so that no report replaces it. */
export class Inputs {
  readonly fs: FileSystem;
  /** The first is the file, if any, that the shell gives as standard input. */
  readonly #read = new Set(['/dev/stdin']);

  constructor(private readonly disk: FileSystem) {
    this.fs = {
      ...disk,
      read: (path, mostBytes) => {
        this.#read.add(path);
        return disk.read(path, mostBytes);
      },
    };
  }

  /** Whether the path is, by any name or link, a file that this run read or that a run on other paths would. */
  includes(path: string, { workspace, configuration, analysis }: LintRun): boolean {
    const { disk } = this;
    const real = resolveLinks(disk, path);
    if (configuration.baselines.some((baseline) => resolveLinks(disk, baseline) === real)) return true;
    const status = disk.stat(path);
    if (status?.kind !== 'file') return false;
    const isSame = (other: string) =>
      status.identity ? disk.stat(other)?.identity === status.identity : resolveLinks(disk, other) === real;
    if ([...analysis.paths].some((other) => !isManifestName(basename(other)) && isSame(other))) return true;
    const names = [...this.#read, ...workspace.files.map((file) => file.path)]
      .filter(isSame)
      .concat([path, real].filter((name) => isManifestName(basename(name))));
    // A run reads earlier reports too: every JSON file is looked into, and a chart is copied whole.
    const isReport = ({ path, refusal, text }: SourceFile) => !/\.ya?ml$/i.test(path) && !refusal && REPORT.test(text);
    return !names.every((name) => isReport(SourceFile.on(disk, name)));
  }
}
