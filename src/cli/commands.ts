import { acceptCommand } from './accept.ts';
import { explainCommand } from './explain.ts';
import { graphCommand } from './graph.ts';
import { initCommand } from './init.ts';
import { lspCommand } from './lsp.ts';
import { pullCommand } from './pull.ts';
import { rulesCommand } from './rules.ts';

/** Every command but the default one, which lints: what follows its name, and what it does. */
export const SUBCOMMANDS = new Map(
  Object.entries({
    explain: [explainCommand, 'RULE|TEXT|-', "show a rule's page, or what a cluster's events mean"],
    accept: [acceptCommand, '[OBJECT...]', 'record that a change to storage is made on purpose'],
    graph: [graphCommand, '[paths...]', 'draw the path from each workload to its storage'],
    rules: [rulesCommand, '', 'list the rules by stage'],
    pull: [pullCommand, '[paths...]', 'fetch the remote charts that the files name; the only use of the network'],
    init: [initCommand, '[folder]', 'write a .kvlint.yaml from what the files show'],
    lsp: [lspCommand, '--stdio', 'run a language server for an editor'],
  } as const),
);
