import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { type Observation, OUTCOMES } from './observe.ts';
import type { Input } from './variants.ts';

const FOLDER = join(import.meta.dirname, '../test/manifests/control-plane');
const HEADER = /^(?:#.*\n)+/;

/** What the comment at the top of a recorded input says. */
export interface Verdict extends Observation {
  readonly note?: string;
  /** The input is healthy, but a warning about it is fair. */
  readonly warningOk?: boolean;
  /** A generated scenario, which is replayed as one. */
  readonly generated?: boolean;
}

export interface Recorded {
  readonly name: string;
  readonly input: Input;
  readonly verdict: Verdict;
}

export function recordedCases(): Recorded[] {
  const names = readdirSync(FOLDER).flatMap((file) => /^([^.]+)\.yaml$/.exec(file)?.[1] ?? []);
  return names.sort().map((name) => {
    const [path, beforePath] = [join(FOLDER, `${name}.yaml`), join(FOLDER, `${name}.before.yaml`)];
    const text = readFileSync(path, 'utf8');
    const verdict: Verdict = { objects: [], ...parse(HEADER.exec(text)?.[0].replace(/^# ?/gm, '') ?? '') };
    if (!OUTCOMES.includes(verdict.outcome)) throw new Error(`${path}: the opening comment gives no outcome`);
    const before = existsSync(beforePath) ? readFileSync(beforePath, 'utf8') : undefined;
    return { name, verdict, input: { manifests: text.replace(HEADER, ''), before, isGenerated: verdict.generated } };
  });
}

export function recordedText(
  { note, outcome, stage, message, objects, warningOk, generated }: Verdict,
  manifests: string,
): string {
  const fields = {
    note,
    outcome,
    stage,
    message: message || undefined,
    objects: objects.length > 0 ? objects : undefined,
    warningOk,
    generated,
  };
  const header = stringify(fields, { lineWidth: 0 }).replace(
    /^objects:\n( {2}- .*\n)+/m,
    `objects: [${objects.join(', ')}]\n`,
  );
  return header.replace(/^(?=.*\n)/gm, '# ') + manifests;
}
