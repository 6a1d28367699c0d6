import { defineRule, sourceTypesOf, typed, unique } from '../../src/lint/engine/api.ts';
import { type Difference, differences } from '../common/update/differences.ts';
import { reportFirst, type Update, updatesOf } from '../common/update/updates.ts';

/** Node affinity may move from these labels to their successors. */
const GRADUATED = new Map<unknown, string>([
  ['failure-domain.beta.kubernetes.io/zone', 'topology.kubernetes.io/zone'],
  ['failure-domain.beta.kubernetes.io/region', 'topology.kubernetes.io/region'],
  ['beta.kubernetes.io/instance-type', 'node.kubernetes.io/instance-type'],
  ['beta.kubernetes.io/arch', 'kubernetes.io/arch'],
  ['beta.kubernetes.io/os', 'kubernetes.io/os'],
]);
const ERRORS = new Map<unknown, string>([
  ['volumeMode', 'volumeMode: Invalid value: field is immutable'],
  ['nodeAffinity', 'nodeAffinity: Invalid value: field is immutable, except for updating from beta label to GA'],
  [
    'volumeAttributesClassName',
    'spec.volumeAttributesClassName: Forbidden: update from non-nil value to nil is forbidden',
  ],
]);
const SOURCE_ERROR = 'spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation';

export default defineRule({
  severity: 'error',
  summary: "A PersistentVolume's source, volume mode or node affinity changes",
  symptoms: [
    'spec.persistentvolumesource: Forbidden: *is immutable after creation',
    'The PersistentVolume * is invalid: nodeAffinity: Invalid value: *: field is immutable*',
    'The PersistentVolume * is invalid: volumeMode: Invalid value: *: field is immutable',
  ],
  check(context) {
    for (const update of updatesOf(context, '', 'PersistentVolume')) {
      reportFirst(context, fixedDifferences(update), ({ now }) => ({
        error: ERRORS.get(now.path[1]) ?? SOURCE_ERROR,
        help: 'Add a PV and a PVC under new names. To keep the names, set the reclaim policy to Retain, stop the workload, delete the PVC and the PV, and apply again.',
      }));
    }
  },
});

function fixedDifferences({ old, now, isLive }: Update): Difference[] {
  const [before, after] = [old.at('spec'), now.at('spec')];
  const compare = (key: string) => differences(before.at(key), after.at(key), isLive);
  const sources = unique([after, before].flatMap((spec) => sourceTypesOf(typed(spec))));
  const mayGainSecret = !before.at('csi', 'controllerExpandSecretRef').isSet;
  return [
    ...sources
      .flatMap(compare)
      .filter(({ now: { path } }) => !(mayGainSecret && path[2] === 'controllerExpandSecretRef')),
    ...compare('volumeMode'),
    ...(before.at('nodeAffinity').isSet ? compare('nodeAffinity') : []).filter(
      (each) => !(each.now.isSet && GRADUATED.get(each.old.value) === each.now.value),
    ),
    ...(after.at('volumeAttributesClassName').isSet ? [] : compare('volumeAttributesClassName')),
  ];
}
