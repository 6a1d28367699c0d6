import type { Finding } from '../report/types.ts';
import { type Explanation, matchesOf } from './explain.ts';

/** The findings that would give the pasted messages: those on objects that the text names, or else all that fit. */
export function findingsBehind(explanation: Explanation, paste: string, findings: readonly Finding[]): Finding[] {
  const ranks = new Map(matchesOf(explanation).map(({ owner }, rank) => [owner.id, rank]));
  const fitting = findings
    .filter(({ rule }) => ranks.has(rule))
    .sort((a, b) => (ranks.get(a.rule) ?? 0) - (ranks.get(b.rule) ?? 0));
  const stems = new Set(paste.match(/[a-z0-9][a-z0-9.-]*/g)?.flatMap(stemsOf));
  const named = fitting.filter((finding) => [finding, ...finding.related].some(({ object }) => stems.has(object.name)));
  return named.length > 0 ? named : fitting;
}

/** Pods are named after their workload, with up to two suffixes. */
function stemsOf(name: string): string[] {
  const parts = name.split('-');
  return [0, 1, 2].map((dropped) => parts.slice(0, Math.max(1, parts.length - dropped)).join('-'));
}
