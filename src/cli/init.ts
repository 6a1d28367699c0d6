import { basename, join, resolve } from 'node:path';
import { CONFIG_NAMES } from '../lint/config/find.ts';
import { UsageError } from '../lint/core/problem.ts';
import { save } from '../lint/host/host.ts';
import { isLinkedOutside } from '../lint/source/confine.ts';
import { displayPath } from '../lint/source/paths.ts';
import { printable } from '../lint/util/escape.ts';
import { draftConfig } from './draft-config.ts';
import { command, type Flags } from './flags.ts';
import { INPUT_FLAGS, inputOptions } from './input.ts';

const { config: _config, 'no-config': _noConfig, values: _values, set: _set, ...CLUSTER_FLAGS } = INPUT_FLAGS;
const FLAGS = { ...CLUSTER_FLAGS, force: { help: 'replace the config file' } } as const satisfies Flags;

const HELP = {
  usage: 'kvlint init [flags] [folder]',
  purpose: 'Writes a .kvlint.yaml from the flags and from what the files show.',
};

export const initCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  const { host } = terminal;
  const [given = '.', ...others] = positionals;
  const folder = resolve(host.cwd, given);
  if (others.length > 0) throw new UsageError('init takes one folder');
  if (host.stat(folder)?.kind !== 'directory') throw new UsageError(`${given}: no such folder`);
  const existing = CONFIG_NAMES.map((name) => join(folder, name)).find((path) => host.stat(path));
  const path = existing ?? join(folder, CONFIG_NAMES[0]);
  const shown = printable(displayPath(host.cwd, path));
  if (existing && !values.force) throw new UsageError(`${shown} exists already: --force replaces it`);
  if (existing && basename(host.realPath(path)) !== basename(path) && !isLinkedOutside(host, path))
    throw new UsageError(`${shown} is a link to a file of another name: remove the link first`);

  const text = draftConfig(await inputOptions(values, [given], terminal), folder, host);
  save(host, host.cwd, path, text);
  terminal.out(`Wrote ${shown}. Read its comments, then run kvlint.\n`);
  return 0;
});
