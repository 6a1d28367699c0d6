import { defineRule, listOf, nearMiss, setTo, violationsIn } from '../../src/lint/engine/api.ts';
import { diagnosticOf, shortName } from '../common/validation/refusal.ts';

// As `kubectl get` prints them.
const ABBREVIATIONS = new Map(
  Object.entries({ RWO: 'ReadWriteOnce', ROX: 'ReadOnlyMany', RWX: 'ReadWriteMany', RWOP: 'ReadWriteOncePod' }),
);

export default defineRule({
  severity: 'error',
  summary: 'An access mode, policy or other choice is not one that Kubernetes has',
  symptoms: [
    '*: Unsupported value: *: supported values: *',
    'spec.accessModes: Unsupported value: *: supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce"*',
    'operator: Invalid value: *: not a valid selector operator',
    "spec.updateStrategy: Invalid value: *: must be 'RollingUpdate' or 'OnDelete'",
  ],
  check({ cluster, report }) {
    for (const { at, written, supported } of violationsIn(cluster.target.resources, 'unsupported-value')) {
      const text = String(written);
      const choices = supported.filter(Boolean);
      const same = choices.find(
        (choice) => choice.toLowerCase() === text.toLowerCase() || choice === ABBREVIATIONS.get(text.toUpperCase()),
      );
      const meant = same ?? nearMiss(text, choices);
      report(
        diagnosticOf({
          at,
          label: meant && `did you mean ${meant}?`,
          cause: `${shortName(at)} cannot be "${text}"`,
          error: `Unsupported value: "${text}": supported values: ${choices.map((choice) => `"${choice}"`).join(', ')}`,
          help: `Use ${meant ?? listOf(choices, 'or', choices.length)}.`,
          fix: meant ? setTo(at, meant, same ? 'safe' : 'unsafe') : undefined,
        }),
      );
    }
  },
});
