import type { Rule } from './rule.ts';

/** The same rule, but one whose failure names it, so that the user can switch it off and carry on. */
export function guarded(rule: Rule): Rule {
  return {
    ...rule,
    check(context) {
      try {
        rule.check?.(context);
      } catch (cause) {
        const detail = cause instanceof Error ? cause.message : String(cause);
        const lines = [
          `rule ${rule.id} failed on target ${context.cluster.target.name}: ${detail}`,
          `To run the other rules, write "rules: { ${rule.id}: off }" in .kvlint.yaml.`,
        ];
        throw new Error(lines.join('\n'), { cause });
      }
    },
  };
}
