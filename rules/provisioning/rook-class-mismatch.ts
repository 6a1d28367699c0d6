import {
  defineRule,
  fieldOf,
  isExternal,
  isGenerated,
  listOf,
  relatedAt,
  setTo,
  typoOf,
} from '../../src/lint/engine/api.ts';
import { rookClassesIn } from '../common/ceph/classes.ts';
import { danglingIn } from '../common/ceph/references.ts';
import { claimsOfClass } from '../common/chain.ts';

export default defineRule({
  id: 'rook-class-mismatch',
  stage: 'provisioning',
  severity: 'error',
  summary: "A StorageClass's clusterID, pool or fsName matches no Ceph resource",
  symptoms: [
    'missing configuration for cluster ID *',
    'pool not found: pool (*) not found in Ceph cluster',
    'invalid pool layout *--need a valid data pool',
    'rpc error: code = InvalidArgument desc = volume not found',
    'rados: ret=-95, Operation not supported',
  ],
  check({ cluster, report, unchecked }) {
    for (const rook of rookClassesIn(cluster)) {
      const { storageClass, ceph } = rook;
      if (ceph && isExternal(ceph)) continue;
      const dangling = danglingIn(rook, cluster);
      if (!dangling) continue;
      const { at, kind, namespace, cause, symptom, choices } = dangling;
      const written = String(at.value);
      const names = choices.flatMap(({ name }) => name ?? []);
      const typo = typoOf(written, names);
      const meant = dangling.meant ?? typo;
      const isHidden = names.length < choices.length || cluster.miss(kind, undefined, namespace).state === 'unknown';
      if (!dangling.meant && (isHidden || (!ceph && choices.length === 0)) && !typo) {
        unchecked(`the ${kind} behind a StorageClass is not in these files`, at);
        continue;
      }
      report({
        at,
        severity: dangling.meant || (!isHidden && (typo || cluster.settings.complete)) ? 'error' : 'warning',
        message: `the PVCs of StorageClass ${storageClass.name} will stay Pending: ${cause}`,
        symptom,
        help: meant
          ? `Use ${meant}.`
          : names.length > 0
            ? `Use ${listOf(names, 'or')}, or create ${written}.`
            : `Create the ${kind}.`,
        fix: meant && !isGenerated(at.resource) ? setTo(at, meant, 'unsafe', `use ${meant}`) : undefined,
        related: [
          ...choices
            .filter(({ name }) => name === (meant ?? names[0]))
            .map(({ resource }) => relatedAt(fieldOf(resource), `this one is ${meant ?? names[0]}`)),
          ...claimsOfClass(storageClass, cluster),
        ],
      });
    }
  },
});
