import { basename, dirname } from 'node:path';

const SAMPLES = /^[_.]?(?:examples?|samples?|demos|quickstarts|tutorials|docs?|fixtures|testdata|tests|e2e)$/i;
const ENVIRONMENTS = /^(?:clusters|envs?|environments|overlays?|sites|stages|regions)$/i;
const SHARED = /^_?(?:bases?|common|shared|components|global|all)$/i;
const ENVIRONMENT = /^(?:dev|development|stag(?:e|ing)|prod|production|preprod|qa|uat|test|testing)(?:[-_.]\w+)?$/i;

/** Whether a folder's name, or its parent's, says that it describes one cluster among several. */
export function isEnvironment(folder: string): boolean {
  const name = basename(folder);
  return ENVIRONMENT.test(name) || (ENVIRONMENTS.test(basename(dirname(folder))) && !SHARED.test(name));
}

/** Finds the folder beyond which nothing relates to a given one: the root, or one sample in a folder of samples. */
export function realmFinder(root: string): (folder: string) => string {
  const known = new Map<string, string>();
  const holdsSamples = (folder: string) =>
    folder !== root && (SAMPLES.test(basename(folder)) || (basename(folder) === 'test' && dirname(folder) === root));
  const realmOf = (folder: string): string => {
    const parent = dirname(folder);
    if (folder === root || parent === folder) return root;
    const isRealm = holdsSamples(folder) || (holdsSamples(parent) && !ENVIRONMENT.test(basename(folder)));
    const realm = known.get(folder) ?? (isRealm ? folder : realmOf(parent));
    known.set(folder, realm);
    return realm;
  };
  return realmOf;
}
