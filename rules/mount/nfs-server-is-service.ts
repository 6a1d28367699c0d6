import { claimsBoundTo, defineRule, masked, writtenSources } from '../../src/lint/engine/api.ts';

const SERVICE_NAME = /^([^.]+)(?:\.([^.]+)(\.svc(?:\..*)?)?)?$/;

export default defineRule({
  severity: 'warning',
  summary: 'An NFS server is given as the name of a Service, which the node cannot resolve',
  symptoms: ['mount.nfs: Failed to resolve server *'],
  check({ cluster, report }) {
    for (const { field, volume } of writtenSources(cluster).filter(({ type }) => type === 'nfs')) {
      const at = field.at('server');
      const [server, name = '', namespace, suffix] = SERVICE_NAME.exec(at.string() ?? '') ?? [];
      if (!server) continue;
      const service = cluster.object('', 'Service', name, namespace);
      // Without .svc, only a Service in the files tells the name from a host's.
      if (!suffix && !(service && (!namespace || service.resource.namespace === namespace))) continue;
      if (cluster.facts.platform?.mounterResolvesServices && suffix?.startsWith('.svc.')) continue;
      const [claim] = claimsBoundTo(volume, cluster);
      report({
        at,
        label: 'known only inside the cluster',
        message: `the mount will fail: the node mounts NFS itself and cannot resolve the Service name ${masked(server)}`,
        assumptions: [{ unless: 'the nodes ask the cluster DNS, as those of GKE do for a full name' }],
        symptom: `mount.nfs: Failed to resolve server ${masked(server)}: Name or service not known`,
        help: 'Give the Service a fixed clusterIP and use that address, or mount through csi-driver-nfs, which asks the cluster DNS.',
        related: [
          { at: service?.at('metadata', 'name'), label: 'the Service' },
          { at: claim?.field.at('metadata', 'name'), label: 'bound to it' },
          { at: claim?.uses[0]?.field, label: 'mounted here' },
        ],
      });
    }
  },
});
