import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import type { Report } from '../src/index.ts';
import { timeCharts } from './charts.ts';
import { startServer } from './client.ts';
import { apps, nodes, overlays, overlaysOnVolumes, refusedFixes, replicas, staticVolumes } from './corpora.ts';
import { argoApps, edits, fluxApps, overlaidApps } from './layouts.ts';
import { inTurns, median, nodeProgram, type Program, program, type Sample } from './measure.ts';

const corpora = {
  apps,
  staticVolumes,
  nodes,
  overlays,
  replicas,
  overlaysOnVolumes,
  refusedFixes,
  overlaidApps,
  fluxApps,
  argoApps,
};
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' }, schemas: { type: 'string' }, repository: { type: 'string' } },
});
const rounds = Number(values.rounds);
const scratch = mkdtempSync(join(tmpdir(), 'kvlint-bench-'));

/** Writes a corpus, and gives a kvlint run on it that fails unless it finds exactly the planted faults. */
function prepare(name: keyof typeof corpora, size: number): { folder: string; kvlint: Program } {
  const folder = mkdtempSync(join(scratch, `${name}-`));
  const planted = corpora[name](size, (path, ...objects) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), objects.map((object) => `---\n${stringify(object)}`).join(''));
  });
  if (name === 'refusedFixes') return { folder, kvlint: fixing(folder, size, planted) };
  const run = nodeProgram(folder, resolve('bin/kvlint.js'), '.', '--format', 'json');
  const kvlint: Program = () => {
    const sample = run();
    const { findings }: Report = JSON.parse(sample.stdout);
    const stray = findings.find(({ rule }) => rule !== 'rwo-multiple-replicas');
    if (stray || findings.length !== planted) {
      throw new Error(`${name} ${size}: ${planted} faults planted, ${findings.length} found. ${stray?.message ?? ''}`);
    }
    return sample;
  };
  return { folder, kvlint };
}

/** Works out the fixes without writing them, and fails unless it makes all but the planted ones. */
function fixing(folder: string, size: number, refused: number): Program {
  const run = program(folder, 'sh', '-c', '"$0" "$1" . --diff 2>/dev/null', process.execPath, resolve('bin/kvlint.js'));
  return () => {
    const sample = run();
    const files = sample.stdout.match(/^\+{3} /gm)?.length;
    if (files !== size - refused) throw new Error(`refusedFixes ${size}: ${files} files fixed, not ${size - refused}`);
    return sample;
  };
}

function cpuGrowth(name: keyof typeof corpora, size: number): void {
  const { small, large } = inTurns(
    { small: prepare(name, size / 10).kvlint, large: prepare(name, size).kvlint },
    rounds,
  );
  const label = `${size.toLocaleString('en')} ${name}: CPU to a tenth as many`;
  row(label, large.cpuMs / small.cpuMs, 12, against(large.cpuMs, small.cpuMs));
}

function row(label: string, value: number, goal: number, detail: string): void {
  const figure = value.toFixed(value < 100 ? 2 : 0);
  console.log(
    `${label.padEnd(52)}${figure.padStart(7)}  ${`${value <= goal ? 'within' : 'OVER'} ${goal}`.padEnd(12)}${detail}`,
  );
  if (value > goal) process.exitCode = 1;
}

const against = (a: number, b: number) => `${a.toFixed(0)} ms against ${b.toFixed(0)} ms`;

function throughput(): void {
  const { folder, kvlint } = prepare('apps', 1000);
  const { ours, baseline } = inTurns(
    { ours: kvlint, baseline: nodeProgram(folder, resolve('bench/baseline.js')) },
    rounds,
  );
  row(
    '1,000 apps: CPU to the yaml baseline',
    ours.cpuMs / baseline.cpuMs,
    0.45,
    `${against(ours.cpuMs, baseline.cpuMs)}, ${ours.peakMb.toFixed(0)} MB`,
  );
  if (!values.schemas || spawnSync('kubeconform', ['-v']).error) {
    console.log('kubeconform was not run: it needs to be on PATH, and --schemas FOLDER');
    return;
  }
  const location = join(resolve(values.schemas), '{{.ResourceKind}}{{.KindSuffix}}.json');
  const kubeconform = program(
    folder,
    'kubeconform',
    '-summary',
    '-ignore-missing-schemas',
    '-schema-location',
    location,
    '.',
  );
  const { again, theirs } = inTurns({ again: kvlint, theirs: kubeconform }, rounds);
  if (!/Valid: [1-9]/.test(theirs.stdout)) throw new Error(`kubeconform validated nothing: ${theirs.stdout}`);
  row('1,000 apps: CPU to kubeconform', again.cpuMs / theirs.cpuMs, 0.6, against(again.cpuMs, theirs.cpuMs));
}

function startUp(): void {
  const { folder, kvlint } = prepare('apps', 10);
  const { ours, empty } = inTurns({ ours: kvlint, empty: nodeProgram(folder, '-e', '0') }, rounds * 4);
  row('10 apps: wall time to node -e 0', ours.wallMs / empty.wallMs, 7, against(ours.wallMs, empty.wallMs));
}

