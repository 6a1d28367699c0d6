import {
  type Diagnostic,
  describeObject,
  type Field,
  formatPath,
  isUnresolved,
  type Json,
  nameInEvents,
  quoted,
  valueAt,
} from '../../../src/lint/engine/api.ts';

/** One error of the API server's validation. */
export interface Refusal extends Pick<Diagnostic, 'at' | 'help' | 'label' | 'related' | 'fix'> {
  /** In our words. */
  readonly cause: string;
  /** In the server's words, after the path. */
  readonly error: string;
  /** The path that the server prints, where it is not the field's own. */
  readonly path?: string | undefined;
}

/** The outcome of some checks. Those that pass, or do not apply, give a falsy value. */
export type Refusals = Refusal | undefined | false | readonly Refusals[];

export function reportRefusals(report: (diagnostic: Diagnostic) => void, refusals: Refusals): void {
  if (!refusals) return;
  if ('cause' in refusals) report(diagnosticOf(refusals));
  else for (const each of refusals) reportRefusals(report, each);
}

export function diagnosticOf({ cause, error, path, ...rest }: Refusal): Diagnostic {
  const { resource } = rest.at;
  return {
    ...rest,
    message: willRefuse(rest.at, cause),
    symptom: `The ${resource.kind} "${nameInEvents(resource)}" is invalid: ${path ?? formatPath(rest.at.path)}: ${error}`,
  };
}

export function willRefuse({ resource }: Field, cause: string): string {
  return `the API server will refuse ${describeObject(resource)}: ${cause}`;
}

/** What the server prints when it cannot even decode the object. */
export function undecodable({ resource: { kind } }: Field, reason: string): string {
  return `${kind} in version "v1" cannot be handled as a ${kind}: ${reason}`;
}

/** The end of a field's path, which is enough for a message: `nfs.path`, `accessModes[0]`. */
export function shortName({ path }: Field): string {
  return formatPath(path.slice(typeof path.at(-2) === 'number' ? -1 : -2)).replace(/^spec\./, '');
}

/** Not empty, whether or not its value is known. */
export function isFilled({ value }: Field): boolean {
  return value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0);
}

/** Provably omitted or empty. */
export function isBlank(field: Field): boolean {
  return !isFilled(field) && !field.isPartlyUnknown;
}

export function required(field: Field, detail?: string, help?: string): Refusal | false {
  // Over a live object, an apply may leave out what it does not change.
  if (!isBlank(field) || valueAt(field.resource.live?.value, field.path) !== undefined) return false;
  const error = detail ? `Required value: ${detail}` : 'Required value';
  return { at: field, cause: `${shortName(field)} is required`, error, help: help ?? `Add ${shortName(field)}.` };
}

export function invalid(at: Field, reason: string, help: string, value = at.value): Refusal {
  const shown = quoted(at, value ?? '');
  return { at, cause: `${shortName(at)} is ${shown}: ${reason}`, error: `Invalid value: ${shown}: ${reason}`, help };
}

export function forbidden(at: Field, reason: string, cause: string, help: string): Refusal {
  return { at, cause, error: `Forbidden: ${reason}`, help };
}

export function outside(field: Field, least: number, most: number, reason?: string): Refusal | false {
  const value = field.number() ?? least;
  if (value >= least && value <= most) return false;
  const help = `Use a number from ${least} to ${most}.`;
  return invalid(field, reason ?? `must be between ${least} and ${most}, inclusive`, help);
}

/** The fields whose text an earlier one of the list already has, each with that earlier one. */
export function repeats(fields: readonly Field[], keyOf = (field: Field) => field.value): [Field, Field][] {
  if (fields.length < 2) return [];
  const seen = new Map<Json | undefined, Field>();
  return fields.flatMap((field): [Field, Field][] => {
    if (!isFilled(field)) return [];
    const first = seen.get(keyOf(field));
    if (!first) seen.set(keyOf(field), field);
    return first ? [[field, first]] : [];
  });
}

export function duplicates(fields: readonly Field[], help = 'Remove or change one of the two.'): Refusal[] {
  return repeats(fields).map(([at, first]) => ({
    at,
    cause: `${shortName(at)} ${at.value} is used twice`,
    error: `Duplicate value: ${quoted(at)}`,
    help,
    related: [{ at: first, label: 'first used here' }],
  }));
}

/** Why a text does not have some form, in the server's words, and the form in ours. */
interface Format {
  readonly fault: (text: string) => string | false;
  readonly form: string;
}

