import { printable, printableLines } from '../data/escape.ts';
import { addressOf } from '../data/position.ts';
import { listOf } from '../data/words.ts';
import { formatReference } from '../engine/identity.ts';
import type { Finding } from './types.ts';

/** All of a finding as plain lines, for the formats that give it one text field. */
export function detailsOf({ message, related, targets, symptom, help }: Finding): string {
  const lines = [
    message,
    ...related.map(({ location, object, label }) => `${addressOf(location)}: ${formatReference(object)}: ${label}`),
    ...(targets.some((name) => name !== '.') ? [`Targets: ${listOf(targets)}`] : []),
    ...(symptom ? [`The cluster says: ${symptom}`] : []),
  ];
  return [...lines.map(printable), ...printableLines(`Help: ${help}`)].join('\n');
}