function growth(name: keyof typeof corpora, size: number, mostMb?: number): void {
  const { small, large } = inTurns(
    { small: prepare(name, size / 10).kvlint, large: prepare(name, size).kvlint },
    rounds,
  );
  const label = `${size.toLocaleString('en')} ${name}`;
  row(
    `${label}: wall time to a tenth as many`,
    large.wallMs / small.wallMs,
    11,
    `${against(large.wallMs, small.wallMs)}, ${large.peakMb.toFixed(0)} MB`,
  );
  if (mostMb) row(`${label}: peak memory in MB`, large.peakMb, mostMb, '');
}

function charts(): void {
  const { first, firstHook, samples } = timeCharts(mkdtempSync(join(scratch, 'charts-')), rounds, values.repository);
  const compare = (label: string, ours: Sample, plain: Sample, cold: Sample) =>
    row(
      label,
      ours.cpuMs / plain.cpuMs,
      2.5,
      `${against(ours.cpuMs, plain.cpuMs)}; ${cold.cpuMs.toFixed(0)} ms with no cache`,
    );
  compare('charts: CPU of a second run to one without helm', samples.second, samples.withoutHelm, first);
  compare('charts: CPU of the hook to one without helm', samples.hook, samples.hookWithoutHelm, firstHook);
}

const EDITS = 1000;
const PAUSE_EVERY = 100;

/** Makes and mends a fault in each kind of file, with a comment that makes each text a new one. */
async function editor(layout: keyof typeof edits): Promise<void> {
  const { folder, kvlint } = prepare(layout, 1000);
  const { full } = inTurns({ full: kvlint }, rounds);
  const { server, client } = startServer(folder, ['--expose-gc', '--require', resolve('bench/heap.cjs')]);
  const heap = async (): Promise<number> => {
    server.send('measure');
    return (await once(server, 'message'))[0];
  };
  /** A request is answered after all that the edit publishes, in other files too. */
  const errorsAfter = async (name: string, text: string): Promise<number> => {
    await client.type(name, text);
    const top = { textDocument: { uri: client.uriOf(name) }, position: { line: 0, character: 0 } };
    await client.connection.sendRequest('textDocument/hover', top);
    return [...client.diagnostics.values()].flat().filter(({ severity }) => severity === 1).length;
  };
  try {
    await client.initialize();
    const kinds = edits[layout].map((edit) => ({ ...edit, times: [] as number[] }));
    let earlyMb = 0;
    for (let count = 0; count < EDITS; count += PAUSE_EVERY) {
      const edit = kinds[(count / PAUSE_EVERY) % kinds.length];
      if (!edit) break;
      const { kind, name, from, to, times } = edit;
      const text = readFileSync(join(folder, name), 'utf8');
      const planted = await errorsAfter(name, text);
      for (let stroke = 0; stroke < PAUSE_EVERY; stroke++) {
        const isFaulty = stroke % 2 === 0;
        const started = performance.now();
        const errors = await errorsAfter(name, `${isFaulty ? text.replace(from, to) : text}# ${count + stroke}\n`);
        times.push(performance.now() - started);
        if (errors > planted !== isFaulty) throw new Error(`${kind}: edit ${stroke} leaves ${errors} errors`);
      }
      // A pause in the typing, in which the whole repository is checked.
      await setTimeout(1500);
      if (count === PAUSE_EVERY) earlyMb = await heap();
    }
    const lateMb = await heap();
    for (const { kind, times } of kinds) {
      const [first = 0, typical] = [times[0], median(times)];
      const detail = `${against(typical, full.wallMs)}; the first took ${first.toFixed(0)} ms`;
      row(`1,000 ${layout}: edit of ${kind}`, typical / full.wallMs, 0.1, detail);
    }
    const detail = `${lateMb.toFixed(0)} MB against ${earlyMb.toFixed(0)} MB`;
    row(`1,000 ${layout}: heap after 1,000 edits to 200`, lateMb / earlyMb, 1.1, detail);
  } finally {
    server.kill();
  }
}

const benchmarks: Record<string, () => void | Promise<void>> = {
  throughput,
  charts,
  'start-up': startUp,
  editor: () => editor('apps'),
  'editor-overlays': () => editor('overlaidApps'),
  'editor-flux': () => editor('fluxApps'),
  'editor-argo': () => editor('argoApps'),
  apps: () => growth('apps', 10_000, 400),
  volumes: () => growth('staticVolumes', 10_000),
  nodes: () => growth('nodes', 500),
  overlays: () => growth('overlays', 500),
  'overlays-on-volumes': () => cpuGrowth('overlaysOnVolumes', 1000),
  'refused-fixes': () => cpuGrowth('refusedFixes', 1000),
  replicas: () => growth('replicas', 1_000_000),
};

try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${rounds} rounds`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(benchmarks)) {
    const run = benchmarks[name];
    if (!run) throw new Error(`no benchmark ${name}: choose from ${Object.keys(benchmarks).join(', ')}`);
    await run();
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
