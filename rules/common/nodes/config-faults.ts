import {
  type Cluster,
  type Diagnostic,
  type Field,
  keyOfOrigin,
  memoize,
  uniqueBy,
  type WrittenConfig,
} from '../../../src/lint/engine/api.ts';
import { talosFaults } from './talos-faults.ts';

/** Node configuration that its own tool refuses, or that cannot have the effect it is written for. */
export interface ConfigFault extends Diagnostic {
  /** The paths that it was meant to provide. */
  readonly paths: readonly string[];
}

const faultsOf = memoize((config: WrittenConfig) =>
  config.format === 'talos' ? talosFaults(config.machine) : misplacedBinds(config.service, config.binds),
);

/** Each once, though machines share patches and with them their faults. */
export function configFaultsIn({ facts }: Cluster): ConfigFault[] {
  return uniqueBy(
    facts.configs?.flatMap(faultsOf) ?? [],
    ({ at, symptom }) => `${keyOfOrigin(at.origin)}:${at.key}:${symptom}`,
  );
}

function misplacedBinds(service: Field, binds: Field): ConfigFault[] {
  return ['extra_binds', 'extraBinds', 'extra-binds', 'extra_bind', 'extra_mounts', 'extraMounts']
    .map((key) => service.at(key))
    .filter(({ isSet, path }) => isSet && path.at(-1) !== binds.path.at(-1))
    .map((at) => ({
      at,
      message: `the kubelet will not get these binds: this form of configuration calls them ${binds.path.at(-1)}`,
      help: `Rename the key to ${binds.path.at(-1)}.`,
      severity: 'warning',
      paths: at.items().flatMap((bind) => bind.string()?.split(':').slice(0, 2).at(-1) ?? []),
    }));
}
