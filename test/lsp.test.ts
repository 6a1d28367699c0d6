import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Client, startServer } from '../bench/client.ts';
import { rules } from '../src/generated/rules.ts';
import { diskHost } from '../src/lint/host/disk.ts';
import { serve } from '../src/lsp/server.ts';
import { scratchFolder, scratchRepository } from './support/repository.ts';
import { run } from './support/run.ts';
import {
  app,
  badVolume,
  claim,
  deployment,
  healthyApp,
  kustomization,
  LOCAL_RULE,
  overlaid,
} from './support/samples.ts';

const SHARED = 'rwo-multiple-replicas';
const codes = (diagnostics = []) => diagnostics.map(({ code }) => code);
const recreated = (replicas) => deployment(replicas, { strategy: 'Recreate' });
const overlays = (files) => Object.fromEntries(Object.entries(overlaid(files)).filter(([name]) => name[0] !== '.'));

async function editorOn(files, folders = undefined) {
  const repository = folders ? scratchFolder() : scratchRepository(files);
  if (folders) repository.write(files);
  const { server, client } = startServer(repository.path);
  onTestFinished(() => void server.kill());
  await client.initialize(folders);
  const ask = (method, name, more) =>
    client.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: client.uriOf(name) }, ...more });
  return {
    repository,
    server,
    client,
    shows: (name, wanted) => client.until(() => codes(client.diagnostics.get(name)).join() === wanted.join()),
    /** Asks about the place that a | marks in the text. */
    async at(method, name, marked) {
      const text = marked.replace('|', '');
      await client.type(name, text);
      return ask(method, name, { position: TextDocument.create('', '', 0, text).positionAt(marked.indexOf('|')) });
    },
    async actions(name, text) {
      const diagnostics = await client.type(name, text);
      const actions = await ask('codeAction', name, { range: diagnostics[0].range, context: { diagnostics } });
      const apply = ({ edit }) =>
        TextDocument.applyEdits(TextDocument.create('', '', 0, text), edit.changes[client.uriOf(name)]);
      return actions.map((action) => ({ title: action.title, text: apply(action) }));
    },
  };
}

