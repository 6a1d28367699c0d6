import { suggestion } from '../lint/config/choices.ts';
import { UsageError } from '../lint/core/problem.ts';
import { toFindings } from '../lint/engine/findings.ts';
import { drawDot, drawMermaid } from '../lint/graph/diagram.ts';
import { graphsOf, inNamespace } from '../lint/graph/graph.ts';
import { drawTree } from '../lint/graph/tree.ts';
import { Project } from '../lint/project.ts';
import { withoutLogCommands } from '../lint/util/escape.ts';
import { plural } from '../lint/util/words.ts';
import { command, type Flags } from './flags.ts';
import { INPUT_FLAGS, inputOptions } from './input.ts';
import { paintFor } from './terminal.ts';

const DRAWERS = { tree: drawTree, mermaid: drawMermaid, dot: drawDot };
const FLAGS = {
  format: { value: 'FORMAT', short: 'f', choices: ['tree', 'mermaid', 'dot'], help: 'of the picture' },
  target: { value: 'NAME', repeats: true, help: 'draw only this target; may be repeated' },
  ...INPUT_FLAGS,
  namespace: { ...INPUT_FLAGS.namespace, help: 'draw only this namespace, and objects without one' },
  verbose: { short: 'v', help: 'mark info findings too' },
} as const satisfies Flags;

const HELP = {
  usage: 'kvlint graph [flags] [paths...]',
  purpose: 'Draws the path from each workload through its PVCs and their storage to the nodes.',
};

export const graphCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  const result = new Project(terminal.host, terminal.host).diagnose(await inputOptions(values, positionals, terminal));
  const { analysis } = result;
  const names = analysis.targets.map(({ name }) => name);
  const wanted = new Set(values.target?.map((name) => name.replace(/^\.\/(?=.)|\/$/g, '')) ?? names);
  const unknown = [...wanted].find((name) => !names.includes(name));
  if (unknown !== undefined) throw new UsageError(`no target is named "${unknown}": ${suggestion(unknown, names)}`);

  const shown = result.diagnostics.filter(({ severity }) => values.verbose || severity !== 'info');
  const { diagnostics } = toFindings(shown, terminal.host.cwd);
  const { namespace, format = 'tree' } = values;
  const graphs = [
    ...graphsOf(
      { analysis, diagnostics },
      analysis.targets.filter(({ name }) => wanted.has(name)),
    ),
  ]
    .map((graph) => (namespace ? inNamespace(graph, namespace) : graph))
    .filter(({ chains }) => chains.length > 0);
  if (graphs.length > 0 || format !== 'tree')
    terminal.out(withoutLogCommands(DRAWERS[format](graphs, paintFor(terminal))));
  if (graphs.length === 0)
    terminal.err(`kvlint: there is no storage to draw${namespace ? ' in that namespace' : ''}\n`);
  const unread = result.diagnostics.filter(
    ({ rule, severity }) => rule.stage === 'input' && severity === 'error',
  ).length;
  if (unread > 0)
    terminal.err(
      `kvlint: the picture may be incomplete: the input has ${plural(unread, 'error')}, which kvlint shows\n`,
    );
  return 0;
});
