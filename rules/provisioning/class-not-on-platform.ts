import { platforms } from '../../src/lint/catalog/platforms.ts';
import { listOf, nearMiss } from '../../src/lint/data/words.ts';
import { defineRule, mention } from '../../src/lint/engine/rule.ts';
import { describeClaim } from '../../src/lint/model/describe.ts';
import { usersOf } from '../shared/chain.ts';
import { ordersIn } from '../shared/orders.ts';

export default defineRule({
  id: 'class-not-on-platform',
  stage: 'provisioning',
  severity: 'warning',
  summary: 'A claim names a well-known class that this platform does not come with',
  symptoms: ['storageclass.storage.k8s.io "*" not found'],
  check({ cluster, report, definedElsewhere }) {
    const { platform, evidence } = cluster.facts;
    // Where people install all their own storage, any name may be theirs.
    if (!platform || (platform.classes.length === 0 && !platform.cloud)) return;
    const own = cluster.classes.map(({ name }) => name);
    for (const { claim } of ordersIn(cluster)) {
      const { className, storageClass, backing } = claim;
      if (!className || storageClass.state !== 'unseen' || nearMiss(className, own)) continue;
      const home = platforms.find(({ classes }) => classes.some(({ name }) => name === className));
      if ((!home && !backing.driver?.cloud) || definedElsewhere('StorageClass', className)) continue;
      report({
        at: claim.classField,
        label: home ? `a class of ${home.title}` : 'not preinstalled',
        message: `${describeClaim(claim)} may stay Pending: ${platform.title} does not come with a class ${className}, and nothing in sight creates it`,
        symptom: `storageclass.storage.k8s.io "${className}" not found`,
        help: `${own.length > 0 ? `Use ${listOf(own, 'or')}, or define` : 'Define'} the class. If it is created elsewhere, declare it in the config file.`,
        related: [mention(evidence, `shows ${platform.title}`), ...usersOf(claim)],
      });
    }
  },
});
