import type { Field } from '../core/field.ts';
import type { Finding, Location, Related } from '../core/finding.ts';
import { formatPath } from '../core/json.ts';
import type { Origin } from '../core/origin.ts';
import { lineSpan, type Place, positionAt } from '../core/position.ts';
import { displayPath } from '../source/paths.ts';
import { groupBy, unique } from '../util/collections.ts';
import { compareText } from '../util/words.ts';
import { type GradedDiagnostic, isAboutInput, isTextOnly } from './grade.ts';
import { digest, formatReference, referenceTo, stablePath, writtenName } from './identity.ts';
import { type Duplicates, joinDuplicates } from './reduce.ts';

export interface Findings {
  /** In the order of their files and lines, each with what it was made from: one diagnostic per target. */
  readonly diagnostics: ReadonlyMap<Finding, readonly GradedDiagnostic[]>;
  /** The text behind each location, which may be standard input or a base revision. */
  readonly places: ReadonlyMap<Location, Place>;
}

type Locate = (origin: Origin) => Location;

/** Joins duplicates, finds lines and writes the final words. */
export function toFindings(diagnostics: readonly GradedDiagnostic[], cwd: string): Findings {
  const places = new Map<Location, Place>();
  const locate: Locate = (origin) => {
    const place = placeOf(origin);
    const [from, to] = [positionAt(place.file, place.span.start), positionAt(place.file, place.span.end)];
    const { path, revision } = place.file.base ?? { path: place.file.path };
    const location = { file: displayPath(cwd, path), ...from, endLine: to.line, endColumn: to.column, revision };
    places.set(location, place);
    return location;
  };
  const entries = joinDuplicates(diagnostics).map((same): [Finding, Duplicates] => [findingOf(same, locate), same]);
  entries.sort(([a], [b]) => byPlace(a, b));
  makeUnique(entries.map(([finding]) => finding));
  return { diagnostics: new Map(entries), places };
}

export function placeOf({ document, path }: Origin): Place {
  return { file: document.file, span: document.locate(path) };
}

/** Stands in for the field of a problem with the input, which has none: a digest of its line. */
export function lineDigest({ origin }: Field): string {
  const { file, span } = placeOf(origin);
  const { start, end } = lineSpan(file, positionAt(file, span.start).line);
  return digest(file.text.slice(start, end).trim());
}

function clausesOf({ assumptions }: GradedDiagnostic): string[] {
  return unique(assumptions.map((each) => ('that' in each ? `assuming that ${each.that}` : `unless ${each.unless}`)));
}

export function messageOf(diagnostic: GradedDiagnostic): string {
  const { message, assumptions } = diagnostic;
  const held = unique(assumptions.flatMap((each) => ('that' in each ? `that ${each.that}` : [])));
  const exceptions = unique(assumptions.flatMap((each) => ('unless' in each ? `unless ${each.unless}` : [])));
  const clauses = held.length > 0 ? [`assuming ${held.join(', and ')}`, ...exceptions] : exceptions;
  return clauses.length === 0 ? message : `${message} (${clauses.join('; ')})`;
}

function findingOf(same: Duplicates, locate: Locate): Finding {
  const [diagnostic] = same;
  const { rule, severity, symptom, help, assumptions, label, at, fix } = diagnostic;
  const { origin, resource } = at;
  const location = locate(origin);
  const object = isTextOnly(resource) ? { kind: resource.kind, name: location.file } : referenceTo(resource);
  const related: Related[] = diagnostic.related.map((entry) => ({
    label: entry.label,
    object: referenceTo(entry.at.resource),
    location: locate(entry.at.origin),
  }));
  if (origin.replaces)
    related.push({ label: 'the value that it overrides', object, location: locate(origin.replaces) });
  const identity = isAboutInput(diagnostic)
    ? [isTextOnly(resource) ? '' : formatReference(object), lineDigest(at)]
    : [writtenName(resource), stablePath(at)];
  return {
    rule: rule.id,
    severity,
    stage: rule.stage,
    message: messageOf(diagnostic),
    assumptions: assumptions.length > 0 ? clausesOf(diagnostic) : undefined,
    symptom,
    help: origin.keyToSet ? withKey(help, origin.keyToSet) : help,
    object,
    field: formatPath(at.path),
    label,
    location,
    related,
    targets: unique(same.flatMap(({ target }) => target || [])),
    fingerprint: digest([rule.id, ...identity].join('\0')),
    fix: fix && { safety: fix.safety, description: fix.description },
  };
}

/** Further lines of the help hold a snippet. */
function withKey(help: string, key: string): string {
  return help.replace(/$/m, () => ` In the values of the release, the key is ${key}.`);
}

function byPlace(a: Finding, b: Finding): number {
  const [x, y] = [a.location, b.location];
  const rest = ({ rule, message, targets, object }: Finding) =>
    [rule, message, targets, formatReference(object)].join();
  return compareText(x.file, y.file) || x.line - y.line || x.column - y.column || compareText(rest(a), rest(b));
}

// From the most lasting to the least.
const TIE_BREAKERS: readonly ((finding: Finding, index: number) => string)[] = [
  ({ object, targets }) => `${formatReference(object)}\0${targets[0]}`,
  ({ message }) => message,
  (_, index) => String(index),
];

/** Fingerprints leave out targets and files, so that they survive moves, until two faults would share one. */
function makeUnique(findings: readonly Finding[], depth = 0): void {
  const breakTie = TIE_BREAKERS[depth];
  for (const tied of groupBy(findings, ({ fingerprint }) => fingerprint).values()) {
    if (tied.length === 1 || !breakTie) continue;
    tied.forEach((finding, index) => {
      finding.fingerprint = digest(`${finding.fingerprint}\0${breakTie(finding, index)}`);
    });
    makeUnique(tied, depth + 1);
  }
}
