import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Exit, freePorts, ProcessGroup } from './processes.ts';

const LOOPBACK = '127.0.0.1';
const CERTIFICATE = 'certs/apiserver.crt';
const START_TIMEOUT_MS = 300_000;
const CONTROLLERS = [
  ...['deployment', 'replicaset', 'statefulset', 'daemonset', 'job', 'serviceaccount', 'resourcequota'],
  ...['persistentvolume-binder', 'attachdetach', 'ephemeral-volume', 'pvc-protection', 'pv-protection'],
];

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface Reply<Body> {
  readonly status: number;
  /** Parsed if it is JSON, otherwise text. */
  readonly body: Body;
}

/** A private etcd and API server on loopback, run from PATH, and on request the controllers and the scheduler. */
export class ControlPlane {
  private readonly processes = new ProcessGroup();
  private readonly token = randomBytes(16).toString('hex');
  private readonly agent = new Agent({ keepAlive: true });
  private port = 0;
  private authority = '';

  private constructor() {}

  static async start({ controllers = false } = {}): Promise<ControlPlane> {
    const plane = new ControlPlane();
    try {
      await plane.startApiServer();
      if (controllers) await plane.startControllers();
      return plane;
    } catch (error) {
      plane.stop();
      throw error;
    }
  }

  stop(): void {
    this.processes.stop();
    this.agent.destroy();
  }

  /** Sends `body` as JSON; with PATCH, as a merge patch. A refusal is a reply, not an exception. */
  async request<Body = unknown>(method: Method, path: string, body?: unknown): Promise<Reply<Body>> {
    const response = await this.open(method, path, body);
    const content = await text(response);
    const isJson = response.headers['content-type']?.includes('json');
    return { status: response.statusCode ?? 0, body: isJson ? JSON.parse(content) : content };
  }

  /** The response as a stream, for watches. */
  open(method: Method, path: string, body?: unknown): Promise<IncomingMessage> {
    const payload = body === undefined ? '' : JSON.stringify(body);
    const headers = {
      authorization: `Bearer ${this.token}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
      'content-length': Buffer.byteLength(payload),
    };
    const { agent, port, authority: ca } = this;
    return new Promise((resolve, reject) => {
      this.processes.throwIfDown();
      const outgoing = request({ host: LOOPBACK, port, agent, ca, method, path, headers }, resolve);
      outgoing.on('error', (error: NodeJS.ErrnoException) => {
        const wasClosedWhileIdle = outgoing.reusedSocket && error.code === 'ECONNRESET';
        if (wasClosedWhileIdle) resolve(this.open(method, path, body));
        else reject(error);
      });
      outgoing.end(payload);
    });
  }

  kubectl(args: readonly string[], stdin = ''): Promise<Exit> {
    return this.processes.run('kubectl', ['--kubeconfig=kubeconfig', ...args], stdin);
  }

  /** Such as `1.34.3`. */
  async version(): Promise<string> {
    const { body } = await this.request<{ gitVersion: string }>('GET', '/version');
    return body.gitVersion.replace(/^v|[-+].*$/g, '');
  }

  private async startApiServer(): Promise<void> {
    const [client, peer, port = 0] = await freePorts(3);
    const [clientUrl, peerUrl] = [client, peer].map((number) => `http://${LOOPBACK}:${number}`);
    this.port = port;
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    this.write('accounts.key', privateKey.export({ type: 'sec1', format: 'pem' }).toString());
    this.write('tokens.csv', `${this.token},admin,admin,system:masters\n`);
    this.write('kubeconfig', {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'admin' } }],
      clusters: [
        { name: 'test', cluster: { server: `https://${LOOPBACK}:${port}`, 'certificate-authority': CERTIFICATE } },
      ],
      users: [{ name: 'admin', user: { token: this.token } }],
    });
    this.processes.serve('etcd', [
      '--data-dir=etcd',
      '--unsafe-no-fsync',
      `--listen-client-urls=${clientUrl}`,
      `--advertise-client-urls=${clientUrl}`,
      `--listen-peer-urls=${peerUrl}`,
      `--initial-advertise-peer-urls=${peerUrl}`,
      `--initial-cluster=default=${peerUrl}`,
    ]);
    this.processes.serve('kube-apiserver', [
      `--etcd-servers=${clientUrl}`,
      `--bind-address=${LOOPBACK}`,
      `--advertise-address=${LOOPBACK}`,
      `--secure-port=${port}`,
      '--endpoint-reconciler-type=none',
      '--cert-dir=certs',
      '--token-auth-file=tokens.csv',
      '--service-cluster-ip-range=10.0.0.0/24',
      '--service-account-issuer=conformance',
      '--service-account-key-file=accounts.key',
      '--service-account-signing-key-file=accounts.key',
      '--allow-privileged=true',
      '--event-ttl=2m',
      '--enable-priority-and-fairness=false',
      // No kubelet or node controller is there to lift the not-ready taint.
      '--disable-admission-plugins=TaintNodesByCondition',
    ]);
    await this.waitFor('/readyz');
  }

  private async startControllers(): Promise<void> {
    // Filters stay stock. Scoring is cut down so that a PreferNoSchedule taint steers a pod, and the emptiest node is next.
    const enabled = [
      { name: 'TaintToleration', weight: 100 },
      { name: 'NodeResourcesFit', weight: 1 },
    ];
    this.write('scheduler.json', {
      apiVersion: 'kubescheduler.config.k8s.io/v1',
      kind: 'KubeSchedulerConfiguration',
      clientConnection: { kubeconfig: 'kubeconfig', qps: 500, burst: 1000 },
      leaderElection: { leaderElect: false },
      podMaxBackoffSeconds: 1,
      profiles: [{ plugins: { score: { disabled: [{ name: '*' }], enabled } } }],
    });
    this.processes.serve('kube-scheduler', ['--config=scheduler.json', '--secure-port=0']);
    this.processes.serve('kube-controller-manager', [
      '--kubeconfig=kubeconfig',
      '--secure-port=0',
      '--leader-elect=false',
      `--controllers=${CONTROLLERS.join(',')}`,
      '--pvclaimbinder-sync-period=500ms',
      '--flex-volume-plugin-dir=flex',
      '--kube-api-qps=500',
      '--kube-api-burst=1000',
    ]);
    await this.waitFor('/api/v1/namespaces/default/serviceaccounts/default');
  }

  private async waitFor(path: string): Promise<void> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    let last = '';
    while (Date.now() < deadline) {
      this.processes.throwIfDown();
      try {
        // The server writes its own certificate as it starts.
        this.authority = readFileSync(join(this.processes.folder, CERTIFICATE), 'utf8');
        const { status } = await this.request('GET', path);
        if (status === 200) return;
        last = `status ${status}`;
      } catch (error) {
        last = String(error);
      }
      await sleep(200);
    }
    throw new Error(`the control plane did not serve ${path} within ${START_TIMEOUT_MS / 1000} s: ${last}`);
  }

  private write(name: string, content: string | object): void {
    writeFileSync(join(this.processes.folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}
