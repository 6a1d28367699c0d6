import { isObject, type Json } from '../core/json.ts';
import { UsageError } from '../core/problem.ts';
import { type FileSystem, save, type Writer } from '../host/host.ts';
import { SourceFile } from '../source/file.ts';
import { displayPath } from '../source/paths.ts';
import { compareText } from '../util/words.ts';

const FIELDS = ['rule', 'target', 'object', 'field', 'severity', 'file', 'message'] as const;

/** One known fault. The first four fields are its key; `file` starts at the baseline's folder. */
export type BaselineEntry = Readonly<Record<(typeof FIELDS)[number], string>> & {
  /** For a finding about a change, its old and new values. Entries of earlier releases lack it. */
  readonly change?: string | undefined;
};

export function readBaseline(fs: FileSystem, path: string): BaselineEntry[] {
  const refusal = (cause: string) => new UsageError(`cannot use the baseline ${displayPath(fs.cwd, path)}: ${cause}`);
  if (!fs.stat(path)) throw refusal('no such file; --update-baseline creates it');
  const file = SourceFile.on(fs, path);
  if (file.refusal) throw refusal(file.refusal);
  if (file.text.trim() === '') return [];
  let data: Json;
  try {
    data = JSON.parse(file.text);
  } catch {
    throw refusal(/^<{7}/m.test(file.text) ? 'it holds merge-conflict markers' : 'it is not valid JSON');
  }
  if (!isObject(data) || typeof data.version !== 'number') throw refusal('it was not written by --update-baseline');
  if (data.version !== 1) throw refusal(`version ${data.version} needs a newer kvlint: this one reads version 1`);
  if (!Array.isArray(data.baseline)) throw refusal('it was not written by --update-baseline');
  return data.baseline.map((entry, index) => {
    const lacking = FIELDS.find((name) => !isObject(entry) || typeof entry[name] !== 'string');
    if (lacking) throw refusal(`entry ${index + 1} has no ${lacking}`);
    return entry as BaselineEntry;
  });
}

export function writeBaseline(writer: Writer, cwd: string, path: string, entries: readonly BaselineEntry[]): void {
  const order = (entry: BaselineEntry) => FIELDS.map((name) => entry[name]).join('\0');
  const baseline = entries.toSorted((a, b) => compareText(order(a), order(b)));
  const text = JSON.stringify({ version: 1, baseline }, ['version', 'baseline', ...FIELDS, 'change'], 2);
  save(writer, cwd, path, `${text}\n`, 'baseline');
}
