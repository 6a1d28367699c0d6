names: [openebs]
source:
  - openebs/openebs@40ecac60:charts/Chart.yaml
  - openebs/openebs@40ecac60:charts/values.yaml
defaults:
  engines: { replicated: { mayastor: { enabled: true } } }
subcharts:
  - chart: localpv-provisioner
    when: [release.major!=2, release.major!=3]
  - chart: mayastor
    when: [release.major!=2, release.major!=3, values.engines.replicated.mayastor.enabled]
mayCreate:
  - { kinds: [StorageClass], names: -localpv$ }
  # Earlier versions lay their values out differently.
  - { kinds: [StorageClass], when: [release.major=2] }
  - { kinds: [StorageClass], when: [release.major=3] }
