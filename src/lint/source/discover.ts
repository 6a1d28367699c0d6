import { join, sep } from 'node:path';
import { mayBeForeignFormat } from '../catalog/formats.ts';
import { causeOf, type Entry, type FileSystem } from '../host/host.ts';
import { compareText } from '../util/words.ts';
import { type Gitignore, readGitignore } from './gitignore.ts';

// Templates count because Talos configuration is often kept as one.
const MANIFEST_NAME = /\.(?:ya?ml|json)(?:\.(?:j2|jinja2?|tpl|tmpl|gotmpl|tftpl))?$|^Kustomization$/i;
const NEVER_ENTERED = new Set(['.git', 'node_modules', '.terraform', '.venv']);

export interface Discovery {
  readonly files: string[];
  /** Regular files of other formats that may make storage. */
  readonly others: string[];
  readonly folders: string[];
  /** Those of `files` that are symbolic links, or no regular files at all. */
  readonly links: string[];
  /** To manifests or to folders. */
  hasLinks: boolean;
  readonly unreadable: { path: string; cause: string }[];
}

interface IgnoreFile {
  readonly prefixLength: number;
  readonly ignores: Gitignore;
}

export function isManifestName(name: string): boolean {
  return MANIFEST_NAME.test(name);
}

/**
 * The YAML and JSON files below a folder, as git would see them: linked folders are not entered, and `.gitignore` applies
 * to all but what `isTracked`, which is asked of files and folders.
 */
export function discover(fs: FileSystem, root: string, isTracked: (path: string) => boolean = () => false): Discovery {
  const found: Discovery = { files: [], others: [], folders: [], links: [], hasLinks: false, unreadable: [] };

  function visit(directory: string, inherited: readonly IgnoreFile[], isInIgnored = false): void {
    let entries: Entry[];
    let ignores = inherited;
    const prefix = directory.endsWith(sep) ? directory : directory + sep;
    try {
      entries = fs.list(directory).sort((a, b) => compareText(a.name, b.name));
      if (entries.some(({ name, kind }) => name === '.gitignore' && kind === 'file')) {
        const own = readGitignore(fs.read(join(directory, '.gitignore')).toString());
        ignores = [{ prefixLength: prefix.length, ignores: own }, ...inherited];
      }
    } catch (error) {
      found.unreadable.push({ path: directory, cause: causeOf(error) });
      return;
    }
    found.folders.push(directory);
    const isSeen = (path: string) => !(isInIgnored || isIgnored(path, ignores)) || isTracked(path);
    for (const { name, kind } of entries) {
      const path = prefix + name;
      const isLinkedFolder = kind === 'link' && fs.stat(path)?.kind === 'directory';
      found.hasLinks ||= isLinkedFolder || (kind === 'link' && isManifestName(name));
      if (kind === 'directory') {
        if (NEVER_ENTERED.has(name)) continue;
        const isFolderIgnored = isInIgnored || isIgnored(`${path}/`, ignores);
        if (!isFolderIgnored || isTracked(path)) visit(path, ignores, isFolderIgnored);
      } else if (isManifestName(name) && !isLinkedFolder && isSeen(path)) {
        if (kind !== 'file') found.links.push(path);
        found.files.push(path);
      } else if (kind === 'file' && mayBeForeignFormat(name) && isSeen(path)) {
        found.others.push(path);
      }
    }
  }

  visit(root, []);
  return found;
}

/** The innermost `.gitignore` with an opinion decides. */
function isIgnored(path: string, files: readonly IgnoreFile[]): boolean {
  for (const { prefixLength, ignores } of files) {
    const opinion = ignores(path.slice(prefixLength));
    if (opinion !== undefined) return opinion;
  }
  return false;
}
