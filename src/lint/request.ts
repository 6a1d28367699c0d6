import type { AnalysisRequest } from './analyse.ts';
import { type Configuration, configure } from './config/configuration.ts';
import type { Host } from './host/host.ts';
import type { LintOptions } from './options.ts';

export interface LintRequest extends AnalysisRequest {
  readonly configuration: Configuration;
  readonly onProgress?: LintOptions['onProgress'];
}

/** What to analyse and under which settings, from the options and the config file. */
export function requestFor(options: LintOptions, host: Host): LintRequest {
  const paths = options.paths?.length ? options.paths : ['.'];
  const configuration = configure(options, paths, host);
  return {
    host,
    paths,
    stdin: typeof options.stdin === 'object' ? Buffer.from(options.stdin) : options.stdin,
    exclude: (path) => path === configuration.path || path === configuration.baseline || configuration.isIgnored(path),
    settingsFor: configuration.settingsFor,
    onProgress: options.onProgress,
    configuration,
  };
}
