import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { data as catalog } from '../src/generated/catalog/events.ts';
import { pages } from '../src/generated/pages.ts';
import { rules } from '../src/generated/rules.ts';
import { products } from '../src/lint/catalog/images.ts';
import { explain, matchesOf } from '../src/lint/explain/explain.ts';
import { MANIFESTS, readFixture } from './support/fixtures.ts';
import { run } from './support/run.ts';
import { seeded } from './support/seeded.ts';

const rulesFor = (text) => matchesOf(explain(text)).map(({ owner }) => owner.id);
const causesFor = (text) => explain(text).events.flatMap(({ causes }) => causes.map(({ id }) => id));
const json = async (args, options) => JSON.parse((await run([...args, '--format', 'json'], options)).stdout);

const VOLUME = 'pvc-0b6f1c2e-7a41-4c55-9d0e-3f2a8b7c6d5e';
const MULTI_ATTACH = `Multi-Attach error for volume "${VOLUME}" Volume is already used by pod(s) notes-5d8f7c9b64-x2x7k`;
const DESCRIBED_POD = `Name:             notes-6c4b9d7f55-q8w2n
Namespace:        web
Node:             worker-2/192.0.2.12
Annotations:      note: permission denied for guests
Volumes:
  data:
    Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)
    ClaimName:  notes
Events:
  Type     Reason              Age   From                     Message
  ----     ------              ----  ----                     -------
  Normal   Scheduled           5m    default-scheduler        Successfully assigned web/notes-6c4b9d7f55-q8w2n to worker-2
  Warning  FailedAttachVolume  5m    attachdetach-controller  ${MULTI_ATTACH}
  Warning  FailedMount         43s (x2 over 3m)  kubelet      Unable to attach or mount volumes: unmounted volumes=[data],
      unattached volumes=[data], failed to process volumes=[]: timed out waiting for the condition
`;

describe('kvlint rules', () => {
  test('lists every rule under its stage', async () => {
    const { code, stdout } = await run(['rules']);
    expect(code).toBe(0);
    const sections = stdout.split('\n\n');
    for (const { id, stage } of rules)
      expect(sections.find((each) => each.startsWith(`${stage}\n`))).toContain(` ${id} `);
  });

  test('gives one stage as JSON', async () => {
    const listed = (await json(['rules', '--stage', 'mount'])).rules;
    expect(listed.map(({ id }) => id)).toEqual(
      rules
        .filter(({ stage }) => stage === 'mount')
        .map(({ id }) => id)
        .sort(),
    );
  });
});

