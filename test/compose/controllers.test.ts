import { describe, expect, test } from 'vitest';
import {
  claim,
  compose,
  deployment,
  find,
  flux,
  ids,
  object,
  storageClass,
  writersOf,
  yaml,
} from '../support/compose.ts';

const REPO = 'https://example.com/acme/fleet.git';
const application = (source) =>
  object('argoproj.io/v1alpha1', 'Application', 'web', { spec: { source: { repoURL: REPO, path: 'web', ...source } } });
const messages = ({ problems }) => problems.map(({ severity, message }) => `${severity ?? 'error'} ${message}`);

describe('Flux leaves out of its artifact', () => {
  const FILES = { 'apps/kept.yaml': claim('kept'), 'apps/drafts/a.yaml': claim('a'), 'apps/drafts/b.yaml': claim('b') };
  const repository = (ignore) =>
    object('source.toolkit.fluxcd.io/v1', 'GitRepository', 'flux-system', {
      metadata: { namespace: 'flux-system' },
      spec: { ignore },
    });

  test.each([
    ['what .sourceignore lists', { '.sourceignore': 'drafts/\r\n' }, ['kept']],
    ['what a nested one lists', { 'apps/drafts/.sourceignore': '/a.yaml' }, ['b', 'kept']],
    ['nothing that a later line takes back', { '.sourceignore': '/*\n!/apps/drafts/a.yaml\n' }, ['a']],
    ['what spec.ignore lists', { 'clusters/home/git.yaml': repository('b.yaml') }, ['a', 'kept']],
  ])('%s', (_, files, names) => {
    const { target, targets } = compose({ ...FILES, ...files, 'clusters/home/sync.yaml': flux('apps', './apps') });
    const claims = target('clusters/home').resources.filter(({ kind }) => kind === 'PersistentVolumeClaim');
    expect(claims.map(({ name }) => name).sort()).toEqual(names);
    expect(targets.filter(({ dormant }) => !dormant)).toHaveLength(1);
  });

  test('a file that a kustomization needs, which fails the build', () => {
    const result = compose({
      ...FILES,
      '.sourceignore': 'drafts/',
      'apps/kustomization.yaml': { resources: ['kept.yaml', 'drafts/a.yaml'] },
      'clusters/home/sync.yaml': flux('apps', './apps'),
    });
    expect(messages(result)).toEqual(['error Flux cannot build this: its source leaves out apps/drafts/a.yaml']);
  });
});

describe('a path that does not exist', () => {
  const problemsOf = (path) =>
    compose({
      'apps/db/claim.yaml': claim('db'),
      'apps/radarr/claim.yaml': claim('radarr'),
      'apps/web/claim.yaml': claim('web'),
      'clusters/home/sync.yaml': [flux('db', './apps/db'), flux('radarr', './apps/radarr'), flux('web', path)],
    }).problems.map(({ assumptions = [], help }) => [help, ...assumptions].join(' '));

  test.each(['./apps/we', './aps/web', './appsweb', '.apps/web', './apps/Web'])('%s is a typo', (path) => {
    expect(problemsOf(path)).toEqual(['Did you mean apps/web?']);
  });

  test.each(['./apps/wiki', './apps/readarr', './apps/db2'])('%s may be on another branch', (path) => {
    expect(problemsOf(path)).toEqual([expect.stringMatching(/^Correct the path.* as it is checked out$/)]);
  });
});

test.each([
  ['Flux', { 'sync.yaml': flux('web', './web', { components: ['../gone'], ignoreMissingComponents: true }) }],
  ['Argo CD', { 'sync.yaml': application({ kustomize: { components: ['../gone'], ignoreMissingComponents: true } }) }],
])('%s may ignore a missing component', (_, files) => {
  const result = compose({ ...files, 'web/kustomization.yaml': { resources: ['a.yaml'] }, 'web/a.yaml': claim('a') });
  expect([result.problems, ids(result.targets[0])]).toEqual([[], ['PersistentVolumeClaim/a']]);
});

