import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cluster } from './cluster.ts';
import { ControlPlane } from './control-plane.ts';
import type { Failure } from './diagnose.ts';
import type { Run } from './observe.ts';
import { Inconclusive } from './settle.ts';
import { Trial } from './trial.ts';
import type { Input, Variant } from './variants.ts';

const TRIES = 3;

/** Runs trials one at a time on a control plane of its own, which starts when the cache first lacks an answer. */
export class Lab {
  private cluster: Cluster | undefined;

  constructor(private readonly cache: string | undefined) {
    if (cache) mkdirSync(cache, { recursive: true });
  }

  readonly run: Run = async (input, variant, repeat) => {
    if (!this.cache) return this.observe(input, variant, repeat);
    const path = join(this.cache, cacheName(input, variant, repeat));
    if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')).failure;
    const failure = await this.observe(input, variant, repeat);
    writeFileSync(`${path}.${process.pid}`, JSON.stringify({ failure }));
    renameSync(`${path}.${process.pid}`, path);
    return failure;
  };

  close(): void {
    this.cluster?.plane.stop();
    this.cluster = undefined;
  }

  private async observe(input: Input, variant: Variant, repeat: number): Promise<Failure | undefined> {
    for (let tries = 1; ; tries++) {
      this.cluster ??= new Cluster(await ControlPlane.start({ controllers: true }));
      try {
        return await new Trial(this.cluster, input, variant, repeat > 0 ? 2 : 1).run();
      } catch (error) {
        if (tries === TRIES) throw error;
        console.error(`trying ${variant.name} again: ${String(error).slice(0, 200)}`);
        if (!(error instanceof Inconclusive) || tries > 1) this.close();
      }
    }
  }
}

export function cacheName({ before, manifests }: Input, variant: Variant, repeat: number): string {
  const hash = createHash('sha256')
    .update(JSON.stringify([before, manifests]))
    .digest('hex');
  return `${hash.slice(0, 24)}-${variant.name}-${repeat}.json`;
}
