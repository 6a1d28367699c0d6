import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Json } from '../../core/json.ts';
import type { Cache } from '../../host/host.ts';
import type { Job } from './helm.ts';
import type { Failure, Rendered } from './output.ts';
import { fromStored, mayBeWritten, toStored } from './stored.ts';

const FOLDER = 'renders';
const KEPT_MS = 30 * 24 * 3600 * 1000;

type Result = Rendered | Failure;

/** What helm gave, by a digest of all that it was given. A fresh result takes the same way as one from the disk. */
export class Results {
  #present = new Map<string, Result>();
  #previous = new Map<string, Result>();
  #isPruned = false;

  constructor(private readonly cache: Cache | undefined) {}

  /** Forgets the results that the last run did not ask for. */
  startRun(): void {
    [this.#previous, this.#present] = [this.#present, new Map()];
  }

  get(digest: string, job: Job): Result | undefined {
    const result = this.#present.get(digest) ?? this.#previous.get(digest) ?? this.#load(digest, job);
    if (result) this.#present.set(digest, result);
    return result;
  }

  set(digest: string, job: Job, result: Result): void {
    const stored = toStored(result as unknown as Json, job);
    const text = JSON.stringify(stored);
    this.#present.set(digest, resultIn(text, job));
    if (!mayBeWritten(stored)) return;
    if (!this.#isPruned) this.cache?.prune(FOLDER, KEPT_MS);
    this.#isPruned = true;
    try {
      this.cache?.write(join(FOLDER, digest), Buffer.from(`${checksumOf(digest, text)}\n${text}`));
    } catch {
      // A cache that cannot be written costs only time.
    }
  }

  #load(digest: string, job: Job): Result | undefined {
    const [checksum, text = ''] = this.cache?.read(join(FOLDER, digest))?.toString().split('\n') ?? [];
    return checksum === checksumOf(digest, text) ? resultIn(text, job) : undefined;
  }
}

const resultIn = (text: string, job: Job) => fromStored(JSON.parse(text), job) as unknown as Result;

/** Tells a damaged or swapped file, which is then rendered again. */
const checksumOf = (digest: string, text: string) => createHash('sha256').update(digest).update(text).digest('hex');
