import { flatMapped, memoize } from '../../data/collections.ts';
import { type Field, fieldOf } from '../../data/field.ts';
import { isObject } from '../../data/json.ts';
import { asResource } from '../../data/resource.ts';
import type { SourceFile } from '../../source/file.ts';
import { resolveIn } from '../../source/paths.ts';
import type { Workspace } from '../../source/workspace.ts';

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const UNSET: readonly Field[] = [];

/** The settings of a kustomization file, and over them those that Flux or Argo CD write into it before building. */
export class Kustomization {
  readonly #isWritten: (key: string) => boolean;

  constructor(
    readonly directory: string,
    private readonly layers: readonly Field[],
  ) {
    const written = flatMapped(layers, ({ value }) => (isObject(value) ? Object.keys(value) : []));
    this.#isWritten = (key) => written.includes(key);
  }

  /** The last setting of any of these keys. */
  setting(...keys: string[]): Field | undefined {
    return this.#fields(keys).at(-1);
  }

  settings(...keys: string[]): readonly Field[] {
    return this.#fields(keys);
  }

  list(...keys: string[]): readonly Field[] {
    const fields = this.#fields(keys);
    return fields.length === 0 ? fields : flatMapped(fields, (field) => field.items());
  }

  /** A build asks for some twenty keys, of which a file has two or three. */
  #fields(keys: readonly string[]): readonly Field[] {
    if (!keys.some(this.#isWritten)) return UNSET;
    return flatMapped(this.layers, (layer) => keys.map((key) => layer.at(key)).filter(({ isSet }) => isSet));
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
