import { resolve } from 'node:path';
import { fileOf } from '../core/origin.ts';
import type { Target } from '../core/target.ts';
import { KUSTOMIZATION_NAMES } from '../render/kustomize/kustomization.ts';
import { allTraces } from '../render/trace.ts';
import { foldersAbove, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import type { Folders } from './folders.ts';
import type { Root } from './roots.ts';
import { type Group, tracesOf } from './targets/group.ts';

/** Narrows a run to the files that the user named. */
export class Selection {
  readonly isEverything: boolean;
  /** The folders that hold something selected. A chart is one such. */
  readonly #holders: ReadonlySet<string>;

  constructor(private readonly workspace: Workspace) {
    const { selection, root } = workspace;
    this.isEverything = selection.some((path) => isInside(root, path));
    this.#holders = new Set(selection.flatMap((path) => foldersAbove(path, root)));
  }

  /** Whether the user named this file or folder, or something in it. */
  names(path: string): boolean {
    return !this.isEverything && (this.#holders.has(path) || this.workspace.selection.includes(path));
  }

  /** What nothing deploys counts all the same for a user who names it. */
  isLive({ dormancy }: Group): boolean {
    return !dormancy || this.names(dormancy.path);
  }

  touches(root: Root): boolean {
    return this.isEverything || root.files().some(({ path }) => this.workspace.isSelected(path));
  }

  /** The roots that have a bearing on what is selected: those in the same isolated folder, unless they are inputs of tests. */
  relatedAmong(roots: readonly Root[], folders: Folders): Set<Root> {
    if (this.isEverything) return new Set(roots);
    const touched = new Set(roots.filter((root) => this.touches(root)));
    const near = new Set([...touched].map(({ directory }) => folders.isolated(directory)));
    const isContext = ({ directory }: Root) =>
      near.has(folders.isolated(directory)) && !folders.mayHoldTests(directory);
    return new Set(roots.filter((root) => touched.has(root) || isContext(root)));
  }

  involves(group: Group, target: Target): boolean {
    const { workspace } = this;
    const isSelected = (path: string) => workspace.isSelected(path) || this.#holders.has(path);
    for (const trace of allTraces(tracesOf(group))) {
      if (trace.paths.some(isSelected) || (trace.owner && isSelected(trace.owner))) return true;
    }
    return group.scopes.length > 0 && target.resources.some((resource) => workspace.isSelected(fileOf(resource)));
  }

  /** Files that are named together may rely on each other, wherever they lie. */
  introduceNamedFiles(groups: readonly Group[]): void {
    const named = new Set(this.workspace.selection);
    if (named.size < 2) return;
    const providers = groups.filter(
      ({ units }) => units.some(({ path }) => named.has(path)) || named.has(units[0]?.directory ?? ''),
    );
    const scope = { providers, doubtful: [], isOneCluster: false };
    for (const group of providers.length > 1 ? providers : []) group.scopes.push(scope);
  }
}

/** Naming an overlay asks about all that it deploys, wherever its bases lie. */
export function isSelectedWhole({ directory }: Target, isSelected: (path: string) => boolean): boolean {
  return KUSTOMIZATION_NAMES.some((name) => isSelected(resolve(directory, name)));
}
