import { platforms } from '../lint/catalog/platforms.ts';
import type { LintOptions } from '../lint/config/options.ts';
import { UsageError } from '../lint/core/problem.ts';
import type { Flags, Values } from './flags.ts';
import type { Terminal } from './terminal.ts';

/** The flags of every command that reads manifests. */
export const INPUT_FLAGS = {
  platform: {
    value: 'NAME',
    help: `otherwise inferred from the files: ${platforms.map(({ id }) => id).join(', ')}`,
  },
  'kubernetes-version': { value: 'VERSION', help: 'such as 1.34' },
  namespace: { value: 'NAME', short: 'n', help: 'for objects without one' },
  'node-config': { value: 'PATH', repeats: true, help: 'Talos or RKE configuration kept elsewhere; may be repeated' },
  cluster: { value: 'FILE', help: 'a saved `kubectl get nodes,sc,pv,pvc,csidriver -A -o yaml`' },
  values: { value: 'FILE', repeats: true, help: 'values for the chart that is named; may be repeated' },
  set: { value: 'KEY=VALUE', repeats: true, help: 'one value for that chart; may be repeated' },
  complete: { help: 'the files and the platform hold every StorageClass, volume and PVC' },
  'chart-dir': { value: 'DIR', help: 'NAME-VERSION.tgz archives of remote charts; also KVLINT_CHART_DIR' },
  config: { value: 'FILE', help: 'in place of the nearest .kvlint.yaml' },
  'stdin-filename': { value: 'PATH', help: 'standard input stands for that file, in its repository' },
  'no-config': { help: 'read no config file' },
} as const satisfies Flags;

/** Reads standard input if the paths ask for it. */
export async function inputOptions(
  values: Values<typeof INPUT_FLAGS>,
  paths: readonly string[],
  terminal: Terminal,
): Promise<LintOptions> {
  if (values.config && values['no-config']) throw new UsageError('--config and --no-config exclude each other');
  if (paths.includes('')) throw new UsageError('one of the paths is empty');
  const stdinFilename = values['stdin-filename'];
  return {
    paths,
    stdin: stdinFilename || paths.includes('-') ? await terminal.readStdin() : undefined,
    stdinFilename,
    config: values['no-config'] ? false : values.config,
    platform: values.platform,
    kubernetesVersion: values['kubernetes-version'],
    namespace: values.namespace,
    nodeConfig: values['node-config'],
    cluster: values.cluster,
    values: values.values,
    set: values.set,
    complete: values.complete,
    chartDir: values['chart-dir'] ?? terminal.env.KVLINT_CHART_DIR,
    onProgress: terminal.progress,
  };
}
