import { isHarmless } from '../../catalog/disclosure.ts';
import type { Field } from '../../core/field.ts';
import { addressOf } from '../../core/position.ts';
import { formatReference } from '../../engine/identity.ts';
import { printable, printableLines, withoutLogCommands } from '../../util/escape.ts';
import { listOf, plural } from '../../util/words.ts';
import type { Formatter, Presentation } from '../format.ts';
import { excerptOf } from '../frame/excerpt.ts';
import type { LintRun } from '../run.ts';
import type { Paint, Tone } from '../style.ts';
import { acceptedLine, baselineLine, coverageOf, isAllChecked, outcomeOf, uncheckedLists } from '../summary.ts';
import type { Finding, Related, Report } from '../types.ts';

/** Like the rules about input, these point at a value whose key may be anything, so it need not be a storage value. */
const ABOUT_A_KEY = new Set(['unknown-field', 'duplicate-key', 'node-config-invalid']);

export const formatText: Formatter = (run, presentation) => {
  const blocks = run.report.findings.map((finding) => findingText(finding, run, presentation.paint));
  return [...blocks, summaryText(run.report, presentation)].join('\n');
};

/** One finding in the manner of rustc, with a code frame for each object in its chain. */
export function findingText(finding: Finding, { places, diagnostics, report }: LintRun, paint: Paint): string {
  const { severity, rule, message, symptom, help, related, targets, fix } = finding;
  // A target that the change removes is not among the report's.
  const showsTargets = report.targets.length > 1 || targets.some((name) => name !== report.targets[0]);
  const width = Math.max(...[finding, ...related].map(({ location }) => String(location.line).length));
  const margin = ' '.repeat(width);
  const gutter = (text = '', number = '') => `${paint('frame', `${number.padStart(width)} |`)} ${text}`.trimEnd();

  function frame({ location, object, label = '' }: Related | Finding, tone: Tone, field: Field | undefined): string[] {
    const isFirst = tone !== 'frame';
    const name = object.kind === 'File' ? '' : `  ${paint('faint', printable(formatReference(object)))}`;
    const lines = [`${margin}${paint('frame', '-->')} ${printable(addressOf(location))}${name}`];
    const place = places.get(location);
    if (!place?.file.text) return lines;
    const above = isFirst && location.line > 1 ? excerptOf(place.file, location.line - 1) : undefined;
    const isAboutKey = finding.stage === 'input' || (isFirst && ABOUT_A_KEY.has(rule));
    const isAboutValue = !isAboutKey && field !== undefined && isHarmless(field);
    const { text, indent, width: length } = excerptOf(place.file, location.line, place.span, isAboutValue);
    const underline = `${(isFirst ? '^' : '-').repeat(length)} ${printable(label)}`.trimEnd();
    return [
      ...lines,
      gutter(),
      ...(above?.isWhole && !/^(?:---)?$/.test(above.text) ? [gutter(above.text, String(location.line - 1))] : []),
      gutter(text, String(location.line)),
      gutter(`${' '.repeat(indent)}${paint(tone, underline)}`),
    ];
  }

  function note(title: string, text: string | undefined): string[] {
    if (!text) return [];
    const [first, ...rest] = printableLines(text);
    const more = rest.map((line) => `${margin}     ${line}`.trimEnd());
    return [`${margin} ${paint('frame', '=')} ${paint('strong', `${title}:`)} ${first}`, ...more];
  }

  const [diagnostic] = diagnostics.get(finding) ?? [];
  const lines = [
    `${paint(severity, `${severity}[${rule}]`)}${paint('strong', `: ${printable(message)}`)}`,
    ...frame(finding, severity, diagnostic?.at),
    ...related.flatMap((entry, index) => frame(entry, 'frame', (diagnostic?.related[index] ?? diagnostic)?.at)),
    ...note(
      targets.length === 1 ? 'target' : 'targets',
      showsTargets && targets.length > 0 ? printable(listOf(targets)) : undefined,
    ),
    ...note('cluster says', symptom),
    ...note('help', help),
    ...note(
      'fix',
      fix &&
        `${fix.safety === 'safe' ? '--fix' : '--fix-unsafe'}${severity === 'info' ? ' --verbose' : ''} can ${fix.description}`,
    ),
  ];
  return withoutLogCommands(`${lines.join('\n')}\n`);
}

export function summaryText(report: Report, { paint, verbose }: Presentation): string {
  const { errors, warnings, infos, objects } = report.summary;
  const tone = errors > 0 ? 'error' : warnings > 0 || objects === 0 || !isAllChecked(report) ? 'warning' : 'success';
  const list = (title: string, items: readonly string[]) =>
    items.length === 0 ? [] : [paint('strong', `${title}:`), ...items.map((item) => `  - ${printable(item)}`)];
  const [first] = report.findings;
  const lines = [
    ...list('Targets', report.layout?.map(({ target, reason }) => `${target}: ${reason}`) ?? []),
    ...uncheckedLists(report, verbose).flatMap(({ title, lines }) => list(title, lines)),
    baselineLine(report),
    acceptedLine(report),
    infos > 0 && !verbose && `--verbose shows ${plural(infos, 'info finding')}.`,
    first && paint('faint', `For more on a rule: kvlint explain ${first.rule}`),
    `${paint(tone, `${outcomeOf(report)}.`)} Read ${coverageOf(report)}.`,
  ];
  return withoutLogCommands(`${lines.filter(Boolean).join('\n')}\n`);
}
