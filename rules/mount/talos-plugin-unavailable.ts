import {
  claimsBoundTo,
  defineRule,
  type Field,
  type Kubelet,
  talosHas,
  talosSince,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { claimsAndUsers } from '../common/chain.ts';

interface Limitation {
  readonly source: string;
  readonly on: (kubelet: Kubelet) => Field | undefined;
  readonly cause: string;
  readonly help: string;
}

const LIMITATIONS: readonly Limitation[] = [
  {
    source: 'iscsi',
    on: ({ isolation }) => isolation,
    cause: "workloadIsolation keeps the kubelet from the host's iSCSI daemon",
    help: 'Use a CSI driver for iSCSI, or set workloadIsolation to false.',
  },
  {
    source: 'iscsi',
    on: ({ extensions }) => (extensions?.names.includes('iscsi-tools') ? undefined : extensions?.field),
    cause: 'the Talos image has no iSCSI tools',
    help: 'Add siderolabs/iscsi-tools to the system extensions, and upgrade the nodes to the new image.',
  },
  {
    source: 'flexVolume',
    on: ({ version, node }) => (talosHas('noFlexVolume', version) ? node.field : undefined),
    cause: `Talos has had no FlexVolume directory since ${talosSince('noFlexVolume')}`,
    help: "Use the storage's CSI driver.",
  },
];

export default defineRule({
  severity: 'warning',
  summary: 'An in-tree iSCSI volume or a FlexVolume cannot work with this Talos configuration',
  symptoms: ['MountVolume.WaitForAttach failed for volume * : failed to get any path for iscsi disk'],
  check({ cluster, report }) {
    const { platform, kubelets = [] } = cluster.facts;
    const workers = kubelets.filter(({ node }) => node.taints.length === 0);
    if (platform?.id !== 'talos' || workers.length === 0) return;
    const limitations = LIMITATIONS.filter(({ on }) => workers.every(on));
    if (limitations.length === 0) return;
    for (const { type, field, title, volume } of writtenSources(cluster)) {
      const limitation = limitations.find(({ source }) => source === type);
      if (!limitation) continue;
      const claims = claimsBoundTo(volume, cluster);
      report({
        at: field,
        message: `${title} will not mount: ${limitation.cause}`,
        help: limitation.help,
        related: [...claimsAndUsers(claims), { at: workers.map(limitation.on)[0], label: 'the node configuration' }],
      });
    }
  },
});
