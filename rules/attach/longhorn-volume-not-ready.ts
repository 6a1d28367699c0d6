import { claimsBoundTo, defineRule, type Field, groupBy, LONGHORN, lazy } from '../../src/lint/engine/api.ts';
import { claimsAndUsers } from '../common/chain.ts';

interface Blocker {
  readonly at: Field;
  readonly state: string;
  readonly help: string;
  /** For a state that ends without anyone's help. */
  readonly severity?: 'warning';
}

export default defineRule({
  severity: 'error',
  summary: 'An exported Longhorn volume is faulted, unscheduled or still being filled, though its PVC is Bound',
  symptoms: [
    'AttachVolume.Attach failed for volume * : rpc error: code = Aborted desc = volume * is not ready for workloads',
    'volume * is not ready for workloads',
    'volume is faulted',
  ],
  check({ cluster, report }) {
    const byHandle = lazy(() => groupBy(cluster.volumes, ({ spec }) => spec.csi?.volumeHandle));
    for (const exported of cluster.objects(LONGHORN, 'Volume')) {
      const blocker = blockerOf(exported);
      if (!blocker) continue;
      const { state, ...rest } = blocker;
      const { name } = exported.resource;
      const [volume] = byHandle().get(name) ?? [];
      const link = exported.at('status', 'kubernetesStatus');
      const linked = cluster.findClaim(link.at('pvcName').string() ?? '', link.at('namespace').string()).value;
      // Longhorn remembers the name of a deleted claim, which a new one may have taken.
      const claim = claimsBoundTo(volume, cluster)[0] ?? (link.at('lastPVCRefAt').value ? undefined : linked);
      const bound = claim ? `, though ${claim.title} stays Bound` : '';
      report({
        ...rest,
        message: `Longhorn volume ${name} will not attach${bound}: it ${state}`,
        assumptions: [!claim && 'a PVC outside these files uses it'],
        symptom: `volume ${name} is not ready for workloads`,
        related: [
          { at: volume?.source?.field, label: 'its PV' },
          ...claimsAndUsers(claim ? [claim] : [], 'this pod waits for it'),
        ],
      });
    }
  },
});

function blockerOf(volume: Field): Blocker | undefined {
  const status = volume.at('status');
  const [robustness, restore, state] = [status.at('robustness'), status.at('restoreRequired'), status.at('state')];
  const clone = status.at('cloneStatus', 'state');
  if (robustness.value === 'faulted') {
    const help = 'Salvage a replica in Longhorn, or restore the volume from a backup.';
    return { at: robustness, state: 'is faulted', help };
  }
  if (restore.value === true && volume.at('spec', 'Standby').value === true) {
    const help = 'Activate the volume in Longhorn before a pod uses it.';
    return { at: restore, state: 'is a disaster-recovery standby', help };
  }
  if (restore.value === true) {
    const help = 'Wait for the restore, and check the backup target if it stalls.';
    return { at: restore, state: 'is still being restored', help, severity: 'warning' };
  }
  const ofClone = { at: clone, help: 'Check the source volume.' };
  if (clone.value === 'initiated') return { ...ofClone, state: 'is still being cloned', severity: 'warning' };
  if (clone.value === 'failed') return { ...ofClone, state: 'is a failed clone' };
  // Conditions are a list from v1beta2, and a mapping before.
  const conditions = status.at('conditions');
  const scheduled =
    conditions.items().find((each) => each.at('type').string()?.toLowerCase() === 'scheduled') ??
    conditions.at('scheduled');
  if (state.value === 'detached' && String(scheduled.at('status').value).toLowerCase() === 'false') {
    const help = 'Free space or add a disk, check its tags, or lower numberOfReplicas.';
    return { at: scheduled.at('status'), state: 'is detached and has replicas with no place', help };
  }
  const help = 'Wait, and check the node that it was attached to if this lasts.';
  return state.value === 'detaching'
    ? { at: state, state: 'is still detaching', help, severity: 'warning' }
    : undefined;
}