describe('findings', () => {
  test('unsaved text is judged in its repository, with related places in other files', async () => {
    const { client } = await editorOn(healthyApp);
    expect(await client.type('app.yaml')).toEqual([]);
    const [found, ...others] = await client.type('app.yaml', recreated(3));
    expect(others).toEqual([]);
    expect(found).toMatchObject({
      source: 'kvlint',
      code: SHARED,
      severity: 1,
      range: { start: { line: 4, character: 12 }, end: { line: 4, character: 13 } },
      message: expect.stringMatching(/will never start.*\nHelp: /s),
    });
    expect(found.relatedInformation.map(({ location }) => client.nameOf(location.uri))).toEqual([
      'claim.yaml',
      'class.yaml',
    ]);
    expect(await client.type('app.yaml', recreated(1))).toEqual([]);
  });

  test('an edit is answered in the files that it affects, until it is closed unsaved', async () => {
    const { client, shows } = await editorOn(app(3));
    await shows('app.yaml', [SHARED]);
    await client.type('class.yaml', healthyApp['class.yaml'].replace('ebs.csi.aws.com', 'nfs.csi.k8s.io'));
    await client.until(() => !codes(client.diagnostics.get('app.yaml')).includes(SHARED));
    client.connection.sendNotification('textDocument/didClose', { textDocument: { uri: client.uriOf('class.yaml') } });
    await shows('app.yaml', [SHARED]);
    expect(client.diagnostics.get('class.yaml')).toEqual([]);
  });

  test('columns count UTF-16 units, also with CRLF', async () => {
    const { client } = await editorOn(healthyApp);
    const line = 'spec: { note: "🙂🙂", replicas: 3, strategy: { type: Recreate },';
    const text = `${recreated(3).replace(/^spec:[\s\S]*/m, line)}
  selector: { matchLabels: { app: notes } }, template: { metadata: { labels: { app: notes } }, spec: {
  containers: [{ name: app, image: a, volumeMounts: [{ name: data, mountPath: /data }] }],
  volumes: [{ name: data, persistentVolumeClaim: { claimName: notes } }] } } }\n`.replaceAll('\n', '\r\n');
    const { range } = (await client.type('app.yaml', text)).find(({ code }) => code === SHARED);
    expect(range.start).toEqual({ line: 3, character: line.indexOf('3') });
  });

  test('a file that was never saved is judged, in a folder that does not exist yet', async () => {
    const { client } = await editorOn(healthyApp);
    expect(codes(await client.type('new földer/pv #1.yaml', badVolume()))).toEqual([LOCAL_RULE]);
  });

  test('changes on disk are followed, in new folders too', async () => {
    const { client, repository, shows } = await editorOn(healthyApp);
    await client.type('claim.yaml');
    repository.write({ 'app.yaml': recreated(3) });
    await shows('app.yaml', [SHARED]);
    repository.write({ 'more/volumes/pv.yaml': badVolume() });
    await shows('more/volumes/pv.yaml', [LOCAL_RULE]);
    repository.write({ 'more/volumes/pv.yaml': null });
    await shows('more/volumes/pv.yaml', []);
    expect([...client.diagnostics.values()].flatMap(codes)).toEqual([SHARED]);
  });

  test('findings follow a folder that is renamed, and its files are still watched', async () => {
    const { client, repository, shows } = await editorOn({ 'old/disks/pv.yaml': badVolume() });
    await shows('old/disks/pv.yaml', [LOCAL_RULE]);
    renameSync(join(repository.path, 'old'), join(repository.path, 'new'));
    await shows('new/disks/pv.yaml', [LOCAL_RULE]);
    await shows('old/disks/pv.yaml', []);
    repository.write({ 'new/disks/pv.yaml': claim() });
    await shows('new/disks/pv.yaml', []);
    expect(client.messages).toEqual([]);
  });

  test('each workspace folder is judged by itself, with or without git', async () => {
    const { 'app.yaml': workload, ...storage } = app(3);
    const { client } = await editorOn(
      {
        'a/app.yaml': workload,
        'a/disks/all.yaml': Object.values(storage).join('---\n'),
        'b/.git/HEAD': '',
        'b/app.yaml': workload,
      },
      ['a', 'b'],
    );
    expect(codes(await client.type('a/app.yaml'))).toEqual([SHARED]);
    expect(codes(await client.type('b/app.yaml'))).toEqual(['claim-missing']);
  });

  test('a file outside them is judged with the files beside it, and no folder is searched', async () => {
    const { client } = await editorOn({ ...app(3), 'downloads/pv.yaml': badVolume() }, []);
    expect(codes(await client.type('app.yaml'))).toEqual([SHARED]);
    await client.type('claim.yaml');
    expect([...client.diagnostics.keys()]).toEqual(['app.yaml', 'claim.yaml']);
  });

  test('the config file is followed, and its mistakes are shown in it', async () => {
    const { client, repository, shows } = await editorOn(app(3));
    await shows('app.yaml', [SHARED]);
    repository.write({ '.kvlint.yaml': `rules: { ${SHARED}: warning }\n` });
    await client.until(() => client.diagnostics.get('app.yaml')[0]?.severity === 2);
    expect(await client.type('.kvlint.yaml', '\nplatfrom: eks\n')).toMatchObject([
      { range: { start: { line: 1, character: 0 } }, message: expect.stringContaining('did you mean platform?') },
    ]);
    expect(await client.type('.kvlint.yaml', '')).toEqual([]);
    await client.until(() => client.diagnostics.get('app.yaml')[0]?.severity === 1);
  });

  test('no half-typed text ends the server, which exits with 0 when it is asked to', async () => {
    const { client, server, at } = await editorOn(healthyApp);
    const text = recreated(3);
    for (let length = 0; length < text.length; length += 7) {
      for (const method of ['hover', 'completion']) await at(method, 'app.yaml', `${text.slice(0, length)}|`);
    }
    expect(codes(await client.type('app.yaml', text))).toEqual([SHARED]);
    expect(client.messages).toEqual([]);
    await client.connection.sendRequest('shutdown');
    client.connection.sendNotification('exit');
    expect(await once(server, 'exit')).toEqual([0, null]);
  });

  test('a rule that throws is named once, and the others still report', async () => {
    const { path } = scratchRepository(healthyApp);
    const check = () => {
      throw new Error('no luck');
    };
    const [up, down] = [new PassThrough(), new PassThrough()];
    const connection = createConnection(new StreamMessageReader(up), new StreamMessageWriter(down));
    serve(connection, { version: '1', rules: [{ ...rules[0], id: 'broken', check }, ...rules], hostAt: diskHost });
    const client = new Client(createMessageConnection(down, up), join(path));
    await client.initialize();
    for (const replicas of [2, 3]) expect(codes(await client.type('app.yaml', recreated(replicas)))).toEqual([SHARED]);
    expect(client.messages).toEqual([
      'kvlint: The rule broken failed and is skipped, which is a bug in kvlint: no luck',
    ]);
  });
});

describe('code actions', () => {
  test.each(['\n', '\r\n'])('the fix and the ignore comment each clear the finding, with %j', async (newline) => {
    const { client, actions } = await editorOn(healthyApp);
    const text = healthyApp['app.yaml'].replace('claimName: notes', 'claimName: ntoes').replaceAll('\n', newline);
    const [fix, ignore] = await actions('app.yaml', text);
    expect(fix.text).toBe(healthyApp['app.yaml'].replaceAll('\n', newline));
    expect(ignore.title).toBe('Ignore claim-missing with a reason');
    expect(ignore.text).toContain(
      `${newline}        # kvlint-ignore claim-missing: TODO give the reason${newline}        - `,
    );
    expect(await client.type('app.yaml', ignore.text)).toEqual([]);
  });

  test('a fix that would break an overlay is not offered', async () => {
    const text = `${claim()}  volumemode: Filesystem\n`;
    const patches = [{ target: { kind: 'PersistentVolumeClaim' }, patch: '[{op: remove, path: /spec/volumemode}]' }];
    const { client, actions } = await editorOn(overlays({ 'claim.yaml': text }));
    const titles = async () => (await actions('base/claim.yaml', text)).map(({ title }) => title.split(' ')[0]);
    expect(await titles()).toEqual(['Fix:', 'Ignore']);
    await client.type('overlays/prod/kustomization.yaml', kustomization({ resources: ['../../base'], patches }));
    expect(await titles()).toEqual(['Ignore']);
  });
});