const LABEL = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?$/;
const WORD = /^[A-Za-z0-9](?:[-\w.]*[A-Za-z0-9])?$/;
const ENDS = 'and must start and end with an alphanumeric character';
const tooLong = (text: string, most: number) => text.length > most && `must be no more than ${most} characters`;
const isSubdomain = (text: string) => LABEL.test(text) || text.split('.').every((part) => LABEL.test(part));

export const DNS_LABEL: Format = {
  form: 'up to 63 lower-case letters, digits and dashes',
  fault: (text) =>
    tooLong(text, 63) ||
    (!LABEL.test(text) &&
      (isSubdomain(text)
        ? 'must not contain dots'
        : `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', ${ENDS}`)),
};

export const DNS_SUBDOMAIN: Format = {
  form: 'up to 253 lower-case letters, digits, dashes and dots',
  fault: (text) =>
    tooLong(text, 253) ||
    (!isSubdomain(text) &&
      `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', ${ENDS}`),
};

export const DRIVER_NAME: Format = {
  form: 'up to 63 letters, digits, dashes and dots',
  fault: (text) => tooLong(text, 63) || DNS_SUBDOMAIN.fault(text.toLowerCase()),
};

export const QUALIFIED_NAME: Format = {
  form: 'an optional domain and slash, then up to 63 letters, digits, dashes, underscores and dots',
  fault(text) {
    const slash = text.indexOf('/');
    const name = text.slice(slash + 1);
    const prefixFault = slash >= 0 && DNS_SUBDOMAIN.fault(text.slice(0, slash));
    if (prefixFault) return `prefix part ${prefixFault}`;
    if (name.length > 63) return `name part ${tooLong(name, 63)}`;
    const subject = name.includes('/') ? 'a qualified name' : 'name part';
    return !WORD.test(name) && `${subject} must consist of alphanumeric characters, '-', '_' or '.', ${ENDS}`;
  },
};

export const CASELESS_QUALIFIED_NAME: Format = {
  form: QUALIFIED_NAME.form,
  fault: (text) => QUALIFIED_NAME.fault(text.toLowerCase()),
};

export const LABEL_VALUE: Format = {
  form: 'up to 63 letters, digits, dashes, underscores and dots',
  fault: (text) =>
    tooLong(text, 63) ||
    (!WORD.test(text) &&
      `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', ${ENDS}`),
};

/** Passes an empty or unknown value. `text` is for judging a key rather than its value. */
export function malformed(at: Field, { fault, form }: Format, text = at.string()): Refusal | false {
  const reason = text && !isUnresolved(text) && fault(text);
  if (!reason) return false;
  const help = `Use ${form}, with a letter or digit at each end.`;
  return {
    ...invalid(at, reason, help, text),
    cause: `"${text}" is not valid in ${shortName(at)}`,
  };
}

export function requiredAs(field: Field, format: Format): Refusal | false {
  return required(field) || malformed(field, format);
}

export function backstep(field: Field): Refusal | false {
  const hasBackstep = field.string()?.split('/').includes('..') ?? false;
  return hasBackstep && invalid(field, "must not contain '..'", 'Write the path without ".." segments.');
}

/** A path inside a volume. */
export function notDescending(field: Field): Refusal | false {
  const isAbsolute = String(field.value).startsWith('/');
  const help = 'Drop the leading slash: the path counts from the root of the volume.';
  return isAbsolute ? invalid(field, 'must be a relative path', help) : backstep(field);
}

export function labelRefusals(labels: Field): Refusals {
  return labels.entries().map(([key, value]) => malformed(value, QUALIFIED_NAME, key) || malformed(value, LABEL_VALUE));
}

export function labelAndAnnotationRefusals(metadata: Field): Refusals {
  const annotations = metadata.entries('annotations');
  return [
    labelRefusals(metadata.at('labels')),
    annotations.map(([key, value]) => malformed(value, CASELESS_QUALIFIED_NAME, key)),
  ];
}

export function metadataRefusals(object: Field): Refusals {
  const metadata = object.at('metadata');
  const name = metadata.at('name');
  return [
    !metadata.at('generateName').isSet && required(name, 'name or generateName is required'),
    malformed(name, DNS_SUBDOMAIN),
    labelAndAnnotationRefusals(metadata),
  ];
}

/** A test for a field whose text is known, and is provably none of the names. */
export function isNoneOf(names: readonly string[] | undefined): (field: Field) => boolean {
  return (field) => Boolean(field.string()) && names?.includes(String(field.value)) === false;
}
