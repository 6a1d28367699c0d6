import { type Cause, data as catalog, type StageGuide } from '../../generated/catalog/events.ts';
import { rules } from '../../generated/rules.ts';
import type { Rule } from '../engine/rule.ts';
import { groupBy, lazy, unique } from '../util/collections.ts';
import { type Match, SymptomIndex } from './match.ts';
import { eventsIn, namesIn } from './paste.ts';
import { pairsIn, quoteOf } from './quote.ts';
import { wordsOf } from './words.ts';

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

type Owner = Rule | Cause;

/** A match is dropped when another explains the same words this much better. */
const OUTCLASSED = 2.5;

const index = lazy(() => new SymptomIndex<Owner>([...rules, ...catalog.causes], ({ symptoms }) => symptoms));
const signIndex = lazy(() => new SymptomIndex(catalog.stages, ({ signs }) => signs));
const pairs = lazy(() =>
  pairsIn([...catalog.phrases, ...[...rules, ...catalog.causes].flatMap(({ symptoms }) => symptoms)]),
);

/** What pasted events or errors mean. */
export function explain(paste: string): Explanation {
  const isKnown = (word: string) => index().knows(word) || signIndex().knows(word);
  // Events that differ only in names and numbers are one.
  const distinct = groupBy(eventsIn(paste, isKnown), (text) => wordsOf(text).filter(isKnown).join(' '));
  const names = namesIn(paste);
  const recognised = [...distinct.values()].flatMap(([text = '']) => explainEvent(text, names.all) ?? []);
  const alike = groupBy(recognised, ({ guide, matches, causes }) =>
    [guide.stage, ...matches.map(({ owner }) => owner.id), ...causes.map(({ id }) => id)].join(),
  );
  // Among equals the latest comes first: the volume has got past the earlier ones.
  const events = [...alike.values()]
    .flatMap((same) => same.slice(0, 1))
    .reverse()
    .sort((a, b) => vagueness(a) - vagueness(b))
    .map(withoutIdleSuspects);

  const faults = events.filter(({ isNormal }) => !isNormal);
  const advisers = faults.flatMap(({ guide, causes }) => [guide, ...causes]);
  const fill = (command: string) =>
    command.replace(/\b[A-Z]{3,}\b/g, (placeholder) => names.certain.get(placeholder) ?? placeholder);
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

/** A mount times out whenever the attachment has failed, and then the faults that give only a timeout are no suspects. */
function withoutIdleSuspects(event: ExplainedEvent, _: number, [first]: readonly ExplainedEvent[]): ExplainedEvent {
  const isExplained = first && vagueness(first) === 0 && first.guide.stage === 'attach';
  return isExplained && event.guide.stage === 'mount' && vagueness(event) === 1 ? { ...event, matches: [] } : event;
}

function explainEvent(text: string, names: ReadonlySet<string>): ExplainedEvent | undefined {
  const words = wordsOf(text);
  const found = index().find(words);
  const kept = bestAmong(found);
  const causes = kept.flatMap(({ owner }) => ('kind' in owner ? [owner] : []));
  const ruledOut = causes.flatMap(({ rulesOut = [] }) => rulesOut);
  const matches = kept.filter(
    (match): match is Match<Rule> => 'severity' in match.owner && !ruledOut.includes(match.owner.id),
  );
  const normal = causes.find(({ kind }) => kind === 'normal');
  const isNormal = kept.some(({ owner, score }) => owner === normal && score * 2 > (kept[0]?.score ?? 0));
  const signs = signIndex()
    .find(words)
    .filter(({ isWhole }) => isWhole);
  const guide =
    catalog.stages.find((each) => signs.some(({ owner }) => owner === each)) ??
    catalog.stages.find(({ stage }) => stage === (isNormal ? normal : kept[0]?.owner)?.stage);
  const symptoms = [...found, ...signs].map(({ symptom }) => symptom);
  return guide && { text: quoteOf(text, symptoms, names, pairs()), guide, isNormal, matches, causes };
}

/** One match for each rule and cause, best first. */
function bestAmong(found: readonly Match<Owner>[]): Match<Owner>[] {
  // A message that is known whole is not also a variant of another, and nothing is called normal on a variant.
  const candidates = found.filter(
    (match) =>
      match.isWhole || !(isOfKind(match, 'normal') || found.some((other) => other.isWhole && covers(other, match))),
  );
  const kept = candidates.filter((match) => !candidates.some((other) => outclasses(other, match)));
  return bestOfEach(kept.sort((a, b) => b.score - a.score || rarityOf(a.owner) - rarityOf(b.owner)));
}

function isOfKind({ owner }: Match<Owner>, kind: Cause['kind']): boolean {
  return 'kind' in owner && owner.kind === kind;
}

function covers(outer: Match<unknown>, inner: Match<unknown>): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

function outclasses(better: Match<Owner>, worse: Match<Owner>): boolean {
  if (isOfKind(better, 'consequence') || better.to < worse.from || worse.to < better.from) return false;
  return better.score > worse.score * OUTCLASSED;
}

function bestOfEach<T>(matches: readonly Match<T>[]): Match<T>[] {
  return [...groupBy(matches, ({ owner }) => owner).values()].flatMap((same) => same.slice(0, 1));
}

function rarityOf({ id }: Owner): number {
  const rank = catalog.commonest.indexOf(id);
  return rank < 0 ? catalog.commonest.length : rank;
}

function vagueness({ isNormal, matches, causes }: ExplainedEvent): number {
  if (isNormal) return 3;
  if (matches.length + causes.length === 0) return 2;
  return Number(causes.some(({ kind }) => kind === 'consequence'));
}
