import { createHash } from 'node:crypto';

/** Choices that depend on the seed alone, on any machine and any version of Node. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: number) {}

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[Math.floor(this.fraction() * items.length)];
    if (item === undefined) throw new Error('nothing to pick from');
    return item;
  }

  /** A key, as often as its whole-number weight says. */
  weighted<Key extends string>(weights: Record<Key, number>): Key {
    return this.pick((Object.keys(weights) as Key[]).flatMap((key) => Array<Key>(weights[key]).fill(key)));
  }

  /** An index, as often as the weight at it says. */
  count(...weights: number[]): number {
    return this.pick(weights.flatMap((weight, index) => Array<number>(weight).fill(index)));
  }

  private fraction(): number {
    return (
      createHash('sha256')
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }
}
