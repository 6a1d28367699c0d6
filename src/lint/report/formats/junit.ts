import { addressOf } from '../../core/position.ts';
import { formatReference } from '../../engine/identity.ts';
import { printable } from '../../util/escape.ts';
import { detailsOf } from '../details.ts';
import type { Formatter } from '../format.ts';
import { coverageOf } from '../summary.ts';
import type { Finding } from '../types.ts';

/** A failed test for each error and warning, and a skipped one for each info finding and all that went unchecked. */
export const formatJunit: Formatter = ({ report }) => {
  const { findings, unchecked, summary } = report;
  const failures = summary.errors + summary.warnings;
  // Some readers take a report without tests for a broken one.
  const passed = failures === 0 && summary.objects > 0 ? [{ classname: 'kvlint', name: coverageOf(report) }] : [];
  const cases = [
    ...findings.map(caseOf),
    ...unchecked.map(({ reason, file = '' }) =>
      element('testcase', { classname: 'unchecked', name: reason, file }, '<skipped/>'),
    ),
    ...passed.map((attributes) => element('testcase', attributes, '')),
  ];
  const totals = { name: 'kvlint', tests: cases.length, failures, errors: 0 };
  const skipped = cases.length - failures - passed.length;
  const suite = element('testsuite', { ...totals, skipped }, `${cases.map((each) => `\n    ${each}`).join('')}\n  `);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, `\n  ${suite}\n`)}\n`;
};

function caseOf(finding: Finding): string {
  const { rule, severity, message, object, location, fingerprint } = finding;
  const details = escapeXml(`${printable(addressOf(location))}: ${detailsOf(finding)}`);
  const outcome =
    severity === 'info'
      ? element('skipped', { message }, details)
      : element('failure', { type: severity, message }, details);
  // Readers drop tests that share a name.
  const name = `${formatReference(object)} (${fingerprint})`;
  return element('testcase', { classname: rule, name, file: location.file, line: location.line }, outcome);
}

function element(name: string, attributes: Readonly<Record<string, string | number>>, content: string): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(printable(String(value)))}"`);
  return `<${name}${pairs.join('')}>${content}</${name}>`;
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Also spells out what a CI runner would take for a command, were the report printed to its log. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"]|:(?=:)|#(?=#)/g, (found) => ENTITIES[found] ?? `&#${found.charCodeAt(0)};`);
}
