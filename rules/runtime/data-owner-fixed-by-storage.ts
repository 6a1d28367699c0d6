import { defineRule } from '../../src/lint/engine/rule.ts';
import { assumptionAbout, describeClaim, describeWorkload } from '../../src/lint/model/describe.ts';
import { applicationsIn, messageFor } from '../shared/applications.ts';
import { chainBehind, claimOf } from '../shared/mounts.ts';
import { nonRootUserOf, ownerFixedFor } from '../shared/users.ts';

export default defineRule({
  id: 'data-owner-fixed-by-storage',
  stage: 'runtime',
  severity: 'warning',
  summary: 'A server must own its data directory, on storage that gives every file to another user',
  symptoms: [
    'FATAL: data directory "*" has wrong ownership',
    'The server must be started by the user that owns the data directory',
    'chown: changing ownership of *: Operation not permitted',
  ],
  check({ cluster, report }) {
    for (const application of applicationsIn(cluster)) {
      const { product, build, container, workload, mount } = application;
      const claim = claimOf(mount);
      const owner = ownerFixedFor(claim, cluster);
      if (!mount || !claim || !owner) continue;
      const user = nonRootUserOf(container);
      const id = user ? user.id : build.chownsTo;
      const failure = user ? product.ownerMessage : "chown: changing ownership of '*': Operation not permitted";
      // An owner that the class names is the author's choice, unless the manifest itself runs as another.
      const isChosen = owner.id !== null && (!user || owner.id === undefined || owner.id === String(id));
      if (id === undefined || !failure || isChosen) continue;
      report({
        at: mount.field.at('name'),
        label: 'its owner cannot change',
        message: `${describeWorkload(workload)} will not start: ${product.title} must own its data directory as user ${id}, but ${describeClaim(claim)} gives every file to ${owner.id ? `user ${owner.id}` : 'a user that the driver picks'}${assumptionAbout(claim)}`,
        symptom: messageFor(application, failure),
        help: `Use a block storage class, or set the class's uid and gid parameters to ${id} and run as that user.`,
        related: chainBehind(mount.volume, 'enforces one owner'),
      });
    }
  },
});
