import { basename, dirname, join, resolve } from 'node:path';
import { Field, fieldOf } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import type { Resource } from '../core/resource.ts';
import type { Gap } from '../core/target.ts';
import { textOf } from '../core/text.ts';
import { isUnresolved } from '../core/unresolved.ts';
import { foldersAbove, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { groupBy, lazy } from '../util/collections.ts';
import { typoOf } from '../util/words.ts';
import { isFluxKustomization } from './deployer.ts';
import { gapsOfUnread } from './gaps.ts';
import { entriesOf } from './read.ts';
import { follow, withoutCredentials } from './references.ts';
import type { Trace } from './trace.ts';

/** The parts of a deployer that name a repository and a path in it. */
export function sourcesIn(deployer: Resource): Field[] {
  const spec = fieldOf(deployer, 'spec');
  if (isFluxKustomization(deployer)) return [spec];
  const application = deployer.kind === 'ApplicationSet' ? spec.at('template', 'spec') : spec;
  return application.at('sources').isSet ? application.at('sources').items() : [application.at('source')];
}

export function repositoryOf(source: Field): string {
  const url = textOf(source.at('repoURL'));
  if (url === undefined) return `the source ${textOf(source.at('sourceRef', 'name')) ?? `of ${source.resource.name}`}`;
  return withoutCredentials(url)
    .toLowerCase()
    .replace(/^[a-z+]+:\/\/|^[\w.-]+@|(?:\.git)?\/?$/g, '')
    .replace(/:(?:\d+\/)?/, '/');
}

/** Each path that a deployer names, cut short where a variable or a pattern starts. */
function namedFolders(deployer: Resource): { repository: string; path: string }[] {
  const generators = fieldOf(deployer, 'spec', 'generators')
    .items()
    .flatMap((item) => [item, ...['matrix', 'merge'].flatMap((key) => item.at(key, 'generators').items())])
    .map((item) => item.at('git'));
  const listed = sourcesIn(deployer).flatMap((source) => [
    ...pathsUnder(source, [source]),
    ...fieldOf(deployer, 'spec', 'generators')
      .items()
      .flatMap((item) => (/^\{\{[^{}]*\}\}$/.test(textOf(source.at('path')) ?? '') ? item : []))
      .flatMap((item) => pathsUnder(source, item.at('list', 'elements').items())),
  ]);
  const globbed = generators.flatMap((git) =>
    pathsUnder(git, [...git.at('directories').items(), ...git.at('files').items()]),
  );
  return [...listed, ...globbed];
}

function pathsUnder(source: Field, holders: readonly Field[]): { repository: string; path: string }[] {
  return holders.flatMap((holder) => {
    const path = fixedPart(textOf(holder.at('path')) ?? '');
    return /^[./]*$/.test(path) ? [] : { repository: repositoryOf(source), path };
  });
}

export function fixedPart(path: string): string {
  return path.replace(/[^/]*(?:[*?[{]|\$).*$/s, '');
}

/**
 * The folder that a deployer's paths start from. That is the repository's root, unless the deployer belongs to a
 * repository that is kept inside this one, as examples are.
 */
export function sourceRootOf(deployers: readonly Resource[], workspace: Workspace): string | undefined {
  const [first] = deployers;
  const paths = deployers.flatMap(namedFolders).map(({ path }) => path);
  const candidates = first ? [workspace.root, ...foldersAbove(fileOf(first), workspace.root)] : [];
  return candidates.find((folder) => paths.some((path) => hasFolder(folder, path, workspace)));
}

function hasFolder(root: string, written: string, workspace: Workspace): boolean {
  const path = resolve(root, written.replace(/^\/+/, ''));
  return !path.includes('\0') && workspace.contains(path) && workspace.fs.stat(path)?.kind === 'directory';
}

/** The folder that a path which does not exist is a typo for: in one of its names, or in a slash. */
function folderMeant(root: string, written: string, workspace: Workspace): string | undefined {
  const names = written.split('/').filter((name) => name !== '' && name !== '.');
  const depth = names.findIndex((_, index) => !hasFolder(root, names.slice(0, index + 1).join('/'), workspace));
  if (depth === -1 || isUnresolved(written)) return undefined;
  const [parent, typed = '', rest] = [names.slice(0, depth), names[depth], names.slice(depth + 1)];
  const foldersIn = (...path: string[]) =>
    entriesOf(join(root, ...path), workspace).flatMap(({ name, kind }) => (kind === 'directory' ? name : []));
  const pathWith = (name: string) => [...parent, name, ...rest].join('/');
  const own = foldersIn(...parent);
  const split = own.filter((name) => typed.startsWith(name)).map((name) => `${name}/${typed.slice(name.length)}`);
  const leadsOn = (name: string) => hasFolder(root, pathWith(name), workspace);
  const meant = split.find(leadsOn) ?? typoOf(typed, own.filter(leadsOn));
  return meant && pathWith(meant);
}

const MOVING_REVISION = /^(?:HEAD|main|master|)$/;

/** Tells this repository from others. Its address is not written anywhere, so it is the one whose paths are here. */
export class Sources {
  /** The Flux variables that some Kustomization sets inline. */
  readonly inlineVariables: ReadonlySet<string>;
  /** Some Kustomization may be given its `postBuild` by a patch. */
  readonly patchesSubstitution: () => boolean;
  readonly #isOwn = new Map<string, boolean>();
  readonly #named: ReadonlySet<string>;

  constructor(
    readonly root: string,
    declared: readonly Resource[],
    private readonly workspace: Workspace,
  ) {
    const deployers = declared.filter((deployer) => isInside(fileOf(deployer), root));
    const named = deployers.flatMap(namedFolders);
    this.#named = new Set(named.map(({ path }) => join(root, path, '.')));
    this.patchesSubstitution = lazy(() =>
      workspace.files.some(({ text }) => /^ {4,}postBuild:|\/spec\/postBuild/m.test(text)),
    );
    for (const [repository, uses] of groupBy(named, (use) => use.repository)) {
      const here = uses.filter(({ path }) => hasFolder(root, path, workspace) || this.#meant(path));
      this.#isOwn.set(repository, here.length * 2 >= uses.length);
    }
    const inline = deployers.flatMap((deployer) => fieldOf(deployer, 'spec', 'postBuild', 'substitute').entries());
    this.inlineVariables = new Set(inline.map(([name]) => name));
  }

  /** A folder that something else deploys is another app with a similar name. */
  #meant(written: string): string | undefined {
    const meant = folderMeant(this.root, written, this.workspace);
    return meant && (!this.#named.has(join(this.root, meant)) || dirname(meant) !== dirname(join(written)))
      ? meant
      : undefined;
  }

  isOwn(source: Field): boolean {
    const path = fixedPart(textOf(source.at('path')) ?? '');
    const isBootstrap = source.at('sourceRef', 'name').value === 'flux-system';
    const isHere = () => (/^[./]*$/.test(path) ? isBootstrap : hasFolder(this.root, path, this.workspace));
    return (
      this.#isOwn.get(repositoryOf(source)) === true ||
      ((isBootstrap || !this.#isOwn.has(repositoryOf(source))) && isHere())
    );
  }

  /** The folder that a source names, or else what is hidden by not reading it. `url` is that of a Flux source. */
  folderOf(source: Field, trace: Trace, url?: string): string | { gaps: Gap[] } {
    const { workspace, root } = this;
    const at = source.at('path');
    const written = textOf(at) || '.';
    // One that names nothing at all is a patch for another.
    const isPatch = !at.isSet && !source.at('sourceRef').isSet && isFluxKustomization(source.resource);
    if (isPatch || workspace.skips?.(resolve(root, `./${written}`))) return { gaps: [] };
    const isPinned = !MOVING_REVISION.test(textOf(source.at('targetRevision')) ?? '');
    // What the path may lead to is checked on its own.
    if (isUnresolved(written) && this.isOwn(source))
      return { gaps: [{ reason: `the path ${written} is not resolved` }] };
    if (!this.isOwn(source) || (isPinned && !hasFolder(root, written, workspace))) {
      const repository = url ? withoutCredentials(url) : repositoryOf(source);
      const reason = `${repository} is not in these files and was not read`;
      const address = `${source.resource.name} ${repository} ${written}`;
      return { gaps: gapsOfUnread(source, reason, address, trace) };
    }
    const fromRoot = new Field(at.resource, at.path, written.replace(/^\/+/, './'));
    const symptom = isFluxKustomization(source.resource)
      ? `kustomization path not found: stat ${written}: no such file or directory`
      : `${written}: app path does not exist`;
    // An Application that stands for those of a generator that was not run may never exist, as with a merge's fallback.
    const isNeverBuilt = isUnresolved(source.resource.name);
    const meant = isNeverBuilt ? undefined : this.#meant(written);
    const details = meant
      ? { help: `Did you mean ${meant}?`, missingPath: undefined }
      : { assumptions: ['its source is this repository, as it is checked out'] };
    const reference = follow(fromRoot, { workspace, trace, directory: root }, { symptom, isNeverBuilt, ...details });
    if (reference.state === 'directory') return reference.path;
    const reason = reference.state === 'unread' ? reference.reason : `${written} is not a folder`;
    if (reference.state === 'unread' && !reference.isReported)
      trace.skip(at, reason, { step: 'check out or generate the folder', isStorage: true });
    // What others would miss of an app that is not there is named after it.
    const isOfApp = (name: string) => name.includes(source.resource.name) || name.includes(basename(written));
    return { gaps: [{ reason, names: isOfApp }] };
  }
}
