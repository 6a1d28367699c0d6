import { extname, normalize, resolve } from 'node:path';
import { suggestion } from '../lint/config/choices.ts';
import { UsageError } from '../lint/core/problem.ts';
import { save } from '../lint/host/host.ts';
import { FORMATS, FORMATTERS, type Format } from '../lint/report/formatters.ts';
import type { LintRun } from '../lint/report/run.ts';
import { plain } from '../lint/report/style.ts';
import { uniqueBy } from '../lint/util/collections.ts';
import type { Inputs } from './inputs.ts';
import { paintFor, type Terminal } from './terminal.ts';
import { VERSION } from './version.ts';

export interface Outputs {
  readonly printed: Format | undefined;
  readonly files: readonly { readonly file: string; readonly format: Format }[];
}

const BY_EXTENSION: Readonly<Record<string, Format>> = {
  '.json': 'json',
  '.md': 'markdown',
  '.sarif': 'sarif',
  '.xml': 'junit',
};

/** `--format` goes to a bare `--output` if there is one, and to standard output otherwise. */
export function planOutputs(format: Format | undefined, outputs: readonly string[] = []): Outputs {
  let printed = format ?? 'text';
  const files = outputs.flatMap((output) => {
    const [, name, file = output] = /^([a-z]+)=(.+)$/s.exec(output) ?? [];
    if (file === '-') {
      if (name) throw new UsageError(`to print a ${name} report, write --format ${name}`);
      return [];
    }
    if (name === undefined) {
      printed = 'text';
      return { file, format: format ?? BY_EXTENSION[extname(file)] ?? 'text' };
    }
    const named = FORMATS.find((each) => each === name);
    if (!named) throw new UsageError(`unknown format "${name}" in --output: ${suggestion(name, FORMATS)}`);
    return { file, format: named };
  });
  if (uniqueBy(files, ({ file }) => normalize(file)).length < files.length)
    throw new UsageError('--output names one file twice');
  return { printed, files };
}

export function emit(run: LintRun, outputs: Outputs, verbose: boolean, terminal: Terminal, inputs: Inputs): void {
  const presentation = { verbose, version: VERSION };
  if (outputs.printed) terminal.out(FORMATTERS[outputs.printed](run, { ...presentation, paint: paintFor(terminal) }));
  for (const { file, format } of outputs.files) {
    const path = resolve(terminal.host.cwd, file);
    if (inputs.includes(path, run)) throw new UsageError(`will not write the report over ${file}, which kvlint reads`);
    save(terminal.host, terminal.host.cwd, path, FORMATTERS[format](run, { ...presentation, paint: plain }), 'report');
  }
}
