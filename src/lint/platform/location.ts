import { basename, dirname, relative, sep } from 'node:path';

// What the names of folders say about the configuration in them.

/** Divides one cluster's configuration. */
const PART =
  /^(?:patch(?:es)?|nodes?|machines?|hosts?|all|common|global|shared|base|roles?|control[-_]?planes?|cp|masters?|workers?|(?:machine|cluster)[-_]?configs?|generated|rendered|_?out|secrets|images?|schematics?)$/i;
/** Holds a folder for each machine. */
const MACHINES = /^(?:nodes?|machines?|hosts?)$/i;
/** Says what the files are, and not whose they are. */
const TOOLING =
  /^(?:\d+[-_.])?(?:.*talos.*|talhelper|topf|omni|sidero|capi|cluster-?api|rke1?|rancher|eksctl|k0s(?:ctl)?|k3[sd]|rke2|kind|infra(?:structure)?|bootstrap|provision(?:ing)?|setup|metal|os|tofu|opentofu|terraform|ansible|configs?|templates?|kubernetes|k8s|cluster)$/i;
/** Holds a folder for each cluster or variant. */
export const VARIANTS = /^(?:clusters|overlays|envs?|environments|sites|stages)$/i;
const SAMPLES =
  /^(?:tests?|testdata|fixtures|e2e|integration|examples?|samples?|demos?|docs?|hack|ci|\.github|archived?)$/i;

export function segmentsOf(path: string, root: string): string[] {
  return relative(root, path).split(sep).filter(Boolean);
}

/** The folder that holds all of the configuration that a file is part of. */
export function homeOf(file: string, root: string): string {
  let folder = dirname(file);
  const isBelowRoot = (path: string) => path.length > root.length;
  while (isBelowRoot(folder)) {
    const parent = dirname(folder);
    if (!PART.test(basename(folder)) && !(isBelowRoot(parent) && MACHINES.test(basename(parent)))) break;
    folder = parent;
  }
  return folder;
}

export function isToolingName(name: string): boolean {
  return TOOLING.test(name) || PART.test(name);
}

/** `tests` holds samples, but `talos/test` and `clusters/test` are a cluster of that name. */
export function isSampleFolder(folder: string): boolean {
  const parent = basename(dirname(folder));
  return SAMPLES.test(basename(folder)) && !VARIANTS.test(parent) && !TOOLING.test(parent);
}
