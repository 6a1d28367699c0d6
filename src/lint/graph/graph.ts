import type { Analysis } from '../analysis/analyse.ts';
import type { Field } from '../core/field.ts';
import { startsWithPath } from '../core/json.ts';
import { writtenFileOf } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import type { Findings } from '../engine/findings.ts';
import { fieldsOf, type GradedDiagnostic } from '../engine/grade.ts';
import { deployedName, formatReference } from '../engine/identity.ts';
import { isSelectedWhole } from '../layout/selection.ts';
import type { Finding } from '../report/types.ts';
import { groupBy, unique } from '../util/collections.ts';
import { Chains } from './chains.ts';
import type { Chain, Part } from './part.ts';

/** The storage of one target. */
export interface Graph {
  readonly target: string;
  readonly chains: readonly Chain[];
}

export interface GraphSource extends Pick<Findings, 'diagnostics'> {
  readonly analysis: Analysis;
}

/** The graphs of those targets that have anything to draw. Each cluster is built only when its turn comes. */
export function* graphsOf({ analysis, diagnostics }: GraphSource, targets: readonly Target[]): Iterable<Graph> {
  const found = [...diagnostics].flatMap(([finding, all]) => all.map((diagnostic) => ({ finding, diagnostic })));
  const byTarget = groupBy(found, ({ diagnostic }) => diagnostic.target);
  const { workspace } = analysis;
  for (const target of targets) {
    const { all } = new Chains(analysis.clusterOf(target));
    const others = placeFindings(all, byTarget.get(target.name) ?? []);
    const isWhole = isSelectedWhole(target, workspace.isSelected);
    const isSelected = ({ field, findings }: Part) =>
      findings.length > 0 ||
      (field &&
        field.resource.source !== 'snapshot' &&
        (isWhole || workspace.isSelected(writtenFileOf(field.resource))));
    const chains = [...all, ...others].filter((chain) => isWorthDrawing(chain) && chain.some(isSelected));
    if (chains.length > 0) yield { target: target.name, chains };
  }
}

/** A chain belongs to the namespace of its workload or claim. */
export function inNamespace({ target, chains }: Graph, namespace: string): Graph {
  return { target, chains: chains.filter(([head]) => head?.field?.resource.namespace === namespace) };
}

export function isFailing({ findings }: Part): boolean {
  return findings.some(({ severity }) => severity !== 'info');
}

function isWorthDrawing(chain: Chain): boolean {
  return chain.some(({ kind, findings }) => findings.length > 0 || kind === 'claim' || kind === 'volume');
}

/** Puts each finding on the part that holds its field, or else one that it mentions. Returns parts for the rest. */
function placeFindings(
  chains: readonly Chain[],
  found: readonly { finding: Finding; diagnostic: GradedDiagnostic }[],
): Chain[] {
  const parts = groupBy(unique(chains.flat()), ({ field }) => field && deployedName(field.resource));
  const partAt = ({ resource, path }: Field) =>
    parts.get(deployedName(resource))?.findLast(({ field }) => field && startsWithPath(path, field.path));
  const others = new Map<string, Part>();
  for (const { finding, diagnostic } of found) {
    const title = formatReference(finding.object);
    let holder = fieldsOf(diagnostic).map(partAt).find(Boolean) ?? others.get(title);
    if (!holder) {
      holder = { kind: 'other', title, details: [], field: diagnostic.at, findings: [] };
      others.set(title, holder);
    }
    if (!holder.findings.includes(finding)) holder.findings.push(finding);
  }
  return [...others.values()].map((other) => [other]);
}
