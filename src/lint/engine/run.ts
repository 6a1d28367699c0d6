import type { Subject } from '../change/base.ts';
import { transitionAt } from '../change/transition.ts';
import { type Diagnostic, locationsAmong } from '../core/diagnostic.ts';
import type { Field } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import { type Settings, severitiesIn } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import { lazy, memoize } from '../util/collections.ts';
import { assumptionsBehind } from './assumed.ts';
import { definedInPeer } from './elsewhere.ts';
import { fieldsOf, type GradedDiagnostic, grade } from './grade.ts';
import { CHANGE_NOT_CHECKED, notChecked } from './not-checked.ts';
import { reduce } from './reduce.ts';
import { because, type Rule, type RuleContext } from './rule.ts';

export interface RuleResults {
  readonly diagnostics: readonly GradedDiagnostic[];
  readonly unchecked: readonly { rule: Rule; reason: string; at: Field; step: string | undefined }[];
}

export function runRules(rules: readonly Rule[], subject: Subject): RuleResults {
  const { settings } = subject.cluster;
  const { on, off } = switchesFor(rules)(settings.severities);
  const isOn = ({ rule, at }: GradedDiagnostic) => severitiesIn(settings, fileOf(at))[rule.id] !== 'off';
  const { diagnostics: all, unchecked } = ask(on, subject);
  const diagnostics = withoutGuessesAboutOthers(all, subject.cluster.target);
  return {
    diagnostics: reduce(diagnostics, (isCause) => ask(off.filter(isCause), subject).diagnostics).filter(isOn),
    unchecked: unchecked.filter(({ at }) => !isInSnapshot(at)),
  };
}

/** What is only assumed of borrowed objects is left to the target that defines them, which sees what lies beside them. */
function withoutGuessesAboutOthers(diagnostics: readonly GradedDiagnostic[], { borrowed = [] }: Target) {
  const others = lazy(() => new Set(borrowed.map(identityOf)));
  const isOwn = ({ resource }: Field) => !others().has(identityOf(resource));
  return diagnostics.filter((each) => each.assumptions.length === 0 || fieldsOf(each).some(isOwn));
}

// Hundreds of small targets may share their settings.
const switchesFor = memoize((rules: readonly Rule[]) =>
  memoize((severities: Settings['severities']) => ({
    on: rules.filter(({ id }) => severities[id] !== 'off'),
    off: rules.filter(({ id }) => severities[id] === 'off'),
  })),
);

/** A chart that nothing installs gives such a name when its default is blank, for whoever installs it to fill in. */
function isNamedFromBlank({ name, release, owner }: Resource): boolean {
  return (
    (release?.isUninstalled === true && /^(?:-|$)|-$/.test(name)) || (owner !== undefined && isNamedFromBlank(owner))
  );
}

function ask(rules: readonly Rule[], { cluster, change }: Subject): RuleResults {
  const { target, settings } = cluster;
  const grading = {
    target: target.name,
    severitiesAt: (path: string) => severitiesIn(settings, path),
    isDeployed: !target.dormant || target.isNamed === true,
  };
  const diagnostics: GradedDiagnostic[] = [];
  const unchecked: RuleResults['unchecked'][number][] = [];
  let asked: Rule;
  const context: RuleContext = {
    cluster,
    change,
    definedElsewhere: (kind, name) => definedInPeer(target, kind, name),
    report(given) {
      if (!given) return;
      const isBound = asked.stage === 'binding' && change?.staysBound(given.at.resource);
      const assumptions = [
        ...(given.assumptions ?? []),
        ...assumptionsBehind(given),
        isBound && 'the cluster is new: a bound PVC stays bound',
      ];
      const transition = given.transition ?? (asked.stage === 'update' ? transitionAt(given.at, change) : undefined);
      const diagnostic = inRepository({ ...given, assumptions, transition: change?.hasBase ? transition : undefined });
      const isDeployed = grading.isDeployed && !isNamedFromBlank(given.at.resource);
      if (diagnostic) diagnostics.push(grade(diagnostic, asked, { ...grading, isDeployed }));
    },
    reportFlaw: (consequence, flaw, shared) => context.report(flaw && because(consequence, flaw, shared)),
    unchecked(reason, at, step) {
      const net = asked.stage === 'update' && change?.hasBase && rules.find(({ id }) => id === CHANGE_NOT_CHECKED);
      if (net)
        diagnostics.push(
          grade({ ...notChecked(reason, at, step), transition: transitionAt(at, change) }, net, grading),
        );
      else unchecked.push({ rule: asked, reason, at, step });
    },
  };
  rules.forEach((rule) => {
    asked = rule;
    try {
      rule.check?.(context);
    } catch (cause) {
      throw failureOf(rule, target.name, cause);
    }
  });
  return { diagnostics, unchecked };
}

const isInSnapshot = ({ resource }: Field): boolean => resource.source === 'snapshot';

/** A diagnostic on a snapshot's object moves to the first related object that the repository holds, or is dropped. */
function inRepository(diagnostic: Diagnostic): Diagnostic | undefined {
  const { at, label = 'in the cluster', related = [] } = diagnostic;
  if (!isInSnapshot(at)) return diagnostic;
  const own = locationsAmong(related).find((entry) => !isInSnapshot(entry.at));
  return own && { ...diagnostic, ...own, related: [{ at, label }, ...related.filter((entry) => entry !== own)] };
}

/** Names the rule, so that the user can switch it off and carry on. */
function failureOf({ id }: Rule, target: string, cause: unknown): Error {
  const lines = [
    `rule ${id} failed on target ${target}: ${cause instanceof Error ? cause.message : String(cause)}`,
    `To run the other rules, write "rules: { ${id}: off }" in .kvlint.yaml.`,
  ];
  return new Error(lines.join('\n'), { cause });
}
