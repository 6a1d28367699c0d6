import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'glob';
import { describe, expect, test } from 'vitest';
import { pages } from '../src/generated/pages.ts';
import { rules } from '../src/generated/rules.ts';
import { fixturesIn, MANIFESTS } from './support/fixtures.ts';
import { examplesOn } from './support/pages.ts';
import { brief, report } from './support/run.ts';

function expectWellFormed({ findings }) {
  for (const { message, help, symptom = '', label = '', related } of findings) {
    expect(message).toMatch(/^[^\n]*[^.\n]$/);
    expect(help).toMatch(/\S/);
    const texts = [message, help, symptom, label, ...related.map((entry) => entry.label)];
    expect(texts.join('\n')).not.toMatch(/\bundefined\b|\[object |\bNaN\b/);
  }
}

/** All that a finding says, without its code frames. */
function wordsOf({ severity, rule, object, field, location, message, label, related, symptom, help, fix }) {
  const lines = [
    `${location.file}:${location.line}:${location.column} ${severity}[${rule}] ${object.kind} ${object.name} ${field}`,
    `message: ${message}`,
    label && `label: ${label}`,
    ...related.map((entry) => `related: ${entry.location.file}:${entry.location.line} ${entry.label}`),
    symptom && `cluster says: ${symptom}`,
    `help: ${help}`,
    fix && `${fix.safety} fix: ${fix.description}`,
  ];
  return lines.filter(Boolean).join('\n').replaceAll('\n', '\n  ').replace(/ +$/gm, '');
}

describe.each(rules.map((rule) => [rule.id, rule]))('%s', (id, rule) => {
  const fixtures = fixturesIn(join('rules', id));
  const reports = new Map();
  const reportOn = ({ name, files, args }) => reports.get(name) ?? reports.set(name, report(files, args)).get(name);

  test('has a failing input and a repaired twin, and yields only to rules that exist', () => {
    expect(rules.map((each) => each.id)).toEqual(expect.arrayContaining(rule.yieldsTo ?? []));
    expect(fixtures.map(({ name }) => name.split(/[-.]/)[0])).toEqual(expect.arrayContaining(['failing', 'repaired']));
  });

  test.each(fixtures)('$name', async (fixture) => {
    const { name, expected, unchecked } = fixture;
    const result = await reportOn(fixture);
    expect(brief(result)).toEqual(expected);
    expect(name).toMatch(/^(failing|repaired|undecidable)\b/);
    expect(result.findings.some((finding) => finding.rule === id)).toBe(name.startsWith('failing'));
    for (const reason of unchecked) expect(result.unchecked.map((entry) => entry.reason).join('\n')).toContain(reason);
    expectWellFormed(result);
  });

  test('says what its snapshot shows', async () => {
    const sections = [];
    for (const fixture of fixtures) {
      const { findings } = await reportOn(fixture);
      if (findings.length > 0) sections.push([`# ${fixture.name}`, ...findings.map(wordsOf)].join('\n'));
    }
    await expect(`${sections.join('\n\n')}\n`).toMatchFileSnapshot(`snapshots/${id}.txt`);
  });

  test('its page is complete and its examples behave as shown', async () => {
    expect(pages[id].match(/^##? .*/gm).filter((line) => line.startsWith('## ') || line === `# ${id}`)).toEqual([
      `# ${id}`,
      '## Failing',
      '## Repaired',
      '## When to ignore it',
    ]);
    const { failing, repaired } = examplesOn(pages[id]);
    const found = async ({ files, args }) => {
      const { findings } = await report(files, args);
      return [
        ...new Set(findings.filter((each) => each.severity !== 'info' || each.rule === id).map((each) => each.rule)),
      ];
    };
    expect(await found(failing)).toEqual([id]);
    expect(await found(repaired)).toEqual([]);
  });
});

test('every rule file has a page, and every fixture folder a rule', () => {
  const ids = rules.map(({ id }) => id).sort();
  const files = globSync('rules/*/*.ts', { ignore: 'rules/common/**', withFileTypes: true });
  expect(files.map(({ name }) => name.slice(0, -3)).sort()).toEqual(ids);
  expect(readdirSync(join(MANIFESTS, 'rules')).sort()).toEqual(ids);
});
