import { addressOf } from '../../core/position.ts';
import { failingChains } from '../../graph/failing.ts';
import { printable, withoutLogCommands } from '../../util/escape.ts';
import { plural } from '../../util/words.ts';
import { storageChanges } from '../changes.ts';
import type { Formatter } from '../format.ts';
import type { LintRun } from '../run.ts';
import { plain } from '../style.ts';
import { acceptedLine, baselineLine, coverageOf, outcomeOf, uncheckedLists } from '../summary.ts';
import type { Finding } from '../types.ts';
import { findingText } from './text.ts';

// By this, a workflow finds the comment that it posted before.
const MARKER = '<!-- kvlint-report -->';
// A GitHub comment holds 65,536 characters.
const ROOM = 60_000;
const MOST_ROWS = 20;
const WORST_FIRST = ['error', 'warning', 'info'] as const;

export const formatMarkdown: Formatter = (run, { verbose }) => {
  const { report } = run;
  const opening = [
    `${MARKER}\n## kvlint: ${outcomeOf(report)}`,
    changeTable(run),
    `Read ${coverageOf(report)}.`,
    acceptedLine(report),
    baselineLine(report),
  ];
  const chains = failingChains(run);
  if (chains) opening.push(codeBlock('mermaid', chains));
  const closing = uncheckedLists(report, verbose).map(({ title, lines }) => {
    const items = lines.map((line) => `- ${code(line)}`);
    return `### ${title}\n\n${fitting(items, ROOM / 12).join('\n')}`;
  });

  const ordered = WORST_FIRST.flatMap((wanted) => report.findings.filter(({ severity }) => severity === wanted));
  const sections = fitting(sectionsOf(ordered, run), ROOM - [...opening, ...closing].join('').length);
  const left = ordered.length - sections.length;
  if (left > 0) sections.push(`${plural(left, 'more finding')} did not fit. Run kvlint to see them.`);
  return withoutLogCommands(`${[...opening, ...sections, ...closing].filter(Boolean).join('\n\n')}\n`);
};

function changeTable({ result, diagnostics }: LintRun): string | undefined {
  const { before, additions, accepted } = result;
  const changes = before ? storageChanges(additions(), [...diagnostics.values()].flat(), accepted) : [];
  if (changes.length === 0) return undefined;
  // A bar ends a cell even within code, unless an odd number of backslashes precede it.
  const cell = (text: string) => text && code(text.slice(0, 200)).replace(/\\*\|/g, '\\|');
  const rows = changes.slice(0, MOST_ROWS).map(({ effect, object, detail }) => [effect, cell(object), cell(detail)]);
  if (changes.length > MOST_ROWS) rows.push([`${changes.length - MOST_ROWS} more`, '', '']);
  return [['Storage', 'Object', 'Change'], ['---', '---', '---'], ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function* sectionsOf(findings: readonly Finding[], run: LintRun): Iterable<string> {
  for (const finding of findings) {
    const title = `### ${finding.severity} ${code(finding.rule)} at ${code(addressOf(finding.location))}`;
    yield `${title}\n\n${codeBlock('text', findingText(finding, run, plain))}`;
  }
}

function fitting(parts: Iterable<string>, room: number): string[] {
  const kept: string[] = [];
  let used = 0;
  for (const part of parts) {
    used += part.length + 2;
    if (used > room) break;
    kept.push(part);
  }
  return kept;
}

// Text from manifests appears only as code, where it can be no link, image, mention or HTML.
function code(text: string): string {
  const ticks = ticksAround(text, 1);
  return ticks.length === 1 ? `\`${printable(text)}\`` : `${ticks} ${printable(text)} ${ticks}`;
}

export function codeBlock(language: string, text: string): string {
  const fence = ticksAround(text, 3);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function ticksAround(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));
}
