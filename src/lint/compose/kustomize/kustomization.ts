import { memoize } from '../../data/collections.ts';
import { type Field, fieldOf } from '../../data/field.ts';
import { childOf } from '../../data/json.ts';
import { asResource } from '../../data/resource.ts';
import type { SourceFile } from '../../source/file.ts';
import { resolveIn } from '../../source/paths.ts';
import type { Workspace } from '../../source/workspace.ts';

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

  settings(...keys: string[]): Field[] {
    const fields: Field[] = [];
    for (const layer of this.layers) {
      for (const key of keys) if ((childOf(layer.value, key) ?? null) !== null) fields.push(layer.at(key));
    }
    return fields;
  }

  list(...keys: string[]): Field[] {
    const fields = this.settings(...keys);
    return fields.length > 1 ? fields.flatMap((field) => field.items()) : (fields[0]?.items() ?? []);
  }

  get isComponent(): boolean {
    return this.layers[0]?.at('kind').value === 'Component';
  }

  with(layer: Field | undefined): Kustomization {
    return layer ? new Kustomization(this.directory, [...this.layers, layer]) : this;
  }
}

export function kustomizationFileIn(directory: string, workspace: Workspace): SourceFile | undefined {
  const isThere = (path: string) => workspace.host.stat(path) && workspace.contains(path);
  const name = KUSTOMIZATION_NAMES.find((each) => isThere(resolveIn(directory, each)));
  const file = name === undefined ? undefined : workspace.file(resolveIn(directory, name));
  return file && isKustomization(file) ? file : undefined;
}

/** Flux's resource of the same kind is sometimes kept under the same file name. */
export function isKustomization(file: SourceFile): boolean {
  return !/^apiVersion:\s*["']?kustomize\.toolkit\.fluxcd\.io/m.test(file.text);
}

export const readKustomization = memoize((file: SourceFile): Kustomization => {
  const document = file.documents.find(({ value }) => value !== null);
  const layers = document ? [fieldOf(asResource(document.value, document.origin, 'Kustomization'))] : [];
  return new Kustomization(file.directory, layers);
});
