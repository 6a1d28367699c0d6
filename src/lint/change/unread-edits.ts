import { isBlueprint, isCustom, operatorFor } from '../catalog/operators.ts';
import { type Field, fieldOf } from '../core/field.ts';
import { stringAt } from '../core/json.ts';
import { isWorkloadKind } from '../core/kinds.ts';
import { placeOf } from '../core/origin.ts';
import { asResource, type Resource } from '../core/resource.ts';
import type { StorageOwner } from '../model/storage-owners.ts';
import { createsClaims, storageSettingsIn } from '../model/storage-settings.ts';
import { isManifestName } from '../source/discover.ts';
import type { SourceDocument } from '../source/document.ts';
import type { SourceFile } from '../source/file.ts';
import { displayPath } from '../source/paths.ts';
import type { OwnerChange, UnjudgedEdit } from './change.ts';
import type { EditedFile } from './edited-files.ts';
import type { ReadLines, Revisions } from './read-lines.ts';
import { settingEditsBetween } from './setting-edits.ts';
import { editedTexts } from './unread-text.ts';

// Of Kubernetes' own kinds, only these ask for storage or carry the values of a chart.
const CARRIERS = /^(?:PersistentVolumeClaim|ConfigMap|List|Kustomization|Component|Helm\w+|Application(?:Set)?)$/;

/** The edits to storage that reach no object, release or custom resource of any target. */
export function unreadEdits(files: readonly EditedFile[], revisions: Revisions) {
  const rewritten = files.filter(({ before, after }) => before.text !== '' && after.text !== '');
  return {
    owners: rewritten
      .filter(({ after }) => isManifestName(after.name))
      .flatMap((file) => editedDocuments(file, revisions)),
    unjudged: [...editedTexts(files, revisions), ...deletedValues(files, revisions)],
  };
}

function mayHoldStorage(resource: Resource): boolean {
  if (operatorFor(resource)?.holdsNoData || isBlueprint(resource)) return false;
  return (
    resource.kind === 'File' || isWorkloadKind(resource.kind) || CARRIERS.test(resource.kind) || isCustom(resource)
  );
}

function ownerOf({ value, origin, file }: SourceDocument, root: string): StorageOwner {
  const found = asResource(value, origin, 'File');
  const path = displayPath(root, file.path);
  const resource = found.kind === 'File' ? { ...found, name: path } : found;
  const at = fieldOf(resource);
  return {
    form: 'file',
    resource,
    root: at,
    at,
    title: found.name ? `${found.kind} ${found.name}` : `what ${path} configures`,
  };
}

function isReadWhole({ file, kind }: SourceDocument, lines: ReadLines): boolean {
  return lines.isInRenderedChart(file.path) || (kind === undefined && lines.isValuesFile(file.path));
}

function editedDocuments({ before, after }: EditedFile, { root, base, head }: Revisions): OwnerChange[] {
  const nameOf = ({ kind, value }: SourceDocument) =>
    [kind, stringAt(value, 'metadata', 'namespace'), stringAt(value, 'metadata', 'name')].join();
  const changed = (file: SourceFile, other: SourceFile) => {
    const texts = new Set(other.documents.map(({ text }) => text));
    return file.documents.filter(
      (each) => !texts.has(each.text) && each.kind !== 'CustomResourceDefinition' && !each.fault,
    );
  };
  const olds = changed(before, after);
  return changed(after, before).flatMap((document) => {
    const index = olds.findIndex((other) => nameOf(other) === nameOf(document));
    const [was] = index < 0 ? [] : olds.splice(index, 1);
    if (!was) return [];
    const [old, now] = [ownerOf(was, root), ownerOf(document, root)];
    const found = mayHoldStorage(now.resource) ? settingEditsBetween(old.root, now.root) : [];
    const all = found.filter(({ type }) => type !== 'enabled' || !document.kind);
    if (all.length === 0 || isReadWhole(document, head) || isReadWhole(was, base)) return [];
    const isRead = (field: Field, lines: ReadLines) => field.isSet && lines.has(placeOf(field.origin));
    const edits = all.filter((edit) => !isRead(edit.now, head) && !isRead(edit.old, base));
    return edits.length > 0 ? { old, now, edits } : [];
  });
}

/** A values file that nothing is known to install is deleted, and no other file gains its settings. */
function deletedValues(files: readonly EditedFile[], { root, base }: Revisions): UnjudgedEdit[] {
  const ownersIn = (file: SourceFile) =>
    file.documents
      .filter(({ kind, fault }) => kind === undefined && !fault)
      .map((document) => ({ document, ...ownerOf(document, root) }));
  const deleted = files
    .filter(({ after }) => after.text === '')
    .flatMap(({ before }) => ownersIn(before))
    .filter((owner) => createsClaims(storageSettingsIn(owner.root)) && !isReadWhole(owner.document, base));
  if (deleted.length === 0) return [];
  const gistOf = (owner: StorageOwner) =>
    storageSettingsIn(owner.root)
      .map(({ key, field }) => `${key}=${field.value}`)
      .sort()
      .join();
  const gained = new Set(files.flatMap(({ after }) => ownersIn(after)).map(gistOf));
  return deleted
    .filter((owner) => !gained.has(gistOf(owner)))
    .map(({ at }) => ({
      at,
      reason: 'a file with storage settings is deleted, and nothing in these files is known to install it',
      transition: { from: 'present', to: 'removed' },
    }));
}
