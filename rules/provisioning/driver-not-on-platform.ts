import {
  claimsOn,
  csiNameOf,
  type Driver,
  defineRule,
  findDriver,
  isInstalled,
  type Platform,
  provisioningClasses,
  titleOf,
} from '../../src/lint/engine/api.ts';
import { nodeRefusals } from '../common/drivers/node-refusals.ts';
import { reportClass, waitingFor } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: "The driver belongs to another platform, or does not run on the pod's nodes",
  symptoms: [waitingFor('*'), 'provisioner is not supported'],
  check(context) {
    const { cluster, report } = context;
    const onNodes = nodeRefusals('node', cluster);
    onNodes.forEach(report);
    const { platform, evidence } = cluster.facts;
    if (!platform) return;
    for (const storageClass of provisioningClasses(cluster)) {
      const { driver, provisioner, field } = storageClass;
      if (!driver || !provisioner || claimsOn(storageClass, cluster).length === 0) continue;
      const mismatch = mismatchOf(driver, platform, isInstalled(csiNameOf(provisioner), driver, cluster));
      if (!mismatch || onNodes.some(({ subject }) => subject === storageClass)) continue;
      const own = platform.drivers?.[0] ?? platform.classes.find(({ onlyWith }) => !onlyWith)?.provisioner;
      reportClass(context, storageClass, {
        at: field.at('provisioner'),
        label: `not on ${platform.title}`,
        ...mismatch,
        symptom: waitingFor(csiNameOf(provisioner)),
        help: own
          ? `Use a driver of this platform, such as ${csiNameOf(own)}.`
          : 'Use a driver that is installed on this cluster.',
        related: [{ at: evidence, label: `shows ${platform.title}` }],
      });
    }
  },
});

function mismatchOf(driver: Driver, platform: Platform, isVisible: boolean) {
  const title = titleOf(driver);
  if (driver.cloud && platform.cloud && driver.cloud !== platform.cloud)
    return { cause: `${title} attaches disks only to its own cloud's machines, and this is ${platform.title}` };
  if (isVisible) return undefined;
  const assumptions = [{ unless: 'it is installed outside these files' }];
  if (driver.onlyOn && !driver.onlyOn.includes(platform.id))
    return { cause: `${title} is part of another platform than ${platform.title}`, assumptions };
  // The platform has its own driver for the same disks.
  const rival = platform.drivers
    ?.map((name) => findDriver(name, []))
    .find((each) => each?.onlyOn && each.cloud === driver.cloud);
  if (!driver.cloud || !rival || rival.id === driver.id) return undefined;
  return { cause: `${platform.title} does not come with ${title}`, assumptions };
}
