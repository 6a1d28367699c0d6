/** The command line's flags, for programs. Relative paths start at `cwd`. */
export interface LintOptions {
  /** Files, folders, globs, or `-` for `stdin`. Defaults to `.`. */
  paths?: readonly string[] | undefined;
  cwd?: string | undefined;
  stdin?: Uint8Array | string | undefined;
  /** The config file. Defaults to the nearest `.kvlint.yaml` at or above the paths; `false` reads none. */
  config?: string | false | undefined;
  platform?: string | undefined;
  kubernetesVersion?: string | undefined;
  /** For objects without one. */
  namespace?: string | undefined;
  /** Talos or RKE configuration kept elsewhere. */
  nodeConfig?: readonly string[] | undefined;
  /** A saved `kubectl get -o yaml`. */
  cluster?: string | undefined;
  /** The files and the platform hold every class, volume and claim there is. */
  complete?: boolean | undefined;
  /** Also judge the change from this git revision or folder. */
  base?: string | undefined;
  /** The paths are the files of a commit, or else the staged ones: report what involves them or is new since HEAD. */
  hook?: boolean | undefined;
  /** A file of known findings, which are left out. */
  baseline?: string | undefined;
  /** Record the present findings in the baseline. */
  updateBaseline?: boolean | undefined;
  /** Also report advice, which has the severity `info`. */
  verbose?: boolean | undefined;
  /** Told what the run is busy with, often. */
  onProgress?: ((text: string) => void) | undefined;
}
