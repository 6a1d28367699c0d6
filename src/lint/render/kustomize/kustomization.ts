import { resolve } from 'node:path';
import { type Field, fieldOf } from '../../core/field.ts';
import { childOf } from '../../core/json.ts';
import { asResource } from '../../core/resource.ts';
import type { SourceFile } from '../../source/file.ts';
import type { Workspace } from '../../source/workspace.ts';
import { memoize } from '../../util/collections.ts';
import { type Refusal, validated } from './validation.ts';

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** The settings of a kustomization file, and over them those that Flux or Argo CD write into it before building. */
export class Kustomization {
  constructor(
    readonly directory: string,
    private readonly layers: readonly Field[],
  ) {}

  /** The last setting of any of these keys. */
  setting(...keys: string[]): Field | undefined {
    return this.settings(...keys).at(-1);
  }

  settings(...keys: string[]): readonly Field[] {
    const fields: Field[] = [];
    for (const layer of this.layers)
      for (const key of keys) if ((childOf(layer.value, key) ?? null) !== null) fields.push(layer.at(key));
    return fields;
  }

  list(...keys: string[]): readonly Field[] {
    return this.settings(...keys).flatMap((field) => field.items());
  }

  get isComponent(): boolean {
    return this.layers[0]?.at('kind').value === 'Component';
  }

  with(layer: Field | undefined): Kustomization {
    return layer ? new Kustomization(this.directory, [...this.layers, layer]) : this;
  }
}

export function kustomizationFileIn(directory: string, workspace: Workspace): SourceFile | undefined {
  for (const name of KUSTOMIZATION_NAMES) {
    const path = resolve(directory, name);
    if (!workspace.fs.stat(path) || !workspace.contains(path)) continue;
    const file = workspace.file(path);
    return isKustomization(file) ? file : undefined;
  }
  return undefined;
}

/** Flux's resource of the same kind is sometimes kept under the same file name. */
export function isKustomization(file: SourceFile): boolean {
  return !/^apiVersion:\s*["']?kustomize\.toolkit\.fluxcd\.io/m.test(file.text);
}

const validatedOf = memoize((file: SourceFile) => {
  const document = file.documents.find(({ value }) => value !== null);
  if (document) return validated(document);
  const isEmpty = !file.refusal && !file.documents.some(({ fault }) => fault);
  const origin = { document: { file, value: null, locate: () => ({ start: 0, end: 0 }) }, path: [] };
  return isEmpty ? validated({ value: null, origin }) : undefined;
});

export const readKustomization = memoize((file: SourceFile): Kustomization => {
  const meant = validatedOf(file)?.meant;
  const layers = meant ? [fieldOf(asResource(meant.value, meant.origin, 'Kustomization'))] : [];
  return new Kustomization(file.directory, layers);
});

export function refusalsIn(file: SourceFile): readonly Refusal[] {
  return validatedOf(file)?.refusals ?? [];
}