describe('kvlint explain', () => {
  test("prints a rule's page", async () => {
    const page = pages['volume-mode-misuse'];
    expect((await run(['explain', 'volume-mode-misuse'])).stdout).toContain(page.slice(page.indexOf('\n')));
    expect(await json(['explain', 'volume-mode-misuse'])).toMatchObject({ stage: 'mount', page });
  });

  test.each([
    [[], 'needs a rule'],
    [['volume-mode-misuze'], 'volume-mode-misuse'],
    [['Multi-Attach', 'error', 'for'], 'needs quotes'],
    [['-'], 'no text'],
    [['-', '-'], 'cannot hold both'],
  ])('refuses %j', async (args, reason) => {
    expect(await run(['explain', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  });

  test('reads a described pod: the cause before the timeout, with its names in the commands', async () => {
    const { matches, events, commands, warnings } = await json(['explain', '-'], { stdin: DESCRIBED_POD });
    expect(matches[0]).toMatchObject({ rule: 'rwo-rolling-update', stage: 'rollout' });
    expect(events.map(({ stage }) => stage)).toEqual(['attach', 'mount']);
    expect(events[0].actor).toContain('storage system');
    expect(commands).toContain('kubectl describe pod notes-6c4b9d7f55-q8w2n -n web');
    expect(commands).toContain(`kubectl describe pv ${VOLUME}`);
    expect(warnings.join()).toContain('VolumeAttachment of a live node corrupts');
  });

  test('shows the findings that give the message, those on named objects alone', async () => {
    const { files } = readFixture(`${MANIFESTS}/rules/volume-mode-misuse/failing.yaml`);
    const other = files['manifests.yaml'].replace(/\b(notes|data)\b/g, 'other-$1');
    const options = { files: { ...files, 'other.yaml': other } };
    const places = async (text) =>
      (await json(['explain', text, '.'], options)).findings.map(({ location }) => location.file);
    const message = 'volume scratch has volumeMode Block, but is specified in volumeMounts';
    expect(await places(message)).toEqual(['manifests.yaml', 'other.yaml']);
    expect(await places(`pod/other-notes: ${message}`)).toEqual(['other.yaml']);
    expect((await run(['explain', message, '.'], options)).stdout).toContain('--> other.yaml:');
    expect((await run(['explain', 'database is locked', '.'], options)).stdout).toContain('No finding in these files');
  });

  test('a mount timeout has suspects of its own only while the attachment has not failed', () => {
    expect(rulesFor(DESCRIBED_POD)).not.toContain('claim-under-two-names');
    expect(rulesFor(DESCRIBED_POD.replace(/.*FailedAttachVolume.*/, ''))).toContain('claim-under-two-names');
  });

  test('a file of events is not taken for the message', async () => {
    const { code, stderr } = await run(['explain', 'events.txt'], { files: { 'events.txt': DESCRIBED_POD } });
    expect([code, stderr]).toEqual([2, expect.stringContaining('kvlint explain - < FILE')]);
  });

  test.each([['rules'], ['explain', 'claim-missing']])('%s takes -f as a lint run does', async (...args) => {
    expect(JSON.parse((await run([...args, '-f', 'json'])).stdout)).toEqual(await json(args));
  });

  test('says when an event is normal, and then advises nothing', async () => {
    const { stdout } = await run(['explain', 'waiting for first consumer to be created before binding']);
    expect(stdout).toContain('This is normal.');
    expect(stdout).not.toMatch(/Careful|kubectl/);
  });

  test('says so when it does not know a text', async () => {
    expect(await run(['explain', 'OOMKilled again'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^No match/),
    });
    expect((await json(['explain', 'OOMKilled again'])).matches).toEqual([]);
  });

  test('pasted text stays text', async () => {
    const { stdout } = await run(['explain', '-'], {
      stdin: '\u001b[31mdatabase is locked\u0007 ##[error] for volume "$(reboot)"',
    });
    expect(stdout).toContain('unsuitable-network-filesystem');
    for (const raw of ['\u001b', '\u0007', '##[', 'kubectl describe pv $']) expect(stdout).not.toContain(raw);
  });
});

describe('matching', () => {
  test.each([
    [
      `The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden`,
      'claim-template-changed',
    ],
    ['volume node affinity conflict', 'volume-node-conflict'],
    [MULTI_ATTACH.replace('Multi-Attach error', 'Waiting for detach'), 'rwo-rolling-update'],
    [
      'The StatefulSet "a" is invalid: spec.volumeClaimTemplates: Invalid value: [{}]: field is immutable',
      'claim-template-changed',
    ],
    ['The StorageClass "a" is invalid: parameters: Invalid value: {"type":"gp3"}: field is immutable', 'class-changed'],
    ['mount.nfs: Failed to resolve server nfs.default.svc', 'nfs-server-is-service'],
    ["mkdir: can't create directory '/var/lib/app/x': Permission denied", 'non-root-without-fsgroup'],
    ['{"message":"persistentvolumeclaim \\"a-b\\" not found"}', 'claim-missing'],
  ])('%s', (text, rule) => expect(rulesFor(text)[0]).toBe(rule));

  test.each([
    'Failed to pull image "nginx:9": rpc error: code = NotFound desc = failed to resolve reference: not found',
    'Readiness probe failed: dial tcp 192.0.2.1:8080: connect: connection refused',
    '0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available',
    'Error from server (NotFound): pods "notes" not found',
    'The Service "web" is invalid: spec.ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive',
    'volume',
  ])('is not about storage: %s', (text) => expect(explain(text).events).toEqual([]));

  test.each([
    [`volume ${VOLUME} is not ready for workloads`, 'longhorn-volume-faulted'],
    ['Warning  NodeNotReady  2m  node-controller  Node is not ready', 'node-not-ready'],
    ['driver name disk.example.com not found in the list of registered CSI drivers', 'node-plugin-down'],
    [MULTI_ATTACH, 'stale-attachment'],
  ])('knows the run-time cause of %s', (text, cause) => expect(causesFor(text)).toContain(cause));

  test.each([
    [
      'could not create volume in EC2: get credentials: failed to refresh cached credentials',
      ['driver-not-authorised'],
    ],
    ['api error VolumeLimitExceeded: You have exceeded your maximum io2 storage limit', ['cloud-quota']],
    [
      'mount.nfs4: Failed to resolve server fs-1.efs.eu-west-1.amazonaws.com: Name or service not known',
      ['cloud-share-not-resolved', 'name-not-resolved'],
    ],
    ['The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi', ['node-disk-pressure']],
    [`data-0   Terminating   ${VOLUME}   10Gi   RWO   fast   3d`, ['claim-in-deletion']],
    [`MountVolume.MountDevice failed for volume "${VOLUME}" : fscID (1) not found in Ceph cluster`, []],
    ['failed to provision volume with StorageClass "a": failed to create image in pool b of size 1', []],
  ])('blames no rule for %s', (text, causes) => {
    expect([rulesFor(text), causesFor(text)]).toEqual([[], causes]);
  });

  test.each([
    [
      'Name: data-0\nNamespace: shop\nStatus: Terminating (lasts 3h)\nFinalizers: [kubernetes.io/pvc-protection]\nUsed By: backup-1',
      ['kubectl describe pvc data-0 -n shop', 'kubectl describe pod backup-1 -n shop'],
    ],
    [
      'Name: db-0\nNamespace: shop\nControlled By: StatefulSet/db\nEvents:\n  Warning  FailedScheduling  4m  default-scheduler  3 node(s) had volume node affinity conflict',
      ['kubectl describe pod db-0 -n shop'],
    ],
    [
      'shop  2m  Warning  ProvisioningFailed  persistentvolumeclaim/logs  failed to provision volume with StorageClass "gp3": QuotaExceeded',
      ['kubectl describe pvc logs -n shop', 'kubectl describe storageclass gp3'],
    ],
  ])('fills the names of %j into the commands', (text, commands) => {
    expect(explain(text).commands).toEqual(expect.arrayContaining(commands));
  });

  test.each([
    '-o username=app,password=swordfish',
    '-o key=swordfish,vers=3',
    'mount --secret swordfish',
    'redis://app:swordfish@db/1',
    'password: swordfish',
    'login as app with swordfish',
    'mysql -pswordfish',
    'secret "swordfish" was rejected',
    'app/swordfish@db',
    '{"accountKey":"swordfish"}',
    '{\\"userKey\\":\\"swordfish\\"}',
    'Authorization: Bearer 0swordfish',
    'with AKIA0swordfish0123456789',
    '\nName: a\nEnvironment:\n  ROOT: swordfish',
  ])('does not repeat the credential in %s', async (text) => {
    for (const format of ['text', 'json']) {
      const { stdout } = await run(['explain', `mount error(13): Permission denied ${text}`, '--format', format]);
      expect(stdout).toContain('Permission denied');
      expect(stdout).not.toContain('swordfish');
    }
  });

  test.each([
    ['mount error(13): Permission denied for postgres', 'mount error(13): Permission denied for <hidden>'],
    ['mount error(13): Permission denied, PIN 1234 \u043f\u0430', 'mount error(13): Permission denied, <hidden>'],
    ['pw=denied mount error(13): Permission denied', '<hidden> mount error(13): Permission denied'],
    ['MountVolume.SetUp failed for volume "tls" : secret "web" not found'],
    [
      "Warning FailedScheduling 4m default-scheduler 0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.",
    ],
  ])('quotes only known words and names of %j', (text, quote = text) => {
    expect(explain(text).events.map((event) => event.text)).toEqual([quote]);
  });

  test('a refusal for labels or taints alone is not blamed on a volume', () => {
    for (const reason of ["didn't match Pod's node affinity/selector", 'had untolerated taint {gpu: true}']) {
      expect(rulesFor(`0/3 nodes are available: 3 node(s) ${reason}.`)).toEqual(['no-eligible-node']);
    }
  });

  test('wrapping at any column changes nothing', () => {
    for (let width = 20; width < 100; width++) {
      const wrapped = MULTI_ATTACH.replace(new RegExp(`.{${width}}`, 'g'), '$& │\r\n│  ');
      expect(rulesFor(wrapped).slice(0, 3), wrapped).toEqual(rulesFor(MULTI_ATTACH).slice(0, 3));
    }
  });

  test('finds a message whatever names it holds and whatever surrounds it', () => {
    const name = fc.stringMatching(/^[a-z][a-z0-9-]{0,20}$/);
    const finds = fc.property(name, fc.string({ unit: 'binary' }), (claim, noise) => {
      expect(rulesFor(`${noise}\n\npersistentvolumeclaim "${claim}" not found\n\n${noise}`)).toContain('claim-missing');
    });
    fc.assert(finds, seeded(100));
  });
});

describe('the catalogues agree with the rules', () => {
  const printed = (id) =>
    readFileSync(new URL(`snapshots/${id}.txt`, import.meta.url), 'utf8')
      .split(/\n(?=\S)/)
      .flatMap((finding) => (finding.includes(`[${id}]`) && /^ {2}cluster says: (.*)/m.exec(finding)?.[1]) || []);
  const cases = rules.map(({ id }) => [id, printed(id)]).filter(([, symptoms]) => symptoms.length > 0);

  test.each(cases)('what %s says the cluster prints leads back to it', (id, symptoms) => {
    for (const symptom of symptoms) expect(rulesFor(symptom), symptom).toContain(id);
  });

  test("each image's messages lead to the rule that quotes them", () => {
    for (const { lock, lostAndFound, unsuitable } of products) {
      if (lock) expect(rulesFor(lock.message)).toContain('data-directory-locked');
      if (lostAndFound) expect(rulesFor(lostAndFound.message)).toContain('lost-and-found-in-data-directory');
      if (unsuitable) expect(rulesFor(unsuitable.message)).toContain('unsuitable-network-filesystem');
    }
  });

  test('each cause is found by its symptoms, and the preferred rules exist', () => {
    for (const { id, symptoms } of catalog.causes)
      for (const text of symptoms) expect(causesFor(text), text).toContain(id);
    expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(catalog.commonest));
  });
});
