import { type Cause, data as catalog, type StageGuide } from '../../generated/catalog/events.ts';
import { rules } from '../../generated/rules.ts';
import { groupBy, lazy, unique } from '../data/collections.ts';
import type { Rule } from '../engine/rule.ts';
import { type Match, SymptomIndex } from './match.ts';
import { eventsIn, namesIn } from './paste.ts';
import { WILDCARD, wordsOf } from './words.ts';

export type { Cause };

export interface ExplainedEvent {
  readonly text: string;
  readonly guide: StageGuide;
  /** It is no fault by itself. */
  readonly isNormal: boolean;
  /** Best first, one for each rule. */
  readonly matches: readonly Match<Rule>[];
  readonly causes: readonly Cause[];
}

export interface Explanation {
  /** Those that were recognised, the most telling first. */
  readonly events: readonly ExplainedEvent[];
  readonly commands: readonly string[];
  readonly warnings: readonly string[];
}

type Owner = Rule | Cause | StageGuide;

/** A match is dropped when another explains the same words this much better. */
const OUTCLASSED = 2.5;

const index = lazy(
  () =>
    new SymptomIndex<Owner>([...rules, ...catalog.causes, ...catalog.stages], (owner) =>
      'signs' in owner ? owner.signs : owner.symptoms,
    ),
);

/** What pasted events or errors mean. */
export function explain(paste: string): Explanation {
  const isKnown = (word: string) => index().knows(word);
  // Events that differ only in names and numbers are one.
  const distinct = groupBy(eventsIn(paste, isKnown), (text) => wordsOf(text).filter(isKnown).join(' '));
  const recognised = [...distinct.values()].flatMap(([text = '']) => explainEvent(text) ?? []);
  const alike = groupBy(recognised, ({ guide, matches, causes }) =>
    [guide.stage, ...matches.map(({ owner }) => owner.id), ...causes.map(({ id }) => id)].join(),
  );
  // Among equals the latest comes first: the volume has got past the earlier ones.
  const events = [...alike.values()]
    .flatMap((same) => same.slice(0, 1))
    .reverse()
    .sort((a, b) => vagueness(a) - vagueness(b));

  const faults = events.filter(({ isNormal }) => !isNormal);
  const advisers = faults.flatMap(({ guide, causes }) => [guide, ...causes]);
  const names = namesIn(paste);
  const fill = (command: string) =>
    command.replace(/\b[A-Z]{3,}\b/g, (placeholder) => names.get(placeholder) ?? placeholder);
  return {
    events,
    commands: unique(advisers.flatMap(({ commands = [] }) => commands).map(fill)),
    warnings: unique(advisers.flatMap(({ warning }) => warning ?? [])),
  };
}

/** The rules of all events, best first. */
export function matchesOf({ events }: Explanation): Match<Rule>[] {
  return bestOfEach(events.flatMap(({ matches }) => matches));
}

function explainEvent(text: string): ExplainedEvent | undefined {
  const all = index().find(wordsOf(text).filter((word) => word !== WILDCARD));
  const signs = all.filter(({ owner, isExact }) => 'signs' in owner && isExact).map(({ owner }) => owner);
  const candidates = all.filter(({ owner }) => !('signs' in owner));
  const kept = bestOfEach(candidates.filter((match) => !candidates.some((other) => outclasses(other, match))));
  const matches = kept
    .filter((match): match is Match<Rule> => 'severity' in match.owner)
    .sort((a, b) => Math.round(b.score * 100) - Math.round(a.score * 100) || rarityOf(a.owner) - rarityOf(b.owner));
  const causes = kept.flatMap(({ owner, isExact }) =>
    'kind' in owner && (isExact || owner.kind !== 'normal') ? [owner] : [],
  );
  const best = kept[0]?.score ?? 0;
  const isNormal = kept.some(
    ({ owner, score, isExact }) => 'kind' in owner && owner.kind === 'normal' && isExact && score * 2 > best,
  );
  const stage = (
    isNormal ? causes.find(({ kind }) => kind === 'normal') : (matches[0]?.score === best ? matches[0] : kept[0])?.owner
  )?.stage;
  const guide =
    catalog.stages.find((each) => signs.includes(each)) ?? catalog.stages.find((each) => each.stage === stage);
  return guide && { text, guide, isNormal, matches, causes };
}

/** A guess gives way to an exact match on the same words sooner than another exact match does. */
function outclasses(better: Match<Owner>, worse: Match<Owner>): boolean {
  const overlaps = better.from <= worse.to && worse.from <= better.to;
  if (!overlaps) return false;
  return better.isExact && !worse.isExact ? better.score > worse.score * 1.3 : better.score > worse.score * OUTCLASSED;
}

function bestOfEach<T>(matches: readonly Match<T>[]): Match<T>[] {
  return [...groupBy(matches, ({ owner }) => owner).values()].flatMap((same) => same.slice(0, 1));
}

function rarityOf({ id }: Rule): number {
  const rank = catalog.commonest.indexOf(id);
  return rank < 0 ? catalog.commonest.length : rank;
}

function vagueness({ isNormal, matches, causes }: ExplainedEvent): number {
  if (isNormal) return 3;
  if (matches.length + causes.length === 0) return 2;
  return Number(causes[0]?.kind === 'consequence');
}
