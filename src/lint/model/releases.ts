import { memoize } from '../data/collections.ts';
import { RELEASE_GROUP, RELEASE_KIND, type Release, readRelease } from '../expand/helm/release.ts';
import type { Cluster } from './types.ts';

export { unexpandedClaimsOf } from '../expand/helm/app-template/unexpanded.ts';

export type { Release };

/** Every Helm release that the cluster receives, whether Flux, Argo CD, k3s or Kustomize installs it. */
export const releasesIn = memoize((cluster: Cluster): readonly Release[] =>
  cluster.resources(RELEASE_GROUP, RELEASE_KIND).map(readRelease),
);
