import { detailsOf } from '../details.ts';
import { printable, withoutLogCommands } from '../escape.ts';
import type { Formatter } from '../format.ts';
import type { Finding } from '../types.ts';
import { summaryText } from './text.ts';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' } as const;

/** Workflow commands, which GitHub shows as annotations on the pull request's lines. */
export const formatGithub: Formatter = ({ report }, presentation) =>
  report.findings.map(annotationOf).join('') + summaryText(report, presentation);

function annotationOf(finding: Finding): string {
  const { file, line, column, endLine, endColumn } = finding.location;
  // GitHub refuses columns on an annotation of several lines.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: `kvlint ${finding.rule}` }).map(
    ([name, value]) => `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  // The log shows an annotation's text but not its place.
  const text = `${detailsOf(finding)}\nAt ${printable(file)}:${line}`.replace(/[%\n]/g, encodeURIComponent);
  return `::${withoutLogCommands(`${COMMANDS[finding.severity]} ${properties.join(',')}::${text}`)}\n`;
}
