import { stringify } from 'yaml';
import type { Manifest } from '../objects.ts';
import type { Input } from '../variants.ts';
import { randomNodes } from './nodes.ts';
import { Random } from './random.ts';
import { Storage } from './storage.ts';
import { randomWorkload } from './workloads.ts';

/** Objects that the API server accepts, in the order in which they are created. Nothing here knows their outcome. */
export function randomScenario(seed: number): Manifest[] {
  const random = new Random(seed);
  const nodes = randomNodes(random);
  const storage = new Storage(random, nodes);
  const workloads: Manifest[] = [];
  for (const name of ['app', 'web', 'worker'].slice(0, random.count(2, 11, 6, 1))) {
    workloads.push(randomWorkload(random, name, storage, nodes, workloads));
  }
  const unused = workloads.length > 0 ? random.count(9, 1) : random.count(0, 1, 2, 2);
  for (const name of ['archive', 'backup', 'cache'].slice(0, unused)) storage.addClaim(name, nodes[0]);
  // The round trip drops undefined fields and separates values that objects share.
  return JSON.parse(JSON.stringify([...nodes, ...storage.supply, ...storage.claims, ...workloads]));
}

export function inputOf(objects: readonly Manifest[]): Input {
  return { manifests: objects.map((object) => stringify(object, { version: '1.1' })).join('---\n'), isGenerated: true };
}
