import {
  type Claim,
  claimsOn,
  defineRule,
  type Field,
  type Flaw,
  listOf,
  provisioningClasses,
  textAt,
} from '../../src/lint/engine/api.ts';
import { assumedCsi } from '../common/assumptions.ts';
import { RESERVED_PREFIX, SECRET_KEYS, type SecretKeys } from '../common/drivers/parameter-keys.ts';
import { reportClass } from '../common/drivers/refusals.ts';

const NAMESPACE_TOKENS = ['pv.name', 'pvc.namespace'];
const NAME_TOKENS = [...NAMESPACE_TOKENS, 'pvc.name'];
const ANNOTATION_TOKEN = /^pvc\.annotations\['(.+)'\]$/;

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass names a secret by half, twice, or with a token that cannot be filled in',
  symptoms: [
    'either name and namespace for * secrets specified, Both must be specified',
    '* secrets specified in parameters but value of either namespace or name is empty',
    '* secrets specified in parameters with both "csi" and "csi.storage.k8s.io/" keys',
    'error resolving value *: invalid tokens: *',
  ],
  yieldsTo: ['reserved-class-parameter'],
  check(context) {
    for (const storageClass of provisioningClasses(context.cluster)) {
      const { driver, field } = storageClass;
      if (driver?.csi === false) continue;
      const [parameters, claims] = [field.at('parameters'), claimsOn(storageClass, context.cluster)];
      for (const secret of SECRET_KEYS) {
        const flaw = flawInPair(parameters, secret) ?? flawInTokens(parameters, secret, claims);
        if (flaw)
          reportClass(context, storageClass, { ...flaw, subject: field.resource, assumptions: [assumedCsi(driver)] });
      }
    }
  },
});

function flawInPair(parameters: Field, { title, keys, legacyKeys }: SecretKeys): Flaw | undefined {
  const halves = keys.map((key, index) => [key, legacyKeys?.[index] ?? key].map((each) => parameters.at(each)));
  const written = halves.map((forms) => forms.find(({ isSet }) => isSet));
  const twice = legacyKeys && halves.find((forms) => forms.every(({ isSet }) => isSet))?.[1];
  if (twice) {
    const symptom = `${title} secrets specified in parameters with both "csi" and "${RESERVED_PREFIX}" keys`;
    const cause = 'it names one secret in both the old and the new form';
    return { at: twice, cause, symptom, help: `Remove ${twice.key}.` };
  }
  const [at] = written.filter((field) => field !== undefined);
  const lacking = keys.find((key, index) => !written[index] && !parameters.at(key).isUnknown);
  if (at && lacking) {
    const symptom = `either name and namespace for ${title} secrets specified, Both must be specified`;
    return { at, cause: 'a secret needs both a name and a namespace', symptom, help: `Add ${lacking}.` };
  }
  const empty = written.find((field) => field?.value === '');
  const symptom = `${title} secrets specified in parameters but value of either namespace or name is empty`;
  const cause = 'the name or namespace of a secret is empty';
  return empty && { at: empty, cause, symptom, help: 'Fill it in, or remove both keys.' };
}

function flawInTokens(parameters: Field, { keys }: SecretKeys, claims: readonly Claim[]): Flaw | undefined {
  for (const [index, key] of keys.entries()) {
    const at = parameters.at(key);
    const allowed = index === 0 ? NAME_TOKENS : NAMESPACE_TOKENS;
    // Any other variable is for Flux or a script to fill in.
    for (const [, token = ''] of String(at.value).matchAll(/\$\{(pvc?\.[^}]*)\}/g)) {
      if (allowed.includes(token)) continue;
      const symptom = `error resolving value "${at.value}": invalid tokens: ["${token}"]`;
      const annotation = index === 0 ? ANNOTATION_TOKEN.exec(token)?.[1] : undefined;
      if (annotation === undefined) {
        const tokens = allowed.map((each) => `\${${each}}`);
        const help = `Use ${listOf(tokens, 'or')}.`;
        return { at, cause: `\${${token}} is not a token that the CSI provisioner fills in here`, symptom, help };
      }
      const lacking = claims.find(({ field }) => textAt(field.annotation(annotation)) === null);
      if (!lacking) continue;
      const related = [{ at: lacking.field.at('metadata', 'name'), label: `no annotation ${annotation}` }];
      const cause = `${lacking.title} lacks the annotation that names the secret`;
      return { at, cause, symptom, help: `Annotate the PVC with ${annotation}.`, related };
    }
  }
  return undefined;
}
