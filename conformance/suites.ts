import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minimatch } from 'minimatch';
import { DISAGREEMENTS } from './agreement.ts';
import { examineScenario, type Result, replay } from './examine.ts';
import { fixtureFor } from './fixture.ts';
import { inputOf, randomScenario } from './generate/scenario.ts';
import { Lab } from './lab.ts';
import { OUTCOMES, type Run } from './observe.ts';
import type { Options } from './options.ts';
import { recordedCases } from './recorded.ts';

const REQUIRED_AGREEMENT = 0.99;

/** Whether every input behaved as recorded and as kvlint says. */
export async function replayRecorded(pattern: string, options: Options): Promise<boolean> {
  const cases = recordedCases().filter(({ name }) => minimatch(name, pattern));
  if (cases.length === 0) throw new Error(`no recorded input matches "${pattern}"`);
  const results = await inLabs(cases, options, async (recorded, run) => {
    const result = await replay(recorded, run);
    const { outcome, stage = 'no stage' } = recorded.verdict;
    printResult(recorded.name, result, result.isAsRecorded ? '' : `recorded as ${outcome} at ${stage}`);
    return result;
  });
  const asRecorded = results.filter(({ isAsRecorded }) => isAsRecorded).length;
  printSummary('recorded inputs', results);
  console.log(`  as recorded: ${asRecorded}`);
  return asRecorded === results.length && results.every(({ disagreement }) => !disagreement);
}

/** Whether kvlint gave no false error and agreed often enough. */
export async function observeScenarios(options: Options): Promise<boolean> {
  const results = await inLabs(options.seeds, options, async (seed, run) => {
    const scenario = randomScenario(seed);
    const result = await examineScenario(inputOf(scenario), run);
    printResult(`seed ${seed}`, result, '');
    if (result.disagreement && options.shrink) {
      mkdirSync(options.shrink, { recursive: true });
      writeFileSync(join(options.shrink, `seed-${seed}.yaml`), await fixtureFor(scenario, result, run));
    }
    return result;
  });
  printSummary('random scenarios', results);
  const disagreements = results.flatMap(({ disagreement }) => disagreement ?? []);
  return !disagreements.includes('false error') && 1 - disagreements.length / results.length >= REQUIRED_AGREEMENT;
}

async function inLabs<Item, Value>(
  items: readonly Item[],
  { jobs, cache }: Options,
  work: (item: Item, run: Run) => Promise<Value>,
): Promise<Value[]> {
  const queue = items.values();
  const values: Value[] = [];
  const labs = Array.from({ length: jobs }, async () => {
    const lab = new Lab(cache);
    try {
      for (const item of queue) values.push(await work(item, lab.run));
    } finally {
      lab.close();
    }
  });
  await Promise.all(labs);
  return values;
}

function printResult(name: string, { observation, findings, disagreement }: Result, surprise: string): void {
  const { outcome, stage, message } = observation;
  const remarks = [disagreement?.toUpperCase(), surprise].filter(Boolean).join(', ');
  console.log(`${name}: ${outcome}${stage ? ` at ${stage}` : ''}${remarks && `: ${remarks}`}`);
  if (!remarks) return;
  if (message) console.log(`  cluster: ${message}`);
  for (const finding of findings) console.log(`  kvlint: ${finding.severity} ${finding.rule}: ${finding.message}`);
}

function printSummary(title: string, results: readonly Result[]): void {
  const count = (isCounted: (result: Result) => unknown) => results.filter(isCounted).length;
  const agreeing = count(({ disagreement }) => !disagreement);
  const outcomes = OUTCOMES.map(
    (outcome) => `${count(({ observation }) => observation.outcome === outcome)} ${outcome}`,
  );
  const kinds = DISAGREEMENTS.map((kind) => `${count(({ disagreement }) => disagreement === kind)} ${kind}`);
  const warned = count(
    ({ observation, findings, disagreement }) =>
      observation.outcome === 'healthy' && findings.length > 0 && !disagreement,
  );
  const overstated = count(
    ({ observation, findings }) =>
      observation.outcome === 'may-fail' && findings.some(({ severity }) => severity === 'error'),
  );
  console.log(`\n${results.length} ${title}: ${outcomes.join(', ')}`);
  console.log(`  kvlint agrees: ${agreeing} (${((100 * agreeing) / results.length).toFixed(1)}%); ${kinds.join(', ')}`);
  console.log(
    `  agreeing after a second look: ${count(({ wasRepeated, disagreement }) => wasRepeated && !disagreement)}`,
  );
  console.log(`  healthy with a fair warning: ${warned}; may-fail with an error: ${overstated}`);
}