describe('Argo CD', () => {
  const KUSTOMIZED = {
    'web/kustomization.yaml': { resources: ['a.yaml'] },
    'web/a.yaml': [claim('a'), deployment('a')],
  };

  test("an application's own override file wins over the shared one, and neither moves the source", () => {
    const { target } = compose({
      ...KUSTOMIZED,
      'argo/app.yaml': application({ kustomize: { namePrefix: 'app-', nameSuffix: '-app' } }),
      'web/.argocd-source.yaml': { path: 'other', kustomize: { namePrefix: 'all-', namespace: 'shop' } },
      'web/.argocd-source-web.yaml': { kustomize: { namePrefix: 'own-' } },
    });
    expect(ids(target('argo'))).toEqual(['Deployment/shop/own-a-app', 'PersistentVolumeClaim/shop/own-a-app']);
  });

  test.each([
    [{}, [true, true]],
    [{ labelWithoutSelector: true }, [false, false]],
    [{ labelWithoutSelector: true, labelIncludeTemplates: true }, [false, true]],
  ])('labels with %j reach the selector and the template: %j', (options, expected) => {
    const kustomize = { commonLabels: { team: 'a' }, ...options };
    const { target } = compose({ ...KUSTOMIZED, 'argo/app.yaml': application({ kustomize }) });
    const { selector, template } = find(target('argo'), 'Deployment').value.spec;
    expect(['team' in selector.matchLabels, 'team' in template.metadata.labels]).toEqual(expected);
  });

  test('an empty directory setting leaves the choice of tool to the folder', () => {
    const files = { ...KUSTOMIZED, 'web/b.yaml': claim('b') };
    const namesWith = (directory) =>
      ids(compose({ ...files, 'argo/app.yaml': application({ directory }) }).target('argo'));
    expect(namesWith({ recurse: false })).not.toContain('PersistentVolumeClaim/b');
    expect(namesWith({ recurse: true })).toContain('PersistentVolumeClaim/b');
  });

  test('a marked file and a Skip hook are not applied', () => {
    const { outline } = compose({
      'argo/app.yaml': application(),
      'web/a.yaml': [claim('a'), claim('hook', {}, { annotations: { 'argocd.argoproj.io/hook': 'Skip' } })],
      'web/b.yaml': `# +argocd:skip-file-rendering\n${yaml(claim('b'))}`,
    });
    expect(outline).toEqual({ argo: ['PersistentVolumeClaim/a'], 'web (dormant)': ['PersistentVolumeClaim/b'] });
  });
});

describe('an ApplicationSet', () => {
  const appsOf = (generator, files = {}, spec = {}) => {
    const template = { metadata: { name: '{{name}}' }, spec: { source: { repoURL: REPO, path: 'web' } } };
    const { target } = compose({
      'argo/set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', {
        spec: { generators: [generator], template, ...spec },
      }),
      'web/a.yaml': claim('a'),
      ...files,
    });
    return target('argo').resources.filter(({ kind }) => kind === 'Application');
  };
  const names = (...given) => appsOf(...given).map(({ name }) => name);
  const list = { elements: [{ name: 'a', tier: 'gold' }, { name: 'b', tier: 'tin' }, { name: 'c' }] };

  test.each([
    [{ matchLabels: { tier: 'gold' } }, ['a']],
    [{ matchExpressions: [{ key: 'tier', operator: 'NotIn', values: ['gold'] }] }, ['b', 'c']],
    [{ matchExpressions: [{ key: 'tier', operator: 'Exists' }] }, ['a', 'b']],
    [{ matchExpressions: [{ key: 'tier', operator: 'DoesNotExist' }] }, ['c']],
  ])('keeps what %j selects', (selector, expected) => {
    expect(names({ list, selector })).toEqual(expected);
  });

  test('keeps what a selector asks of a generator that was not run', () => {
    expect(names({ clusters: {}, selector: { matchLabels: { tier: 'gold' } } })).toEqual(['{{name}}']);
  });

  test('finds files across folders, unless it is told to use the newer patterns', () => {
    const generator = { git: { repoURL: REPO, files: [{ path: 'conf/*/app.json' }] } };
    const files = { 'conf/a/app.json': '{"name":"near"}', 'conf/b/c/app.json': '{"name":"deep"}' };
    const data = { 'applicationsetcontroller.enable.new.git.file.globbing': 'true' };
    expect(names(generator, files)).toEqual(['near', 'deep']);
    expect(names(generator, { ...files, 'argo/cm.yaml': object('v1', 'ConfigMap', 'params', { data }) })).toEqual([
      'near',
    ]);
  });

  test('applies its templatePatch', () => {
    const templatePatch = '{{- if eq .name "a" }}\nspec:\n  syncPolicy: {automated: {prune: true}}\n{{- end }}\n';
    const apps = appsOf({ list }, {}, { goTemplate: true, templatePatch });
    expect(apps.map(({ value }) => value.spec.syncPolicy?.automated.prune)).toEqual([true, undefined, undefined]);
  });
});

