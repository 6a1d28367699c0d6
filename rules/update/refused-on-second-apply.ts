import {
  type Claim,
  claimsOf,
  defineRule,
  type Field,
  fieldOf,
  isAppliedAsIs,
  isAppliedOnce,
  isObject,
  isRecreated,
  type RuleContext,
  STORAGE_GROUP,
  setTo,
  violationsIn,
} from '../../src/lint/engine/api.ts';
import { CLAIM_IS_IMMUTABLE } from '../common/update/updates.ts';

const FIXED_PARAMETERS = 'parameters: Forbidden: updates to parameters are forbidden.';

export default defineRule({
  id: 'refused-on-second-apply',
  stage: 'update',
  severity: 'error',
  summary: 'An empty value is accepted once, and refused when the same file is applied again',
  symptoms: [
    FIXED_PARAMETERS,
    'spec: Forbidden: spec is immutable after creation except resources.requests* for bound claims',
  ],
  check(context) {
    const { cluster } = context;
    const classes = cluster.resources(STORAGE_GROUP, 'StorageClass');
    for (const at of classes.map((resource) => fieldOf(resource, 'parameters'))) {
      if (!isObject(at.value) || at.entries().length > 0 || at.isPartlyUnknown) continue;
      reportTrap(context, {
        at,
        error: FIXED_PARAMETERS,
        isSure: true,
        cause: 'the server stores no parameters, and takes {} for a change',
      });
    }
    for (const { at } of violationsIn(classes, 'null')) {
      if (at.path.length !== 2 || at.path[0] !== 'parameters') continue;
      const cause = `${at.path[1]} is stored as "", and client-side apply then tries to remove it`;
      reportTrap(context, { at, error: FIXED_PARAMETERS, isSure: false, cause, to: '' });
    }
    const nulls = violationsIn(cluster.resources('', 'PersistentVolumeClaim'), 'null').map(({ at }) => at);
    const blanks = cluster.claims.flatMap(({ form, spec, field }) =>
      form === 'object' && spec.volumeName === '' ? field.at('spec', 'volumeName') : [],
    );
    for (const at of [...nulls, ...blanks]) {
      const [claim] = claimsOf(at.resource, cluster);
      const trap = claim && at.path.length === 2 && claimTrap(claim, at);
      if (trap) reportTrap(context, trap);
    }
  },
});

interface Trap {
  readonly at: Field;
  readonly cause: string;
  readonly error: string;
  /** It is sprung whenever the object exists. */
  readonly isSure: boolean;
  /** What to write instead. By default the field is removed. */
  readonly to?: string;
}

function claimTrap({ className, classField, binding }: Claim, at: Field): Trap | false {
  const trap = { at, error: CLAIM_IS_IMMUTABLE };
  if (at.path[1] === 'volumeName') {
    const isSure = binding.state === 'static' || binding.state === 'dynamic';
    return { ...trap, isSure, cause: 'binding fills in volumeName, and the empty value tries to clear it' };
  }
  const cause = 'the server fills in the default StorageClass, and null tries to clear it';
  const getsDefault = at.path[1] === 'storageClassName' && !classField.isSet && className !== '';
  return getsDefault && { ...trap, isSure: className !== undefined, cause };
}

function reportTrap({ change, report }: RuleContext, { at, cause, error, isSure, to }: Trap): void {
  const { resource } = at;
  if (!isAppliedAsIs(resource) || isAppliedOnce(resource) || isRecreated(resource)) return;
  const previous = change?.previous(resource);
  // Emptying a field that had a value is a change, with a finding of its own.
  const had = previous && !previous.isLive && fieldOf(previous.resource, ...at.path).value;
  if (had && (!isObject(had) || Object.keys(had).length > 0)) return;
  const key = at.path.at(-1);
  report({
    at,
    label: 'accepted only once',
    severity: previous && isSure ? 'error' : 'warning',
    message: `the API server will refuse ${resource.kind} ${resource.name} when it is applied again: ${cause}`,
    symptom: `The ${resource.kind} "${resource.name}" is invalid: ${error}`,
    help: to === undefined ? `Remove ${key}.` : `Write ${key}: "", or give the value that is meant.`,
    fix:
      to === undefined
        ? {
            safety: key === 'storageClassName' ? 'unsafe' : 'safe',
            description: `remove ${key}`,
            edits: [{ remove: at }],
          }
        : setTo(at, to, 'safe', 'write an empty string'),
  });
}
