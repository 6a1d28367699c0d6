import { UsageError } from '../core/problem.ts';
import { suggestion } from './choices.ts';

/** The command line's flags, for programs. Relative paths start at `cwd`. */
export interface LintOptions {
  /** Files, folders, globs, or `-` for `stdin`. Defaults to `.`. */
  paths?: readonly string[] | undefined;
  cwd?: string | undefined;
  stdin?: Uint8Array | string | undefined;
  /** `stdin` stands for this file, which is checked in its repository. */
  stdinFilename?: string | undefined;
  /** The config file. Defaults to the nearest `.kvlint.yaml` at or above the paths; `false` reads none. */
  config?: string | false | undefined;
  platform?: string | undefined;
  kubernetesVersion?: string | undefined;
  /** For objects without one. */
  namespace?: string | undefined;
  /** Talos or RKE configuration kept elsewhere. */
  nodeConfig?: readonly string[] | undefined;
  /** Values files for the one chart that `paths` name. */
  values?: readonly string[] | undefined;
  /** Its further values, as `KEY=VALUE`. */
  set?: readonly string[] | undefined;
  /** A saved `kubectl get -o yaml`. */
  cluster?: string | undefined;
  /** The files and the platform hold every class, volume and claim there is. */
  complete?: boolean | undefined;
  /** A folder of NAME-VERSION.tgz archives of remote charts. Defaults to `KVLINT_CHART_DIR`. */
  chartDir?: string | undefined;
  /** Also judge the change from this git revision or folder. */
  base?: string | undefined;
  /** The paths are the files of a commit, or else the staged ones: report what involves them or is new since HEAD. */
  hook?: boolean | undefined;
  /** With `hook`: the commits that are being merged in. Defaults to MERGE_HEAD. */
  merging?: readonly string[] | undefined;
  /** A file of known findings, which are left out. */
  baseline?: string | undefined;
  /** Record the present findings in the baseline. */
  updateBaseline?: boolean | undefined;
  /** Also report the findings of severity `info`. */
  verbose?: boolean | undefined;
  /** Told what the run is busy with, often. */
  onProgress?: ((text: string) => void) | undefined;
}

const isText = (value: unknown) => typeof value === 'string';

const TYPES = {
  'a string': isText,
  'a string or false': (value) => isText(value) || value === false,
  'a string or a Uint8Array': (value) => isText(value) || value instanceof Uint8Array,
  'an array of strings that are not empty': (value) =>
    Array.isArray(value) && value.every((item) => isText(item) && item),
  'true or false': (value) => typeof value === 'boolean',
  'a function': (value) => typeof value === 'function',
} satisfies Record<string, (value: unknown) => boolean>;

const OPTION_TYPES: Readonly<Record<keyof LintOptions, keyof typeof TYPES>> = {
  paths: 'an array of strings that are not empty',
  cwd: 'a string',
  stdin: 'a string or a Uint8Array',
  stdinFilename: 'a string',
  config: 'a string or false',
  platform: 'a string',
  kubernetesVersion: 'a string',
  namespace: 'a string',
  nodeConfig: 'an array of strings that are not empty',
  values: 'an array of strings that are not empty',
  set: 'an array of strings that are not empty',
  cluster: 'a string',
  complete: 'true or false',
  chartDir: 'a string',
  base: 'a string',
  hook: 'true or false',
  merging: 'an array of strings that are not empty',
  baseline: 'a string',
  updateBaseline: 'true or false',
  verbose: 'true or false',
  onProgress: 'a function',
};

/** For callers without types: a misspelt option would otherwise pass for a clean run. */
export function checkOptions(options: unknown): asserts options is LintOptions {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new UsageError('the options must be an object, such as { paths: ["."] }');
  }
  const names = Object.keys(OPTION_TYPES) as (keyof LintOptions)[];
  for (const [given, value] of Object.entries(options)) {
    const name = names.find((each) => each === given);
    if (!name) throw new UsageError(`unknown option "${given}": ${suggestion(given, names)}`);
    const type = OPTION_TYPES[name];
    if (value !== undefined && !TYPES[type](value)) throw new UsageError(`the option ${name} must be ${type}`);
  }
}
