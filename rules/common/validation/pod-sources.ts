import { descendants, type Field, listOf, parseQuantity } from '../../../src/lint/engine/api.ts';
import { DISK_SOURCES, eitherOf, type SourceCheck } from './disks.ts';
import {
  forbidden,
  invalid,
  isFilled,
  labelAndAnnotationRefusals,
  notDescending,
  outside,
  type Refusals,
  repeats,
  required,
  shortName,
} from './refusal.ts';

/** Every source, with those that only a pod can have. */
const SOURCES: Readonly<Record<string, SourceCheck>> = {
  ...DISK_SOURCES,
  configMap: (source) => keysToFiles(source, 'name'),
  downwardAPI,
  ephemeral: (source) => required(source.at('volumeClaimTemplate')) || templateMetadata(source),
  gitRepo: (source) => [required(source.at('repository')), notDescending(source.at('directory'))],
  // A workload's template may leave it out, for a tool that fills it in.
  image: (source) => source.resource.kind === 'Pod' && required(source.at('reference')),
  persistentVolumeClaim: (source) => required(source.at('claimName')),
  projected,
  secret: (source) => keysToFiles(source, 'secretName'),
};

export function tokenLifetime(seconds: Field): Refusals {
  const bound = (seconds.number() ?? 0) < 600 ? 'less than 10 minutes' : 'larger than 2^32 seconds';
  return outside(seconds, 600, 2 ** 32, `may not specify a duration ${bound}`);
}

function filePath(path: Field): Refusals {
  const isReserved = path.string()?.startsWith('..') ?? false;
  const help = 'Choose another name: the kubelet keeps those that start with two dots for itself.';
  return required(path) || notDescending(path) || (isReserved && invalid(path, "must not start with '..'", help));
}

function keysToFiles(source: Field, nameKey: string): Refusals {
  const items = source.items('items');
  return [required(source.at(nameKey)), items.map((item) => [required(item.at('key')), filePath(item.at('path'))])];
}

const POD_FIELD = /^metadata\.(?:name|namespace|uid|(?:labels|annotations)(?:\['.+'\])?)$/;
const CONTAINER_RESOURCE = /^(?:limits|requests)\.(?:cpu|memory|ephemeral-storage|hugepages-.*)$/;

function downwardAPI(source: Field): Refusals {
  return source.items('items').map((item) => {
    const [field, resource] = [item.at('fieldRef'), item.at('resourceFieldRef')];
    return [
      filePath(item.at('path')),
      eitherOf(item, 'fieldRef', 'resourceFieldRef'),
      field.isSet && exposed(field.at('fieldPath'), POD_FIELD, "the pod's name, namespace, uid, labels or annotations"),
      resource.isSet && [
        required(resource.at('containerName')),
        divisor(resource),
        exposed(resource.at('resource'), CONTAINER_RESOURCE, 'a limit or a request, such as limits.memory'),
      ],
    ];
  });
}

function divisor(reference: Field): Refusals {
  const [at, resource] = [reference.at('divisor'), reference.at('resource').string()];
  if (!at.mayBeSet || !resource) return false;
  const allowed = resource.endsWith('.cpu') ? ['1m', '1'] : '1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei'.split(' ');
  const nanos = parseQuantity(at.value)?.nanos;
  if (nanos === 0n || allowed.some((each) => parseQuantity(each)?.nanos === nanos)) return false;
  return invalid(at, `only divisor's values ${allowed.join(', ')} are supported`, 'Use one of those.');
}

function exposed(at: Field, pattern: RegExp, choices: string): Refusals {
  const text = at.string();
  if (!text || pattern.test(text)) return required(at);
  const error = `Unsupported value: "${text}"`;
  return { at, cause: `a volume cannot expose ${text}`, error, help: `Use ${choices}.` };
}

const PROJECTIONS: Readonly<Record<string, SourceCheck>> = {
  configMap: (source) => keysToFiles(source, 'name'),
  secret: (source) => keysToFiles(source, 'name'),
  downwardAPI,
  serviceAccountToken: (source) => [filePath(source.at('path')), tokenLifetime(source.at('expirationSeconds'))],
};

function projected(volume: Field): Refusals {
  const projections = volume.items('sources');
  const paths = descendants(volume, 'sources.*.*.items.*.path');
  return [
    projections.map(
      (projection) => severalSources(projection.entries()) || checkSource(projection.entries(), PROJECTIONS),
    ),
    repeats(paths).map(([path]) => invalid(path, 'conflicting duplicate paths', 'Give each file its own path.')),
  ];
}

export function checkSource(sources: readonly [string, Field][], checks = SOURCES): Refusals {
  return sources.map(([type, source]) => checks[type]?.(source));
}

export function severalSources(sources: readonly [string, Field][]): Refusals {
  const [first, second] = sources;
  if (!first || !second) return false;
  const cause = `${listOf(sources.map(([type]) => type))} are set on one volume`;
  const help = `Keep one source. To replace a source in a patch, set the old one to null (${first[0]}: null).`;
  const related = [{ at: first[1], label: 'the other source' }];
  return { ...forbidden(second[1], 'may not specify more than 1 volume type', cause, help), related };
}

function templateMetadata(source: Field): Refusals {
  const metadata = source.at('volumeClaimTemplate', 'metadata');
  const extras = metadata
    .entries()
    .filter(([key, field]) => key !== 'labels' && key !== 'annotations' && isFilled(field));
  const help = 'Remove it: the PVC is named after the pod and the volume, and takes only labels and annotations.';
  return [
    labelAndAnnotationRefusals(metadata),
    extras.map(([, at]) => forbidden(at, 'cannot be set', `an ephemeral volume cannot set ${shortName(at)}`, help)),
  ];
}
