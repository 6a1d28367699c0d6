import {
  compareVersions,
  defineRule,
  type Field,
  type Flaw,
  fieldOf,
  formatPath,
  type Intention,
  isGenerated,
  isWrittenAsNull,
  parseVersion,
  schemaVersion,
  type Version,
  violationsIn,
} from '../../src/lint/engine/api.ts';
import { undecodable, willRefuse } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A storage field is misspelt, misplaced or does not exist',
  symptoms: [
    'strict decoding error: unknown field *',
    'failed to create typed patch object *: field not declared in schema',
    'error validating data: ValidationError(*): unknown field * in *',
  ],
  check({ cluster, report, unchecked }) {
    const isNewer = isNewerThanSchema(cluster.facts.kubernetesVersion);
    for (const { at, meant, mayBeNewer } of violationsIn(cluster.target.resources, 'unknown-field')) {
      const { key } = at;
      const symptom = undecodable(at, `strict decoding error: unknown field "${formatPath(at.path)}"`);
      // kubectl apply drops a null before it sends the object.
      const isNull = isWrittenAsNull(at) && at.resource.appliedBy?.tool !== 'flux';
      if (meant || !mayBeNewer || isNewer === false || isNull) {
        const { cause, ...advice } = explain(at, meant);
        const isStrict = isRequired(at, meant) || isAppliedStrictly(at);
        const assumptions = [isStrict === undefined && 'Helm 4 installs it; Helm 3 drops the field in silence'];
        // Helm 3 and operators send objects without strict validation.
        if (isNull || (isGenerated(at.resource) && isStrict === false))
          report({ at, ...advice, severity: 'warning', message: `${key} will have no effect: ${cause}` });
        else report({ at, ...advice, symptom, message: willRefuse(at, cause), assumptions });
      } else if (isNewer) {
        unchecked(`the field ${key} is not in the schema, which is that of Kubernetes ${schemaVersion}`, at);
      } else {
        report({
          at,
          symptom,
          message: willRefuse(at, `there is no field ${key}`),
          assumptions: [`the cluster runs Kubernetes ${schemaVersion} or earlier`],
          help: 'Remove the field. If it belongs to a newer release, say which with --kubernetes-version.',
        });
      }
    }
  },
});

/** Helm 4, which is in Flux from 2.8, applies on the server, but goes on as before with a release that Helm 3 made. */
function isAppliedStrictly({ resource: { appliedBy, source } }: Field): boolean | undefined {
  if (appliedBy?.tool === 'argo' && source === 'rendered') {
    const options = fieldOf(appliedBy.by, 'spec', 'syncPolicy', 'syncOptions').strings();
    return options.includes('ServerSideApply=true');
  }
  if (appliedBy?.tool !== 'helm') return false;
  const spec = fieldOf(appliedBy.by, 'spec');
  const onUpgrade = spec.at('upgrade', 'serverSideApply').string();
  return onUpgrade === 'enabled' || spec.at('install', 'serverSideApply').boolean();
}

const REQUIRED = /^(?:accessModes|resources|requests|capacity|provisioner|claimName|mountPath)$/;

/** Even where the field is dropped, the object is refused for lack of the one that was meant. */
function isRequired({ resource, path }: Field, meant: Intention | undefined): boolean {
  const isOfContainer = path.some((key) => key === 'containers' || key === 'initContainers');
  if (meant?.type !== 'renamed' || (isOfContainer && !path.includes('volumeMounts'))) return false;
  return REQUIRED.test(String(meant.path.at(-1))) && !fieldOf(resource, ...meant.path).isSet;
}

function isNewerThanSchema(version: Version | undefined): boolean | undefined {
  const schema = parseVersion(schemaVersion);
  return version && schema && compareVersions([version[0], version[1], 0], schema) > 0;
}

function explain(at: Field, meant: Intention | undefined): Omit<Flaw, 'at'> {
  const { key } = at;
  switch (meant?.type) {
    case 'renamed': {
      const to = String(meant.path.at(-1));
      const isTaken = fieldOf(at.resource, ...meant.path).isSet;
      const safety = meant.isTypo ? 'safe' : 'unsafe';
      return {
        cause: `there is no field ${key}; ${to} is meant`,
        label: `did you mean ${to}?`,
        help: isTaken ? `Remove ${key}: ${to} is set as well.` : `Rename ${key} to ${to}.`,
        fix: isTaken ? undefined : { safety, description: `rename ${key} to ${to}`, edits: [{ rename: at, to }] },
      };
    }
    case 'moved': {
      const place = formatPath(meant.path).replace(/\[\d+\]/g, '[]');
      return {
        cause: `${key} does not belong here, but at ${place}`,
        label: 'misplaced',
        help: `Move it to ${place}.`,
      };
    }
    case 'unwrapped':
      return { cause: `there is no ${key} at this level`, help: `Move the fields under ${key} one level up.` };
    case 'other-kind':
      return {
        cause: `${key} is a field of a ${meant.kind}, not of a ${at.resource.kind}`,
        help: `Remove ${key}, or use a ${meant.kind}.`,
      };
    default:
      return {
        cause: `there is no field ${key}`,
        help: `Remove it.${at.path.length === 1 ? ' If it only holds a YAML anchor, put the anchor where the value is first used.' : ''}`,
      };
  }
}
