import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  type Diagnostic,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type ShowMessageParams,
} from 'vscode-languageserver/node';

/** An editor's side of the protocol, for the benchmark and the tests. Files are named from the folder. */
export class Client {
  /** As last published. */
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly messages: string[] = [];
  readonly #versions = new Map<string, number>();
  readonly #answered = new Map<string, number | undefined>();
  #wake = () => {};

  constructor(
    readonly connection: MessageConnection,
    private readonly folder: string,
  ) {
    connection.onNotification('textDocument/publishDiagnostics', (published: PublishDiagnosticsParams) => {
      const name = this.nameOf(published.uri);
      this.diagnostics.set(name, published.diagnostics);
      this.#answered.set(name, published.version);
      this.#wake();
    });
    connection.onNotification('window/showMessage', ({ message }: ShowMessageParams) => {
      this.messages.push(message);
      this.#wake();
    });
    connection.listen();
  }

  uriOf = (name: string) => pathToFileURL(join(this.folder, name)).href;
  nameOf = (uri: string) => relative(this.folder, fileURLToPath(uri));

  async initialize(folders = ['.']): Promise<void> {
    const workspaceFolders = folders.map((name) => ({ name, uri: this.uriOf(name) }));
    await this.connection.sendRequest('initialize', {
      processId: null,
      workspaceFolders,
      capabilities: {},
    });
    await this.connection.sendNotification('initialized', {});
  }

  /** Opens the file or replaces its text, and gives the diagnostics that are published for that version. */
  async type(name: string, text = readFileSync(join(this.folder, name), 'utf8')): Promise<Diagnostic[]> {
    const version = (this.#versions.get(name) ?? 0) + 1;
    this.#versions.set(name, version);
    const textDocument = { uri: this.uriOf(name), version };
    await (version === 1
      ? this.connection.sendNotification('textDocument/didOpen', {
          textDocument: { ...textDocument, languageId: 'yaml', text },
        })
      : this.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] }));
    await this.until(() => this.#answered.get(name) === version);
    return this.diagnostics.get(name) ?? [];
  }

  async until(holds: () => unknown): Promise<void> {
    while (!holds()) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
    }
  }
}

/** The real command. The extra channel is for whatever `nodeFlags` load into it. */
export function startServer(folder: string, nodeFlags: readonly string[] = []) {
  const args = [...nodeFlags, resolve('bin/kvlint.js'), 'lsp', '--stdio'];
  const server = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
  if (!server.stdout || !server.stdin) throw new Error('the server has no pipes');
  return { server, client: new Client(createMessageConnection(server.stdout, server.stdin), folder) };
}
