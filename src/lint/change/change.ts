import type { Cluster } from '../model/types.ts';

/** The step from what a cluster held to what it is about to receive. */
export interface Change {
  readonly before: Cluster;
}
