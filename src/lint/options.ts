import { resolve } from 'node:path';
import { findPlatform, platforms } from './catalog/platforms.ts';
import { UsageError } from './data/problem.ts';
import type { Settings } from './data/settings.ts';
import { parseVersion } from './data/version.ts';
import type { Host } from './host/host.ts';

/** The command line's flags, for programs. Relative paths start at `cwd`. */
export interface LintOptions {
  /** Files, folders, globs, or `-` for `stdin`. Defaults to `.`. */
  paths?: readonly string[] | undefined;
  cwd?: string | undefined;
  stdin?: Buffer | string | undefined;
  platform?: string | undefined;
  kubernetesVersion?: string | undefined;
  namespace?: string | undefined;
  nodeConfig?: readonly string[] | undefined;
  cluster?: string | undefined;
  complete?: boolean | undefined;
  base?: string | undefined;
  /** Also report advice, which has the severity `info`. */
  verbose?: boolean | undefined;
}

export function settingsFrom(options: LintOptions, host: Host): Settings {
  const { platform, kubernetesVersion, cluster } = options;
  if (platform !== undefined && !findPlatform(platform)) {
    throw new UsageError(`unknown platform "${platform}": choose from ${platforms.map(({ id }) => id).join(', ')}`);
  }
  const version = parseVersion(kubernetesVersion);
  if (kubernetesVersion !== undefined && !version) {
    throw new UsageError(`"${kubernetesVersion}" is not a Kubernetes version: write it like 1.34`);
  }
  const existing = (given: string): string => {
    const path = resolve(host.cwd, given);
    if (!host.stat(path)) throw new UsageError(`${given}: no such file or folder`);
    return path;
  };
  return {
    platform,
    kubernetesVersion: version,
    namespace: options.namespace,
    nodeConfig: (options.nodeConfig ?? []).map(existing),
    snapshot: cluster === undefined ? undefined : existing(cluster),
    complete: options.complete ?? false,
    existingClasses: [],
    existingClaims: [],
    drivers: [],
    severities: {},
  };
}
