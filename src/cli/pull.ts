import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { LintOptions } from '../lint/config/options.ts';
import { UsageError } from '../lint/core/problem.ts';
import { causeOf } from '../lint/host/host.ts';
import { Project } from '../lint/project.ts';
import { obstacleTo, Puller, pullArguments } from '../lint/source/helm/pull.ts';
import { cacheFolderOf, plainAddress, type RemoteChart } from '../lint/source/helm/remote.ts';
import { lazy } from '../lint/util/collections.ts';
import { printable, withoutLogCommands } from '../lint/util/escape.ts';
import { plural } from '../lint/util/words.ts';
import { command, type Flags } from './flags.ts';
import { INPUT_FLAGS, inputOptions } from './input.ts';

const FLAGS = {
  base: { value: 'REV|PATH', help: 'also fetch the charts of that git revision or folder' },
  'known-only': { help: 'use only repositories that the base names, in its files or under chartRepositories' },
  refresh: { help: 'fetch every chart again, and so resolve version ranges anew' },
  'dry-run': { help: 'print the helm commands, and fetch nothing' },
  ...INPUT_FLAGS,
} as const satisfies Flags;

const HELP = {
  usage: 'kvlint pull [flags] [paths...]',
  purpose: 'Has helm fetch the remote charts that the files name, so that later runs render them offline.',
};

export const pullCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  if (values['known-only'] && values.base === undefined) throw new UsageError('--known-only needs --base');
  const { host } = terminal;
  const { cache } = host;
  if (!cache) throw new UsageError('there is no cache to keep charts in');
  const options: LintOptions = { ...(await inputOptions(values, positionals, terminal)), base: values.base };
  const project = new Project(host, host);
  const puller = new Puller(host, host, cache);
  const say = (text: string) => terminal.err(withoutLogCommands(`${printable(text)}\n`));
  const known = values['known-only'] ? project.knownChartRepositories(options) : undefined;
  const needHelm = lazy(() => {
    if (host.run('helm', ['version'], { cwd: tmpdir(), timeoutMs: 20_000 }).outcome === 'exited') return;
    throw new UsageError('pull needs helm on PATH; --dry-run prints the commands to run elsewhere');
  });

  const counts = { fetched: 0, present: 0, skipped: 0, failed: 0 };
  function handle(chart: RemoteChart, step: string): keyof typeof counts {
    const isUnknown = known && !known.has(plainAddress(chart.repository ?? ''));
    const obstacle = obstacleTo(chart) ?? (isUnknown && 'the base does not name its repository');
    if (obstacle) {
      say(`${step} skipped ${describe(chart)}: ${obstacle}`);
      return 'skipped';
    }
    if (values['dry-run']) {
      const folder = values['chart-dir']
        ? resolve(host.cwd, values['chart-dir'])
        : join(cache?.folder ?? '', cacheFolderOf(chart));
      terminal.out(`mkdir -p ${quoted(folder)} && helm ${pullArguments(chart, folder).map(quoted).join(' ')}\n`);
      return 'fetched';
    }
    needHelm();
    terminal.progress?.(`${step} fetching ${describe(chart)}`);
    try {
      say(`${step} fetched ${describe(chart)} as ${puller.pull(chart)}`);
      return 'fetched';
    } catch (error) {
      say(`${step} could not fetch ${describe(chart)}: ${causeOf(error)}`);
      return 'failed';
    }
  }

  // A chart that has been fetched may render releases of its own, or let a chart be rendered that does.
  const seen = new Set<string>();
  for (let before = -1; counts.fetched > before && !(values['dry-run'] && before === 0); ) {
    before = counts.fetched;
    const fresh = project.remoteCharts(options).filter(({ chart }) => !seen.has(cacheFolderOf(chart)));
    const lacking = fresh.filter(({ archive }) => !archive || 'refusal' in archive || values.refresh);
    for (const { chart } of fresh) seen.add(cacheFolderOf(chart));
    counts.present += fresh.length - lacking.length;
    for (const [index, { chart }] of lacking.entries()) counts[handle(chart, `[${index + 1}/${lacking.length}]`)]++;
  }

  const { fetched, present, skipped, failed } = counts;
  const rest = [present && `${present} here already`, skipped && `${skipped} skipped`, failed && `${failed} failed`];
  const done = `${plural(fetched, 'chart')} ${values['dry-run'] ? 'to fetch' : 'fetched'}`;
  say(
    seen.size === 0
      ? 'The files name no remote chart that kvlint needs.'
      : `${[done, ...rest.filter(Boolean)].join(', ')}.`,
  );
  return failed > 0 ? 1 : 0;
});

function describe({ name, version, repository }: RemoteChart): string {
  return [name, version, repository && `from ${plainAddress(repository)}`].filter(Boolean).join(' ');
}

/** For a POSIX shell. */
function quoted(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
