import { claimsOf, defineRule, violationsIn } from '../../src/lint/engine/api.ts';
import { refusedUpdate, updatesOf } from '../common/update/updates.ts';

const SERVER_SIDE = 'it is applied server-side, as Flux does';
const NOT_WITH_RECREATE =
  "spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'";

export default defineRule({
  severity: 'error',
  summary: 'A switch to Recreate or OnDelete clashes with the rolling limits that the server filled in',
  symptoms: [
    `dry-run failed*: Deployment.apps * is invalid: ${NOT_WITH_RECREATE}`,
    NOT_WITH_RECREATE,
    "spec.updateStrategy.rollingUpdate: Invalid value: *: only allowed for updateStrategy 'RollingUpdate'",
  ],
  check(context) {
    const { report } = context;
    for (const update of updatesOf(context, 'apps', 'Deployment')) {
      const [old, now] = [update.old.at('spec', 'strategy'), update.now.at('spec', 'strategy')];
      const wasRolling = !old.isPartlyUnknown && old.at('type').value !== 'Recreate';
      // Limits that the manifest wrote are removed with it. A live object shows them whoever wrote them.
      const limits = old.entries('rollingUpdate');
      const wereWritten = limits.some(([, { value }]) => !update.isLive || value !== '25%');
      if (now.at('type').value !== 'Recreate' || now.at('rollingUpdate').isSet || !wasRolling || wereWritten) continue;
      const help = [
        'Use rollingUpdate: { maxSurge: 0, maxUnavailable: 100% } instead, or switch the live object once before merging:',
        `kubectl patch deployment ${now.resource.name} -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'`,
      ].join('\n');
      const cause = 'the defaulted rollingUpdate stays beside Recreate';
      const refused = { cause, assumptions: [SERVER_SIDE], error: NOT_WITH_RECREATE, help };
      report(refusedUpdate({ old, now: now.at('type') }, refused));
    }
    for (const update of updatesOf(context, 'apps', 'StatefulSet')) {
      const [old, now] = [update.old.at('spec', 'updateStrategy'), update.now.at('spec', 'updateStrategy')];
      const wasDefaulted = !old.mayBeSet && claimsOf(update.resource, update.cluster).length > 0;
      if (now.at('type').value !== 'OnDelete' || now.at('rollingUpdate').isSet || !wasDefaulted) continue;
      const isCleared = violationsIn([now.resource], 'null').some(({ path }) => path.at(-1) === 'rollingUpdate');
      const refused = {
        cause: 'the defaulted rollingUpdate stays beside OnDelete',
        assumptions: [isCleared && SERVER_SIDE],
        error: `spec.updateStrategy.rollingUpdate: Invalid value: {"Partition":0,"MaxUnavailable":null}: only allowed for updateStrategy 'RollingUpdate'`,
        help: [
          'Switch the live object once before merging:',
          `kubectl patch statefulset ${now.resource.name} -p '{"spec":{"updateStrategy":{"type":"OnDelete","rollingUpdate":null}}}'`,
        ].join('\n'),
      };
      report(refusedUpdate({ old, now: now.at('type') }, refused));
    }
  },
});