describe('a ResourceSet', () => {
  const set = (spec) => object('fluxcd.controlplane.io/v1', 'ResourceSet', 'claims', { spec });
  const template = claim('<< inputs.app >>', { resources: { requests: { storage: '<< inputs.size >>' } } });
  const inputs = [
    { app: 'a', size: '1Gi' },
    { app: 'b', size: '2Gi' },
  ];

  test.each([
    ['resources', { resources: [template] }],
    ['resourcesTemplate', { resourcesTemplate: yaml(template) }],
    ['steps', { steps: [{ name: 'first', resources: [template] }] }],
  ])('fills its %s for each input, which the values lead to', (_, spec) => {
    const [target] = compose({ 'set.yaml': set({ inputs, ...spec }) }).targets;
    const made = find(target, 'PersistentVolumeClaim', 'b');
    expect(writersOf(made, 'spec', 'resources', 'requests', 'storage')[0]).toBe('set.yaml: size: 2Gi');
    expect([made.appliedBy.tool, made.appliedBy.by.kind]).toEqual(['flux', 'ResourceSet']);
  });

  test('runs conditions, takes static providers, and is followed into its Kustomizations', () => {
    const { targets } = compose({
      'set.yaml': [
        set({
          inputs,
          inputsFrom: [{ name: 'more' }],
          resourcesTemplate: `<<- if ne inputs.app "b" >>\n${yaml(flux('<< inputs.app >>', './apps/<< inputs.app >>'))}<<- end >>\n`,
        }),
        object('fluxcd.controlplane.io/v1', 'ResourceSetInputProvider', 'more', {
          spec: { type: 'Static', defaultValues: { app: 'c' } },
        }),
      ],
      ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`apps/${name}/claim.yaml`, claim(name)])),
    });
    const applied = targets.flatMap(({ resources }) => resources).filter(({ appliedBy }) => appliedBy);
    expect(ids({ resources: applied })).toEqual(['PersistentVolumeClaim/a', 'PersistentVolumeClaim/c']);
  });
});

test.each([
  ['oci://ghcr.io/fluxcd/flux-manifests', [false, false]],
  ['https://github.com/kubernetes-sigs/gateway-api', [false, false]],
  ['https://github.com/rancher/local-path-provisioner', [false, true]],
  ['https://example.com/acme/shared', [true, true]],
])('a source at %s may hide a claim, a class: %j', (url, expected) => {
  const { target } = compose({
    'apps/class.yaml': storageClass('fast'),
    'clusters/home/sync.yaml': [
      flux('apps', './apps'),
      flux('other', './', { sourceRef: { kind: 'GitRepository', name: 'other' } }),
      object('source.toolkit.fluxcd.io/v1', 'GitRepository', 'other', {
        metadata: { namespace: 'flux-system' },
        spec: { url },
      }),
    ],
  });
  const hides = (kind) =>
    target('clusters/home').gaps.some(
      ({ kinds, names }) => (kinds?.includes(kind) ?? true) && (names?.('notes') ?? true),
    );
  expect(['PersistentVolumeClaim', 'StorageClass'].map(hides)).toEqual(expected);
});