describe('names', () => {
  const onClaimName = healthyApp['app.yaml'].replace('claimName: no', 'claimName: no|');
  const onClassName = claim().replace('fast', 'fa|st');

  test.each([
    ['a reference to a PVC', 'app.yaml', onClaimName],
    ['a reference to a StorageClass', 'claim.yaml', onClassName],
    ['a PVC', 'claim.yaml', claim().replace('notes', 'no|tes')],
    ['a StorageClass', 'class.yaml', healthyApp['class.yaml'].replace('kind: ', 'kind: |')],
  ])('hovering over %s shows the chain', async (_, name, marked) => {
    const { at } = await editorOn(healthyApp);
    const { contents } = await at('hover', name, marked);
    expect(contents.value).toMatch(
      /^```text\nDeployment notes.*\n└─ .*notes.*\n {3}└─ .*fast.*\n {6}└─ .*ebs\.csi\.aws\.com/,
    );
  });

  test('definitions are found through overlays that rename them', async () => {
    const { at, client } = await editorOn(overlays(healthyApp));
    const place = (name, end) => [
      { uri: client.uriOf(name), range: { start: { line: 2, character: 18 }, end: { line: 2, character: end } } },
    ];
    expect(await at('definition', 'base/app.yaml', onClaimName)).toEqual(place('base/claim.yaml', 23));
    expect(await at('definition', 'base/claim.yaml', onClassName)).toEqual(place('base/class.yaml', 22));
    expect(await at('definition', 'base/claim.yaml', claim().replace('1Gi', '1|Gi'))).toEqual([]);
  });

  test('existingClaim in the values of a release leads to the PVC', async () => {
    const { at, client } = await editorOn(healthyApp);
    const release = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: wiki }
spec:
  chart: { spec: { chart: wiki, sourceRef: { kind: HelmRepository, name: charts } } }
  values:
    persistence:
      existingClaim: "|notes"
`;
    expect(await at('definition', 'wiki.yaml', release)).toMatchObject([{ uri: client.uriOf('claim.yaml') }]);
    expect(await at('completion', 'wiki.yaml', release.replace('"|notes"', '|'))).toMatchObject([{ label: 'notes' }]);
  });

  test('completion offers a PVC whose name is a Flux variable, by its value', async () => {
    const { at } = await editorOn({
      'cluster/sync.yaml': `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: notes }
spec: { path: app, sourceRef: { kind: GitRepository, name: flux-system }, postBuild: { substitute: { APP: notes } } }
`,
      'app/claim.yaml': claim(`"\${APP}"`),
      'app/app.yaml': healthyApp['app.yaml'],
    });
    expect(await at('completion', 'app/app.yaml', onClaimName)).toMatchObject([{ label: 'notes' }]);
  });

  test('completion offers the PVCs of the namespace and the StorageClasses, in text that does not parse', async () => {
    const inNamespace = (text, namespace) => text.replace(/^(metadata: .*) \}/m, `$1, namespace: ${namespace} }`);
    const { at } = await editorOn({
      ...healthyApp,
      'claim.yaml': [inNamespace(claim(), 'web'), inNamespace(claim('other'), 'mail')].join('---\n'),
    });
    const typed = inNamespace(healthyApp['app.yaml'], 'web').replace(/claimName: .*/, 'claimName: n|');
    expect(await at('completion', 'app.yaml', typed)).toMatchObject([
      {
        label: 'notes',
        detail: 'PVC, 1Gi, fast',
        textEdit: { range: { start: { character: 60 }, end: { character: 61 } } },
      },
    ]);
    expect(await at('completion', 'new.yaml', claim().replace('fast', '|'))).toMatchObject([{ label: 'fast' }]);
  });
});

test('without --stdio the command says how it is started', async () => {
  expect(await run(['lsp'])).toMatchObject({
    code: 2,
    stderr: 'kvlint: an editor starts this as: kvlint lsp --stdio\n',
  });
});

test('findings and hovers hold no credential', async () => {
  const storageClass = `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: sha|re }
provisioner: smb.csi.k8s.io
parameters: { source: "//me:swordfish@nas/share", password: swordfish }
mountOptions: [password=swordfish]
`;
  const text = storageClass.replace('|', '');
  const files = {
    ...healthyApp,
    'share.yaml': text,
    'claim.yaml': claim().replace(/(?<=storageClassName: )\w+/, 'share'),
  };
  const { client, at } = await editorOn(files);
  const said = JSON.stringify([await at('hover', 'share.yaml', storageClass), [...client.diagnostics.values()]]);
  expect(said).toContain('StorageClass share');
  expect(said).toContain('unknown-class-parameter');
  expect(said).not.toContain('swordfish');
});
