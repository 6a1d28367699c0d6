import { resolve } from 'node:path';
import { type Field, fieldOf } from '../../core/field.ts';
import type { Sourced, Span } from '../../core/origin.ts';
import { asResource } from '../../core/resource.ts';
import { SourceDocument } from '../../source/document.ts';
import { isTemplate } from '../../source/faults.ts';
import type { SourceFile } from '../../source/file.ts';
import { remember } from '../../util/collections.ts';
import { renderYaml, type TemplateError } from '../go-template/render.ts';
import { NOWHERE } from '../go-template/value.ts';
import { type Layer, mergeLayers } from '../helm/values.ts';
import { COMPOSITION_LIMITS } from '../limits.ts';
import { dialectIn, type Environment, type Place, templateData } from './templates.ts';
import { layersOfEntry, layersOfSecrets } from './values.ts';

/** A helmfile as one environment sees it. */
export interface State extends Place {
  readonly environment: Environment;
  /** Its documents, each after its bases. */
  readonly parts: readonly (readonly Field[])[];
  /** Releases in which a block was left out, because its condition is not known. */
  readonly undecided: ReadonlySet<unknown>;
  /** What could not be read, and may hold releases. */
  readonly unread: readonly { readonly path: string; readonly why: string }[];
}

/** The last that any part or base sets. */
export function settingIn({ parts }: State, ...path: string[]): Field | undefined {
  return parts.flatMap((part) => part.map((each) => each.at(...path))).findLast(({ isSet }) => isSet);
}

/** A part adds to the lists of its bases, but replaces those of an earlier part. */
export function listIn({ parts }: State, key: string): Field[] {
  return parts.map((part) => part.flatMap((each) => each.at(key).items())).findLast(({ length }) => length > 0) ?? [];
}

export function environmentsIn({ parts }: State): string[] {
  return [
    ...new Set(
      parts.flat().flatMap((each) =>
        each
          .at('environments')
          .entries()
          .map(([name]) => name),
      ),
    ),
  ];
}

/** `given` is what a parent helmfile passes, which overrides the file's own values. Without it, only the environments are sought. */
export function loadState(file: SourceFile, name: string, place: Place, given?: readonly Layer[]): State {
  const defaults: Layer[] = [];
  const chosen: Layer[] = [];
  const undecided = new Set<unknown>();
  const unread: { path: string; why: string }[] = [];
  let loads = 0;
  let hasEnvironments = false;
  const merged = (): Environment => {
    const visible = [...defaults, ...chosen, ...(given ?? [])].filter((layer) => layer !== undefined);
    return { name, values: mergeLayers(visible) ?? { value: {}, origin: NOWHERE } };
  };
  const byCount = new Map<number, Environment>();
  const environment = () => remember(byCount, defaults.length + chosen.length, merged);

  function load(from: SourceFile, isBase: boolean): Field[][] {
    place.trace.paths.push(from.path);
    if (from.refusal) unread.push({ path: file.path, why: `its base ${from.name} was not read: ${from.refusal}` });
    const spans = partsOf(from);
    const isRendered = isTemplated(from, spans);
    return spans.flatMap((span) => {
      if (hasEnvironments && !given) return [];
      const document = isRendered ? rendered(from, span) : plain(from, span);
      if ('fault' in document) {
        unread.push({ path: from.path, why: document.fault });
        return [];
      }
      const own = fieldOf(asResource(document.value, document.origin, 'Helmfile'));
      const bases = isBase ? [] : own.at('bases').items().flatMap(loadBase);
      hasEnvironments ||= !isBase && [...bases, own].some((each) => each.at('environments').isSet);
      takeValues(own);
      return [[...bases, own]];
    });
  }

  function loadBase(entry: Field): Field[] {
    const written = entry.string();
    const path = written && !/:\/\/|::/.test(written) ? resolve(place.directory, written) : undefined;
    if (path && place.workspace.contains(path) && ++loads < COMPOSITION_LIMITS.deployments)
      return load(place.workspace.file(path), true).flat();
    unread.push({ path: file.path, why: 'one of its bases is not in these files' });
    return [];
  }

  function rendered(from: SourceFile, span: Span): Sourced | TemplateError {
    const document = renderYaml(from, templateData(environment()), dialectIn(place), span);
    if ('fault' in document) return document;
    const releases = fieldOf(asResource(document.value, document.origin, 'Helmfile'), 'releases').items();
    for (const { start, end } of document.undecided) {
      if (/\bchart:/.test(from.text.slice(start, end)))
        unread.push({ path: from.path, why: 'some releases depend on a value that is not known' });
      else undecided.add(releases.findLast(({ path }) => document.locate(path).start <= start)?.value);
    }
    return document;
  }

  function takeValues(part: Field): void {
    const spec = part.at('environments', name);
    const context = { ...place, data: templateData(environment()), onMissing: spec.at('missingFileHandler').string() };
    const layersIn = (list: Field) => list.items().flatMap((entry) => layersOfEntry(entry, context));
    const values = layersIn(spec.at('values'));
    defaults.push(...layersIn(part.at('values')));
    chosen.push(...(spec.at('mergeStrategy').value === 'fallback' ? values.reverse() : values));
    chosen.push(
      ...spec
        .at('secrets')
        .items()
        .flatMap(({ value }) => layersOfSecrets(value, context)),
    );
  }

  const parts = load(file, false);
  return { ...place, environment: environment(), parts, undecided, unread };
}

/** helmfile cuts at `---` before it renders, so that each part sees the values of those before it. */
function partsOf({ text }: SourceFile): Span[] {
  const cuts = Array.from(text.matchAll(/\r?\n---\r?(?=\n)/g), ({ 0: mark, index }) => [index, index + mark.length]);
  return [...cuts, [text.length]].map(([end = 0], at) => ({ start: cuts[at - 1]?.[1] ?? 0, end }));
}

function documentIn(file: SourceFile, { start, end }: Span): SourceDocument {
  return new SourceDocument(file, start, file.text.slice(start, end));
}

function plain(file: SourceFile, span: Span): Sourced | TemplateError {
  const document = documentIn(file, span);
  return document.fault ? { fault: 'it is not valid YAML' } : { value: document.value, origin: document.origin };
}

/** Before version 1, helmfile rendered every file. Since then, the actions in a `.yaml` are for releases and charts. */
function isTemplated(file: SourceFile, parts: readonly Span[]): boolean {
  const { name, text } = file;
  if (name.endsWith('.gotmpl') || /\{\{-?\s*`/.test(text)) return true;
  if (!text.includes('{{')) return false;
  if (/\{\{[^{}]*(?:\.Environment|[eE]nv )/.test(text) && !text.includes('.Release.')) return true;
  return (
    /(?:^|[:-] )\s*\{\{/m.test(text) &&
    parts.some((span) => isTemplate(documentIn(file, span)) || documentIn(file, span).fault)
  );
}
