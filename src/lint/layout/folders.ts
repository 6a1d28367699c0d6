import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { hasWord, means, wordsOf } from '../catalog/layout.ts';
import { hintsAt } from '../catalog/name-hints.ts';
import { fileOf } from '../core/origin.ts';
import type { Resource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { entriesOf } from '../render/read.ts';
import { foldersFrom, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { remember } from '../util/collections.ts';

export function segmentsOf(path: string, root: string): string[] {
  return relative(root, path).split(sep).filter(Boolean);
}

/** A folder and those that hold it, below the root, whose own name says nothing: a checkout may lie anywhere. */
export function foldersBelowRoot(folder: string, root: string): string[] {
  return foldersFrom(folder, root).slice(0, -1);
}

export function archiveAround(folder: string, root: string): string | undefined {
  return foldersBelowRoot(folder, root).findLast((each) => means(basename(each), 'archives'));
}

function isEnvironmentName(name: string): boolean {
  const [first = '', ...others] = name.split(/[-.]/);
  return others.length < 2 && means(wordsOf(first)[0] ?? '', 'environments');
}

/** The name of the folder above, unless that is the root. */
export function parentNameOf(folder: string, root: string): string {
  return dirname(folder).length > root.length ? basename(dirname(folder)) : '';
}

export function isAmongEnvironments(folder: string, root: string): boolean {
  return means(parentNameOf(folder, root), 'environmentHolders');
}

/** Whether a folder's name, or its parent's, says that it describes one cluster among several. */
export function isEnvironment(folder: string, root: string): boolean {
  const name = basename(folder);
  return isEnvironmentName(name) || (isAmongEnvironments(folder, root) && !means(name, 'shared'));
}

/** What the folders of a workspace are for, judging by their names and by what lies beside the manifests. */
export class Folders {
  readonly #isolated = new Map<string, string>();
  readonly #tests = new Map<string, string | undefined>();
  readonly #code = new Map<string, string[]>();
  readonly #prose = new Map<string, boolean>();
  readonly root: string;

  constructor(private readonly workspace: Workspace) {
    this.root = workspace.root;
  }

  /** The folder beyond which nothing relates to this one: the root, or one entry of a folder of samples or tests. */
  isolated(folder: string): string {
    const parent = dirname(folder);
    if (folder === this.root || parent === folder) return this.root;
    return remember(this.#isolated, folder, () => {
      const isEntry = this.#holdsSamples(parent) && !isEnvironmentName(basename(folder));
      return isEntry || this.#holdsSamples(folder) ? folder : this.isolated(parent);
    });
  }

  /** The innermost folder of tests that this one is, or lies in. */
  tests(folder: string): string | undefined {
    if (folder === this.root || !isInside(folder, this.root)) return undefined;
    return remember(this.#tests, folder, () => (this.#holdsTests(folder) ? folder : this.tests(dirname(folder))));
  }

  /** The same, unless the user names it or something in it, which makes it the subject of the run. */
  unnamedTests(folder: string): string | undefined {
    const tests = this.tests(folder);
    if (tests === undefined) return undefined;
    const outer = foldersBelowRoot(tests, this.root).findLast((each) => this.#holdsTests(each)) ?? tests;
    return this.workspace.selection.some((path) => isInside(path, outer)) ? undefined : tests;
  }

  /** Such as `test_input.yaml`, when `test_parser.py` beside it names it. */
  isTestInput(file: string): boolean {
    const name = basename(file);
    return (
      hasWord(name, 'testsBesideCode') &&
      this.#codeIn(dirname(file)).some((path) => this.workspace.file(path).text.includes(name))
    );
  }

  /** The folder of prose that this one is, or lies in. */
  documentation(folder: string): string | undefined {
    return foldersBelowRoot(folder, this.root).findLast(
      (each) => means(basename(each), 'documentation') && this.#holdsProse(each),
    );
  }

  /** The inputs of tests are made to differ from their neighbours, so none is context for another. */
  mayHoldTests(folder: string): boolean {
    return this.tests(folder) !== undefined || this.#isTopTest(foldersBelowRoot(folder, this.root).at(-1));
  }

  #holdsSamples(folder: string): boolean {
    if (folder === this.root) return false;
    const name = basename(folder);
    if (means(name, 'documentation')) return dirname(folder) === this.root || this.#holdsProse(folder);
    return means(name, 'samples') || this.#holdsTests(folder) || this.#isTopTest(folder);
  }

  /** Without code beside it, it may be a test cluster: it is kept apart, but counts as deployed. */
  #isTopTest(folder: string | undefined): boolean {
    return folder === join(this.root, 'test') && !this.#isAmongClusters(folder);
  }

  #holdsTests(folder: string): boolean {
    const name = basename(folder);
    if (means(name, 'tests')) return !isAmongEnvironments(folder, this.root);
    const isNamedSo = means(name, 'testsBesideCode') || means(wordsOf(name).at(-1) ?? '', 'tests');
    return (
      isNamedSo &&
      !this.#isAmongClusters(folder) &&
      [folder, dirname(folder)].some((each) => this.#codeIn(each).length > 0)
    );
  }

  #isAmongClusters(folder: string): boolean {
    const parent = dirname(folder);
    const isOther = (name: string) => isEnvironmentName(name) && !hasWord(name, 'testsBesideCode');
    return (
      isAmongEnvironments(folder, this.root) ||
      entriesOf(parent, this.workspace).some(({ name, kind }) => kind === 'directory' && isOther(name))
    );
  }

  #codeIn(folder: string): string[] {
    return remember(this.#code, folder, () =>
      entriesOf(folder, this.workspace)
        .filter(
          ({ name, kind }) =>
            kind === 'file' && (means(extname(name), 'codeExtensions') || means(name, 'projectFiles')),
        )
        .map(({ name }) => join(folder, name)),
    );
  }

  /** An app may have a README too. */
  #holdsProse(folder: string, depth = 2): boolean {
    return remember(this.#prose, `${depth}${folder}`, () =>
      entriesOf(folder, this.workspace).some(({ name, kind }) =>
        kind === 'directory'
          ? depth > 0 && this.#holdsProse(join(folder, name), depth - 1)
          : means(extname(name), 'proseExtensions') && !/^readme\./i.test(name),
      ),
    );
  }
}

/** Whether an object is only tried out, by the name of its target and of the folders within that. A base may serve any cluster. */
export function isTrial(resource: Resource, { name, directory }: Target): boolean {
  const folder = dirname(fileOf(resource));
  return hintsAt('trials', name) || (isInside(folder, directory) && hintsAt('trials', relative(directory, folder)));
}
