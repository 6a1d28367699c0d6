import { createHash } from 'node:crypto';
import type { Field } from '../data/field.ts';
import { formatPath } from '../data/json.ts';
import { type Origin, originOf, type Span, type TextFile } from '../data/origin.ts';
import type { InputProblem } from '../data/problem.ts';
import { type Resource, writtenResource } from '../data/resource.ts';
import type { Finding, Location, ObjectReference, Related } from '../report/types.ts';
import { displayPath } from '../source/workspace.ts';
import { positionAt } from './position.ts';
import type { Rule } from './rule.ts';
import type { Verdict } from './run.ts';

export function originOfField({ resource, path }: Field): Origin {
  return originOf(resource, path);
}

export function locationOf(file: TextFile, { start, end }: Span, cwd: string): Location {
  const [from, to] = [positionAt(file, start), positionAt(file, end)];
  return { file: displayPath(cwd, file.path), ...from, endLine: to.line, endColumn: to.column };
}

function locate({ document, path }: Origin, cwd: string): Location {
  return locationOf(document.file, document.locate(path), cwd);
}

function referenceTo(resource: Resource): ObjectReference {
  const { kind, name, namespace } = writtenResource(resource);
  return namespace === undefined ? { kind, name } : { kind, name, namespace };
}

function fingerprintOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

export function findingOf(verdict: Verdict, cwd: string): Finding {
  const { rule, severity, message, symptom, help, label, at, fix } = verdict;
  const origin = originOfField(at);
  const object = referenceTo(at.resource);
  const field = formatPath(at.path);
  const related: Related[] = verdict.related.map((mention) => ({
    label: mention.label,
    object: referenceTo(mention.at.resource),
    location: locate(originOfField(mention.at), cwd),
  }));
  if (origin.replaces)
    related.push({ label: 'the value that it overrides', object, location: locate(origin.replaces, cwd) });
  return {
    rule: rule.id,
    severity,
    stage: rule.stage,
    message,
    symptom,
    help,
    object,
    field,
    label,
    location: locate(origin, cwd),
    related,
    targets: [verdict.target],
    fingerprint: fingerprintOf(rule.id, verdict.target, object, at.resource.kind, at.resource.name, field),
    fix: fix && { safety: fix.safety, description: fix.description },
  };
}

export function findingOfProblem(problem: InputProblem, rule: Rule, cwd: string): Finding {
  const location = locationOf(problem.file, problem.span, cwd);
  const object = problem.object ?? { kind: 'File', name: location.file };
  return {
    rule: rule.id,
    severity: problem.severity ?? rule.severity,
    stage: rule.stage,
    message: problem.message,
    symptom: problem.symptom,
    help: problem.help,
    object,
    field: '',
    location,
    related: [],
    targets: [],
    fingerprint: fingerprintOf(rule.id, object, problem.message),
  };
}
