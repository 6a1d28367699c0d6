import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ControlPlane, Method } from './control-plane.ts';
import {
  collectionPath,
  KINDS,
  type Kind,
  type Named,
  nameOf,
  type Objects,
  objectPath,
  type State,
} from './objects.ts';

const POLL_MS = 40;
const TIMEOUT_MS = 90_000;
const PROBE = 'conformance-probe-';

/** A control plane with a copy of its objects, which watches keep current. */
export class Cluster {
  private readonly mirror = new Map(KINDS.map((kind) => [kind, new Map<string | undefined, Named>()]));
  private probes = 0;
  private failure: unknown;

  constructor(readonly plane: ControlPlane) {
    for (const kind of KINDS) {
      this.watch(kind).catch((error) => {
        this.failure ??= error;
      });
    }
  }

  /** Cheap, and may lag. */
  readonly seen: State = (kind) => this.mirrored(kind).filter((object) => !nameOf(object).startsWith(PROBE));

  /** Exact for these kinds. */
  async read(kinds: readonly Kind[]): Promise<State> {
    const lists = await Promise.all(kinds.map((kind) => this.send<{ items: Named[] }>('GET', collectionPath(kind))));
    return <K extends Kind>(kind: K) => (lists[kinds.indexOf(kind)]?.items as Objects[K][]) ?? this.seen(kind);
  }

  create(kind: Kind, object: Named) {
    return this.send('POST', collectionPath(kind, object.metadata?.namespace ?? 'default'), object);
  }

  // Controllers act on the same objects, so one that has gone or changed is no error in `patch` and `remove`.
  async patch(kind: Kind, object: Named, patch: object, subresource = ''): Promise<void> {
    await this.plane.request('PATCH', objectPath(kind, object) + subresource, patch);
  }

  async remove(kind: Kind, object: Named): Promise<void> {
    const { uid, finalizers } = object.metadata ?? {};
    if (finalizers?.length) await this.patch(kind, object, { metadata: { finalizers: null } });
    const options = { gracePeriodSeconds: 0, propagationPolicy: 'Background', preconditions: { uid } };
    await this.plane.request('DELETE', objectPath(kind, object), options);
  }

  /**
   * Waits until the scheduler and the controller manager have each answered a new object. This stands in for a
   * sleep: it is short on an idle machine and as long as it must be on a busy one.
   */
  async catchUp(): Promise<void> {
    const name = `${PROBE}${this.probes++}`;
    const pod = {
      metadata: { name, namespace: 'kube-public' },
      spec: { nodeSelector: { [name]: 'none' }, containers: [{ name: 'probe', image: 'none' }] },
    };
    const volume = {
      metadata: { name },
      spec: {
        storageClassName: name,
        capacity: { storage: '1' },
        accessModes: ['ReadWriteOnce'],
        hostPath: { path: '/none' },
      },
    };
    await Promise.all([this.create('Pod', pod), this.create('PersistentVolume', volume)]);
    const probe = <K extends Kind>(kind: K) => this.mirrored(kind).find((object) => nameOf(object) === name);
    await this.until('the scheduler', () => probe('Pod')?.status?.conditions !== undefined);
    await this.until('the binder', () => probe('PersistentVolume')?.status?.phase === 'Available');
    await Promise.all([this.remove('Pod', pod), this.remove('PersistentVolume', probe('PersistentVolume') ?? volume)]);
  }

  async until(awaited: string, isDone: () => boolean | Promise<boolean>): Promise<void> {
    const deadline = Date.now() + TIMEOUT_MS;
    while (!(await isDone())) {
      if (Date.now() > deadline) throw new Error(`gave up waiting for ${awaited}`);
      await sleep(POLL_MS);
    }
  }

  forgetEvents(): void {
    this.mirror.get('Event')?.clear();
  }

  private mirrored<K extends Kind>(kind: K): Objects[K][] {
    if (this.failure) throw this.failure;
    return [...(this.mirror.get(kind)?.values() ?? [])] as Objects[K][];
  }

  private async send<Body>(method: Method, path: string, content?: unknown): Promise<Body> {
    const { status, body } = await this.plane.request<Body & { message?: string }>(method, path, content);
    if (status >= 300) throw new Refusal(body.message ?? `${method} ${path}: status ${status}`);
    return body;
  }

  /** Ends with an error, at the latest when the control plane stops. */
  private async watch(kind: Kind): Promise<never> {
    const objects = this.mirror.get(kind);
    for (;;) {
      const input = await this.plane.open(
        'GET',
        `${collectionPath(kind)}?watch=1&resourceVersion=0&timeoutSeconds=86400`,
      );
      objects?.clear();
      for await (const line of createInterface({ input })) {
        const { type, object }: { type: string; object: Named } = JSON.parse(line);
        if (type === 'DELETED') objects?.delete(object.metadata?.uid);
        else if (type !== 'ERROR') objects?.set(object.metadata?.uid, object);
      }
    }
  }
}

/** The API server's answer to an object that it does not accept. */
export class Refusal extends Error {}
