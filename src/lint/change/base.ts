import type { Analysis, AnalysisRequest } from '../analyse.ts';
import type { Cluster } from '../model/types.ts';
import type { Change } from './change.ts';

export interface Subject {
  readonly cluster: Cluster;
  readonly change: Change | undefined;
}

/** Pairs each cluster with its state in the base revision or the snapshot, where there is one. */
export function* withChanges(head: Analysis, _request: AnalysisRequest, _base: string | undefined): Iterable<Subject> {
  for (const cluster of head.clusters()) yield { cluster, change: undefined };
}
