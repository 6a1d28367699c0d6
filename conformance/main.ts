import { generate } from '../scripts/build/generate.ts';
import { parseOptions, USAGE } from './options.ts';

async function main(): Promise<boolean> {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) {
    console.log(USAGE);
    return true;
  }
  // The linter imports the generated modules, which must be those of the present rules.
  await generate();
  const { observeScenarios, replayRecorded } = await import('./suites.ts');
  const isReplayGood = options.replay === undefined || (await replayRecorded(options.replay, options));
  const areScenariosGood = options.seeds.length === 0 || (await observeScenarios(options));
  return isReplayGood && areScenariosGood;
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(`conformance: ${error instanceof Error ? error.message : error}`);
  process.exit(2);
}
