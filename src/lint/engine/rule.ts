import type { Change } from '../change/change.ts';
import type { Diagnostic, Edit, Fix, RelatedLocation } from '../core/diagnostic.ts';
import type { Field } from '../core/field.ts';
import type { Json } from '../core/json.ts';
import type { Severity } from '../core/settings.ts';
import type { Stage } from '../core/stage.ts';
import type { Cluster } from '../model/types.ts';

export type * from '../core/diagnostic.ts';
export { STAGES, type Stage } from '../core/stage.ts';

export interface RuleContext {
  readonly cluster: Cluster;
  /** What this cluster held before, under `--base` or `--cluster`. */
  readonly change: Change | undefined;
  /** Where another cluster of the repository defines an object that this one lacks. */
  readonly definedElsewhere: (kind: string, name: string) => RelatedLocation | undefined;

  /** Does nothing for undefined, which is what a check that passes gives. */
  report(diagnostic: Diagnostic | undefined): void;
  /** Reports `because(consequence, flaw, shared)`, if there is a flaw. */
  reportFlaw(consequence: string, flaw: Flaw | undefined, shared?: Pick<Diagnostic, 'assumptions' | 'related'>): void;
  /** Notes for the summary that the field could not be judged, and what would let it be. Equal reasons count together. */
  unchecked(reason: string, at: Field, step?: string): void;
}

export interface Rule {
  /** Permanent: users keep it in config files and baselines. It is the file's name. */
  readonly id: string;
  readonly stage: Stage;
  /** The highest that it reports. */
  readonly severity: Severity;
  /** One line for `kvlint rules`. */
  readonly summary: string;
  /** The cluster's messages for this fault, with `*` for the parts that vary. `kvlint explain` matches events to them. */
  readonly symptoms: readonly string[];
  /** The rules whose diagnostic on the same field or subject is the cause, and so replaces this rule's. */
  readonly yieldsTo?: readonly string[];
  /** Absent for rules whose findings come from reading the input. */
  check?(context: RuleContext): void;
}

/** A rule as its file gives it. The build adds the id and the stage, from the file's place. */
export function defineRule(rule: Omit<Rule, 'id' | 'stage' | 'symptoms'> & Partial<Pick<Rule, 'symptoms'>>) {
  return { symptoms: [], ...rule };
}

/** A diagnostic that does not yet say what follows from it. */
export type Flaw = Omit<Diagnostic, 'message'> & { readonly cause: string };

/** Leads with the consequence, and adds the assumptions and locations that all causes of it share. */
export function because(
  consequence: string,
  { cause, assumptions = [], related = [], ...rest }: Flaw,
  shared: Pick<Diagnostic, 'assumptions' | 'related'> = {},
): Diagnostic {
  return {
    ...rest,
    message: `${consequence}: ${cause}`,
    assumptions: [...assumptions, ...(shared.assumptions ?? [])],
    related: [...related, ...(shared.related ?? [])],
  };
}

/** A fix that may change what the author meant. */
export function unsafeFix(description: string, ...edits: Edit[]): Fix {
  return { safety: 'unsafe', description, edits };
}

/** The fix that gives one field another value. */
export function setTo(field: Field, to: Json, safety: Fix['safety'], description = `write ${JSON.stringify(to)}`): Fix {
  return { safety, description, edits: [{ set: field, to }] };
}

/** Points at a value that may be a typo, with the fix if it is one. */
export function suggest(
  at: Field,
  meant: string | undefined,
  label?: string,
): Pick<Diagnostic, 'at' | 'label' | 'fix'> {
  return meant ? { at, label: `did you mean ${meant}?`, fix: setTo(at, meant, 'unsafe') } : { at, label };
}
