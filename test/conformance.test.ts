import { describe, expect, it } from 'vitest';
import { compare, predict } from '../conformance/agreement.ts';
import { inputOf, randomScenario } from '../conformance/generate/scenario.ts';
import { firstLook, secondLook } from '../conformance/observe.ts';
import { parseOptions } from '../conformance/options.ts';
import { shrink, simplifications } from '../conformance/shrink.ts';
import { documentsOf, inOrder, usualVariants } from '../conformance/variants.ts';

const scenarios = (count) => Array.from({ length: count }, (_, seed) => randomScenario(seed));
const refusals = (scenario) =>
  predict(inputOf(scenario)).filter(
    ({ stage, severity }) => severity === 'error' && ['input', 'admission'].includes(stage),
  );
const manifestsOf = (...kinds) => kinds.map((kind, index) => `kind: ${kind}\nname: ${index}\n`).join('---\n');

describe('the generator', () => {
  it('gives each seed its own scenario, and always the same', () => {
    expect(randomScenario(7)).toEqual(randomScenario(7));
    expect(new Set(scenarios(100).map((scenario) => JSON.stringify(scenario))).size).toBe(100);
  });

  it('uses every feature that the model has to judge', () => {
    const text = JSON.stringify(scenarios(200));
    const features = `is-default-class storageClassName":"" volumeName claimRef matchExpressions Block ordinals 10G"
      WaitForFirstConsumer nodeName nodeAffinity zone taints tolerations allowedTopologies ReadWriteOncePod podAffinity
      podAntiAffinity DaemonSet CronJob Recreate maxSurge ephemeral attachRequired Parallel`.split(/\s+/);
    expect(features.filter((feature) => !text.includes(feature))).toEqual([]);
  });

  it('writes nothing that admission refuses', () => {
    expect(scenarios(40).flatMap(refusals)).toEqual([]);
  });
});

describe('the shrinker', () => {
  it('keeps only what makes a scenario interesting', async () => {
    const isInteresting = (scenario) => scenario.some(({ spec }) => spec?.replicas > 1 && spec.template.spec.affinity);
    const large = scenarios(200).find((scenario) => scenario.length > 8 && isInteresting(scenario));
    const [workload, ...rest] = await shrink(large, async (candidate) => isInteresting(candidate));
    expect(rest).toEqual([]);
    expect(workload.spec.replicas).toBe(2);
    expect(Object.keys(workload.spec.template.spec.affinity)).toHaveLength(1);
  });

  it('takes only steps that are smaller and still valid', () => {
    const size = (scenario) =>
      [JSON.stringify(scenario).length, ...scenario.map(({ spec }) => spec?.replicas ?? 0)].reduce((a, b) => a + b);
    for (const scenario of scenarios(4)) {
      for (const simpler of simplifications(scenario)) {
        expect(size(simpler)).toBeLessThan(size(scenario));
        expect(refusals(simpler)).toEqual([]);
      }
    }
  });
});

describe('an observation', () => {
  const input = { manifests: manifestsOf('Node', 'Node', 'Deployment'), isGenerated: true };
  const stuck = { stage: 'attach', message: 'Multi-Attach error', objects: ['Deployment/app'] };
  const failingWhen = (fails) => async (_, variant, repeat) => (fails(variant.name, repeat) ? stuck : undefined);

  it.each([
    ['healthy', () => false],
    ['may-fail', (name) => name === 'move'],
    ['fails', () => true],
  ])('is %s by how many variants fail', async (outcome, fails) => {
    expect((await firstLook(input, failingWhen(fails))).outcome).toBe(outcome);
  });

  it('forgets on a second look a failure that does not repeat', async () => {
    const run = failingWhen((name, repeat) => name === 'spread' && repeat === 0);
    expect((await firstLook(input, run)).outcome).toBe('may-fail');
    expect((await secondLook(input, run)).outcome).toBe('healthy');
  });

  it('tries every node on a second look', async () => {
    expect(
      (
        await secondLook(
          input,
          failingWhen((name) => name !== 'pack-1'),
        )
      ).outcome,
    ).toBe('may-fail');
  });

  it('reverses claims and leaves the rest in place', () => {
    const manifests = manifestsOf('PersistentVolumeClaim', 'PersistentVolume', 'PersistentVolumeClaim', 'Pod', 'Pod');
    const reversed = inOrder(documentsOf(manifests), usualVariants({ manifests }).at(-1));
    expect(reversed.map(({ text }) => text.at(-2)).join('')).toBe('21034');
  });
});

describe('agreement', () => {
  it.each([
    ['healthy', [], undefined],
    ['healthy', ['warning app'], 'false warning'],
    ['healthy', ['error app'], 'false error'],
    ['may-fail', ['warning app'], undefined],
    ['may-fail', ['error other'], 'missed'],
    ['fails', ['warning app', 'error other'], 'too mild'],
    ['fails', ['error app'], undefined],
  ])('of %s with %j: %s', (outcome, said, disagreement) => {
    const findings = said
      .map((text) => text.split(' '))
      .map(([severity, name]) => ({ severity, object: { kind: 'Pod', name }, related: [] }));
    expect(compare({ outcome, objects: ['Pod/app'] }, findings, () => false)).toBe(disagreement);
  });
});

describe('the options', () => {
  it('ask for everything unless they name a part', () => {
    expect(parseOptions([])).toMatchObject({ replay: '*', seeds: { length: 500 } });
    expect(parseOptions(['--seeds', '3-5'])).toMatchObject({ replay: undefined, seeds: [3, 4, 5] });
  });

  it.each(['--seeds=5-3', '--seeds=x', '--jobs=0'])('refuse %s', (argument) => {
    expect(() => parseOptions([argument])).toThrow(argument.split('=')[0]);
  });
});
