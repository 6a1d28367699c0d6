import { resolve } from 'node:path';
import { pages } from '../generated/pages.ts';
import { rules } from '../generated/rules.ts';
import { unknownRule } from '../lint/config/layer.ts';
import { UsageError } from '../lint/core/problem.ts';
import type { Rule } from '../lint/engine/rule.ts';
import { explain } from '../lint/explain/explain.ts';
import { findingsBehind } from '../lint/explain/findings.ts';
import { explanationJson, explanationText } from '../lint/explain/output.ts';
import { Project } from '../lint/project.ts';
import { findingText } from '../lint/report/formats/text.ts';
import type { Paint } from '../lint/report/style.ts';
import { decode } from '../lint/source/decode.ts';
import { toJson, withoutLogCommands } from '../lint/util/escape.ts';
import { plural } from '../lint/util/words.ts';
import { command, type Flags } from './flags.ts';
import { INPUT_FLAGS, inputOptions } from './input.ts';
import { describeRule, FORMAT_FLAG } from './rules.ts';
import { paintFor } from './terminal.ts';

const FLAGS = { ...FORMAT_FLAG, ...INPUT_FLAGS } as const satisfies Flags;

const HELP = {
  usage: `kvlint explain RULE
       kvlint explain "MESSAGE" [paths...]
       kubectl describe pod NAME | kvlint explain - [paths...]`,
  purpose:
    "Prints a rule's page, or says what a cluster's events mean. With paths, it shows the findings that give them.",
};

export const explainCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  const [subject, ...paths] = positionals;
  if (!subject) throw new UsageError('explain needs a rule, a message in quotes, or - for standard input');
  const paint = paintFor(terminal);
  const rule = rules.find(({ id }) => id === subject);
  if (rule) {
    if (paths.length > 0) throw new UsageError(`${subject} is a rule, and its page takes no paths`);
    terminal.out(
      values.format === 'json' ? toJson({ ...describeRule(rule), page: pages[rule.id] }) : pageText(rule, paint),
    );
    return 0;
  }
  if (subject === '-' && paths.includes('-'))
    throw new UsageError('standard input cannot hold both the events and the manifests');
  const exists = (path: string) => terminal.host.stat(resolve(terminal.host.cwd, path)) !== undefined;
  if (/^\S*[./]\S*$/.test(subject) && exists(subject))
    throw new UsageError(`${subject} is a path: to explain the events in a file, run kvlint explain - < FILE`);
  const stray = paths.find((path) => /^\w[\w:,-]*$/.test(path) && !exists(path));
  if (stray) throw new UsageError(`${stray}: no such file or folder; a message needs quotes around it`);

  const paste = subject === '-' ? decode(await terminal.readStdin()).text : subject;
  if (paste.trim() === '') throw new UsageError('there is no text to explain');
  const explanation = explain(paste);
  const ids = rules.map(({ id }) => id);
  const typo = explanation.events.length === 0 && /^[a-z0-9]+(-[a-z0-9]+)+$/.test(subject) && unknownRule(subject, ids);
  if (typo) throw new UsageError(typo);
  const run =
    paths.length > 0
      ? new Project(terminal.host, terminal.host).lint({
          ...(await inputOptions(values, paths, terminal)),
          verbose: true,
        })
      : undefined;
  const findings = run && findingsBehind(explanation, paste, run.report.findings);
  if (values.format === 'json') {
    terminal.out(explanationJson(explanation, findings));
    return 0;
  }
  const sections = [explanationText(explanation, paint)];
  if (run && findings && explanation.events.length > 0) {
    const count = findings.length > 0 ? plural(findings.length, 'finding') : 'No finding';
    sections.push(`${paint('strong', `${count} in these files would give this message.`)}\n`);
    sections.push(...findings.map((finding) => `${findingText(finding, run, paint).trimEnd()}\n`));
  }
  terminal.out(withoutLogCommands(sections.join('\n')));
  return 0;
});

function pageText({ id, stage, severity, summary, symptoms }: Rule, paint: Paint): string {
  const [, ...body] = (pages[id] ?? '').split('\n');
  const messages =
    symptoms.length > 0 ? ['## What the cluster says', '', ...symptoms.map((symptom) => `- ${symptom}`), ''] : [];
  return [`# ${id}`, '', `${summary}. Stage: ${stage}. Severity: ${severity}.`, ...body, ...messages]
    .map((line) => (line === `# ${id}` || line.startsWith('## ') ? paint('strong', line) : line))
    .join('\n');
}
