import { classesOfDriver, defineRule, eligibleAmong, listOf, longhornIn, unique } from '../../src/lint/engine/api.ts';
import { dependentsOfDriver } from '../common/chain.ts';

export default defineRule({
  severity: 'error',
  summary: 'Longhorn runs on Talos nodes whose image lacks the iscsi-tools extension',
  symptoms: ['please make sure you have iscsiadm/open-iscsi installed on the host'],
  check({ cluster, report, unchecked }) {
    const { platform, kubelets = [] } = cluster.facts;
    if (platform?.id !== 'talos') return;
    const { field: installation, managersAmong } = longhornIn(cluster);
    const at = installation ?? classesOfDriver(cluster, 'longhorn')[0]?.field?.at('provisioner');
    if (!at) return;
    const { likely, isGuess } = eligibleAmong(unique(kubelets.map(({ node }) => node)), managersAmong);
    // Without its installation in the files, nothing says that the manager tolerates a taint.
    const hosts = kubelets.filter(({ node }) => likely.includes(node) && (installation || node.taints.length === 0));
    const lacking = hosts.filter(({ extensions }) => extensions && !extensions.names.includes('iscsi-tools'));
    if (lacking.length === 0 || (isGuess && lacking.length < hosts.length)) {
      const isKnown = hosts.length > 0 && hosts.every(({ extensions }) => extensions?.names.includes('iscsi-tools'));
      if (!isKnown)
        unchecked("the Talos image's extensions, of which Longhorn needs iscsi-tools, are not in these files", at);
      return;
    }
    const isSeen = lacking.every(({ extensions, isComplete }) => isComplete && extensions?.isCertain);
    report({
      at,
      // On the other nodes it works.
      ...(lacking.length < hosts.length && { severity: 'warning' }),
      assumptions: [!isSeen && 'the nodes run the image that these files describe'],
      message: `Longhorn will not start on ${listOf(unique(lacking.map(({ node }) => node.title)))}: the Talos image lacks the iscsi-tools extension`,
      symptom: 'please make sure you have iscsiadm/open-iscsi installed on the host',
      help: [
        'Add these to the system extensions, and upgrade the nodes to the new image:',
        '- siderolabs/iscsi-tools',
        '- siderolabs/util-linux-tools',
      ].join('\n'),
      related: [
        { at: lacking[0]?.extensions?.field, label: 'no iscsi-tools here' },
        ...dependentsOfDriver(cluster, 'longhorn'),
      ],
    });
  },
});
