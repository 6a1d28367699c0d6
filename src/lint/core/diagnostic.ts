import type { Field } from './field.ts';
import type { Json } from './json.ts';
import type { Resource } from './resource.ts';
import type { Severity } from './settings.ts';

export type Edit =
  /** Replaces the value, or adds the field and any missing parents. */
  | { readonly set: Field; readonly to: Json }
  | { readonly remove: Field }
  /** Changes the key and keeps the value. */
  | { readonly rename: Field; readonly to: string }
  /** Adds an item to a list, creating the list if need be. */
  | { readonly append: Field; readonly item: Json };

export interface Fix {
  /** `safe` cannot change what the author meant. */
  readonly safety: 'safe' | 'unsafe';
  /** Imperative, such as "quote the parameter". */
  readonly description: string;
  readonly edits: readonly Edit[];
}

export interface RelatedLocation {
  readonly at: Field;
  readonly label: string;
}

/** Something that the files do not show, and without which there is no harm. */
export type Assumption =
  /** A clause to follow "assuming that". `isLikely`: so seldom untrue that an error stays an error. */
  | { readonly that: string; readonly isLikely?: boolean }
  /** The other way round: a clause to follow "unless". */
  | { readonly unless: string; readonly isLikely?: undefined };

/** A string stands for `that`. Entries that are false are dropped. */
export type Assumptions = readonly (Assumption | string | false | undefined)[];

/** For a field that may not exist, or not apply. Without one, the location is dropped. */
export interface PossibleLocation {
  readonly at: Field | false | undefined;
  readonly label: string;
}

export type RelatedLocations = readonly (PossibleLocation | undefined)[];

export function locationsAmong(related: RelatedLocations = []): RelatedLocation[] {
  return related.filter((entry): entry is RelatedLocation => Boolean(entry?.at));
}

/** The step from the base that a diagnostic objects to. `kvlint accept` records it, and then covers no other. */
export interface Transition {
  readonly from: string;
  readonly to: string;
  /** What it does to the data, if it is applied. */
  readonly effect?: 'replaced' | 'deleted' | undefined;
}

/** What a rule reports. */
export interface Diagnostic {
  /** The field to change. If it is not written, its nearest written parent is shown. */
  readonly at: Field;
  /** A few words beside the underline. */
  readonly label?: string | undefined;
  /** The consequence first, then the cause. One line, no closing full stop. */
  readonly message: string;
  /** What the cluster would print. Left out only where the cluster stays silent. */
  readonly symptom?: string | undefined;
  /** The repair, in sentences. Further lines may hold a snippet to paste. */
  readonly help: string;
  /** For a variant that does less harm than the rule's worst. How certain it is belongs in `assumptions`. */
  readonly severity?: Severity | undefined;
  /** Printed after the message. Any that is not likely makes a warning of an error. */
  readonly assumptions?: Assumptions | undefined;
  /** The other objects in the chain. */
  readonly related?: RelatedLocations | undefined;
  readonly fix?: Fix | undefined;
  /** In the update stage, it defaults to the old and the new value of `at`. */
  readonly transition?: Transition | undefined;
  /** Worth saying even of a workload with an unknown patch. Other diagnostics that involve one are dropped. */
  readonly despiteUnknownPatch?: boolean | undefined;
  /** What it shares with the diagnostics of a rule's `yieldsTo`, if not its field: their object, or their `subject`. */
  readonly subject?: object | string | undefined;
  /** For a search that meets other rules' faults again: dropped if one foresees a stall of these objects as severely. */
  readonly yieldsOn?: readonly Resource[] | undefined;
}
