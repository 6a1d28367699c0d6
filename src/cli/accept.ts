import { UsageError } from '../lint/core/problem.ts';
import { save } from '../lint/host/host.ts';
import { enclosingRepository } from '../lint/host/repository.ts';
import { Project } from '../lint/project.ts';
import { displayPath } from '../lint/source/paths.ts';
import { acceptancesFor } from '../lint/suppress/accepted.ts';
import { type Acceptance, acceptedPathIn, formatAccepted, readAccepted } from '../lint/suppress/accepted-file.ts';
import { unique } from '../lint/util/collections.ts';
import { printable } from '../lint/util/escape.ts';
import { plural } from '../lint/util/words.ts';
import { command, type Flags } from './flags.ts';
import { INPUT_FLAGS, inputOptions } from './input.ts';

const FLAGS = {
  base: { value: 'REV|PATH', help: 'what the change starts from, such as origin/main...' },
  reason: { value: 'TEXT', help: 'why the change is right, for those who review it' },
  ...INPUT_FLAGS,
} as const satisfies Flags;

const HELP = {
  usage: 'kvlint accept --base REV --reason TEXT [OBJECT...]',
  purpose:
    'Records that the changes to these objects, or to all, are made on purpose, and drops spent entries.\nAn object is NAME, KIND/NAME or NAMESPACE/NAME.',
};

export const acceptCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  const { base } = values;
  if (base === undefined) throw new UsageError('accept needs --base, the revision that the change starts from');
  const { host } = terminal;
  const paths = [enclosingRepository(host, host.cwd) ?? '.'];
  const options = { ...(await inputOptions(values, paths, terminal)), base };
  const { diagnostics, accepted, analysis } = new Project(host, host).diagnose(options);

  const reason = values.reason?.trim() ?? '';
  const added = acceptancesFor(diagnostics, positionals, reason, new Date().toISOString());
  if (added.length > 0 && reason === '')
    throw new UsageError('accept needs --reason, which says why the change is right');
  const kept = unique(accepted.values());
  const spent = readAccepted(analysis.workspace).length - kept.length;
  if (added.length + spent === 0) {
    terminal.out('Nothing to accept.\n');
    return 0;
  }
  const path = acceptedPathIn(analysis.workspace);
  const shown = printable(displayPath(host.cwd, path));
  save(host, host.cwd, path, formatAccepted([...kept, ...added]));
  const dropped = spent > 0 ? `, less ${plural(spent, 'spent entry', 'spent entries')}` : '';
  terminal.out(`${added.map(lineOf).join('')}Wrote ${shown}${dropped}. Commit it with the change.\n`);
  return 0;
});

function lineOf({ rule, target, object, from, to }: Acceptance): string {
  return `${printable(`Accepted ${rule}: ${object}${target === '.' ? '' : ` in ${target}`}, from ${from} to ${to}`)}\n`;
}
