import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type Connection,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { fileOf } from '../lint/core/origin.ts';
import type { FileSystem, Runner } from '../lint/host/host.ts';
import { enclosingRepository, isRepository } from '../lint/host/repository.ts';
import { isInside } from '../lint/source/paths.ts';
import { remember } from '../lint/util/collections.ts';
import { actionsFor } from './actions.ts';
import { diagnosticOf } from './diagnostics.ts';
import { completionsOf, hoverOver, locationsOf } from './navigation.ts';
import { fileUri } from './places.ts';
import { candidatesFor, type Definition, definitionsOf, entryAt } from './references.ts';
import { type Editor, Repository } from './repository.ts';
import type { Result } from './session.ts';

export interface ServerOptions extends Pick<Editor, 'rules' | 'options'> {
  readonly version: string;
  /** The files and programs, as seen from the root of a repository. */
  hostAt(root: string): FileSystem & Runner;
}

const pathOf = (uri: string) => (uri.startsWith('file:') ? fileURLToPath(uri) : undefined);

/** Answers an editor until the connection ends. Each repository that it opens a file of is checked by itself. */
export function serve(connection: Connection, { version, rules, options, hostAt }: ServerOptions): void {
  const documents = new TextDocuments(TextDocument);
  const repositories = new Map<string, Repository>();
  const spellings = new Map<string, string>();
  const disk = hostAt('/');
  let folders: string[] = [];

  const editor = {
    connection,
    documents,
    rules,
    options,
    isVerbose: false as boolean,
    uriOf: (path) => spellings.get(path) ?? fileUri(path),
    rootOf: (path) =>
      enclosingRepository(disk, dirname(path)) ?? folders.find((folder) => isInside(path, folder)) ?? dirname(path),
  } satisfies Editor;
  const repositoryAt = (root: string) =>
    remember(repositories, root, () => {
      const host = hostAt(root);
      // A stray file may lie in a home folder or among temporary files, which are not to be searched.
      const isProject = isRepository(disk, root) || folders.includes(root);
      const list = (folder: string) => host.list(folder).filter(({ kind }) => folder !== root || kind !== 'directory');
      return new Repository(editor, isProject ? host : { ...host, list }, host);
    });

  function fileAt(uri: string) {
    const path = pathOf(uri);
    return path === undefined ? undefined : { path, repository: repositoryAt(editor.rootOf(path)) };
  }

  /** Asks the last check of the whole repository, and waits for a new one only if that has no answer that holds. */
  function lookUp({ textDocument, position }: TextDocumentPositionParams, find: typeof candidatesFor) {
    const document = documents.get(textDocument.uri);
    const entry = document && entryAt(document, position);
    const file = entry && fileAt(textDocument.uri);
    if (!document || !entry || !file) return undefined;
    const { session } = file.repository;
    const ask = () => (session.whole ? find(entry, document, file.path, session.whole.analysis) : []);
    const found = ask();
    const isCurrent = ({ object }: Definition) => !object.field || !session.isEdited(fileOf(object.field));
    // Completion comes with every keystroke, and needs no places.
    const holds = find === candidatesFor ? session.whole : found.length > 0 && found.every(isCurrent);
    if (holds || session.isSettled) return { entry, found };
    file.repository.settle();
    return { entry, found: ask() };
  }

  connection.onInitialize(({ workspaceFolders, rootUri, initializationOptions }) => {
    folders = (workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? ''])
      .flatMap((uri) => pathOf(uri) ?? [])
      .map((folder) => resolve(folder));
    editor.isVerbose = initializationOptions?.verbose === true;
    return {
      serverInfo: { name: 'kvlint', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        hoverProvider: true,
        definitionProvider: true,
        completionProvider: { triggerCharacters: [' '] },
      },
    };
  });
  // A folder that is in no repository may be a home folder, so it waits until one of its files is opened.
  connection.onInitialized(() => {
    for (const root of folders.flatMap((folder) => enclosingRepository(disk, folder) ?? [])) repositoryAt(root);
  });

  documents.onDidChangeContent(({ document }) => {
    const file = fileAt(document.uri);
    if (!file) return;
    spellings.set(file.path, document.uri);
    file.repository.edit(file.path, document.getText());
  });
  documents.onDidSave(({ document }) => fileAt(document.uri)?.repository.noteDiskChange());
  documents.onDidClose(({ document }) => {
    const file = fileAt(document.uri);
    file?.repository.close(file.path);
  });
  connection.onDidChangeWatchedFiles(() => {
    for (const repository of repositories.values()) repository.noteDiskChange();
  });

  connection.onCodeAction(({ textDocument, range, context }) => {
    const file = fileAt(textDocument.uri);
    if (!file) return [];
    const { path, repository } = file;
    const isThere = (result: Result) => {
      const { start, end } = diagnosticOf(result, editor.uriOf).range;
      return start.line <= range.end.line && range.start.line <= end.line;
    };
    const results = () => repository.resultsIn(path).filter(isThere);
    // A fix is tried on the whole repository. Some editors ask after every keystroke, which must not wait for that.
    const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
    if (isAsked && results().some(({ finding }) => finding.fix)) repository.settle();
    return results().flatMap((result) => actionsFor(result, repository.session, editor.uriOf));
  });
  connection.onHover((at) => {
    const looked = lookUp(at, definitionsOf);
    return looked && hoverOver(looked.entry, looked.found);
  });
  connection.onDefinition((at) => locationsOf(lookUp(at, definitionsOf)?.found ?? [], editor.uriOf));
  connection.onCompletion((at) => {
    const looked = lookUp(at, candidatesFor);
    return looked ? completionsOf(looked.entry, looked.found) : [];
  });

  documents.listen(connection);
  connection.listen();
}
