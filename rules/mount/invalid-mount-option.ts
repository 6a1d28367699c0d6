import {
  assumedDriverOf,
  defineRule,
  filesystemOf,
  filesystems,
  mountOptionsOf,
  unique,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';

const OWNERSHIP = /^(?:uid|gid|umask|dir_mode|file_mode)$/;

export default defineRule({
  severity: 'error',
  summary: 'A mount option belongs to another filesystem than the one that is mounted',
  symptoms: unique(filesystems.map(({ message }) => message)),
  check({ cluster, report }) {
    const reported = new Set<unknown>();
    for (const claim of cluster.claims) {
      const list = mountOptionsOf(claim);
      const filesystem = list?.isSet && !reported.has(list.value) && filesystemOf(claim, cluster);
      if (!list || !filesystem) continue;
      const options = list
        .items()
        .flatMap((at) =>
          (at.string() ?? '').split(',').map((text) => ({ at, name: text.split('=')[0]?.trim() ?? '' })),
        );
      const refused = options.find(({ name }) => filesystem.refuses.includes(name));
      if (!refused || options.some(({ name }) => name === 'sloppy')) continue;
      reported.add(list.value);
      const { at, name } = refused;
      report({
        at,
        label: `not an option of ${filesystem.title}`,
        message: `${claim.title} will bind but not mount: ${filesystem.title} has no mount option ${name}`,
        assumptions: [assumedDriverOf(claim)],
        symptom: filesystem.message,
        help: `Remove ${name}${OWNERSHIP.test(name) ? ", and set the pod's fsGroup or the owner of the files instead" : ''}. A PV that was already made keeps its own copy of the options.`,
        related: [{ at: claim.classField, label: 'is mounted with these options' }, ...usersOf(claim)],
      });
    }
  },
});
