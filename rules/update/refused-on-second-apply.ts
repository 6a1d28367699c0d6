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
      const cause = 'the server stores no parameters, and takes {} for a change';
      reportEmpty(context, { at, error: FIXED_PARAMETERS, cause });
    }
    for (const { at } of violationsIn(classes, 'null')) {
      if (at.path.length !== 2 || at.path[0] !== 'parameters') continue;
      const cause = `${at.key} is stored as "", and the next apply tries to remove it`;
      reportEmpty(context, { at, error: FIXED_PARAMETERS, assumption: 'it is applied client-side', cause, to: '' });
    }
    const nulls = violationsIn(cluster.resources('', 'PersistentVolumeClaim'), 'null').map(({ at }) => at);
    const blanks = cluster.claims.flatMap(({ form, spec, field }) =>
      form === 'object' && spec.volumeName === '' ? field.at('spec', 'volumeName') : [],
    );
    for (const at of [...nulls, ...blanks]) {
      const [claim] = claimsOf(at.resource, cluster);
      const empty = claim && at.path.length === 2 && emptyInClaim(claim, at);
      if (empty) reportEmpty(context, empty);
    }
  },
});

interface EmptyValue {
  readonly at: Field;
  readonly cause: string;
  readonly error: string;
  /** What else it takes than that the object exists. */
  readonly assumption?: string | false;
  /** What to write instead. By default the field is removed. */
  readonly to?: string;
}

function emptyInClaim({ className, classField, binding }: Claim, at: Field): EmptyValue | false {
  const empty = { at, error: CLAIM_IS_IMMUTABLE };
  if (at.path[1] === 'volumeName') {
    const assumption = binding.state !== 'static' && binding.state !== 'dynamic' && 'the PVC gets bound';
    return { ...empty, assumption, cause: 'binding fills in volumeName, and the empty value tries to clear it' };
  }
  const cause = 'the server fills in the default StorageClass, and null tries to clear it';
  const getsDefault = at.path[1] === 'storageClassName' && !classField.isSet && className !== '';
  return getsDefault && { ...empty, assumption: className === undefined && 'the cluster has one', cause };
}

function reportEmpty({ change, report }: RuleContext, { at, cause, error, assumption, to }: EmptyValue): void {
  const { resource } = at;
  if (!isAppliedAsIs(resource) || isAppliedOnce(resource) || isRecreated(resource)) return;
  const previous = change?.previous(resource);
  // Emptying a field that had a value is a change, with a finding of its own.
  const had = previous && !previous.isLive && fieldOf(previous.resource, ...at.path).value;
  if (had && (!isObject(had) || Object.keys(had).length > 0)) return;
  const { key } = at;
  const safety = key === 'storageClassName' ? 'unsafe' : 'safe';
  report({
    at,
    label: 'accepted only once',
    assumptions: [!previous && 'it is applied more than once', assumption],
    message: `the API server will refuse ${resource.kind} ${resource.name} when it is applied again: ${cause}`,
    symptom: `The ${resource.kind} "${resource.name}" is invalid: ${error}`,
    help: to === undefined ? `Remove ${key}.` : `Write ${key}: "", or give the value that is meant.`,
    fix:
      to === undefined
        ? { safety, description: `remove ${key}`, edits: [{ remove: at }] }
        : setTo(at, to, 'safe', 'write an empty string'),
  });
}
