import type { Notes, Target } from '../data/target.ts';
import type { Workspace } from '../source/workspace.ts';
import { declaredCharts } from './helm/declared.ts';
import { inflateChart } from './helm/inflate.ts';

/** Adds what Helm releases and operators will create, and a gap for each whose output cannot be told. */
export function expandTarget(target: Target, workspace: Workspace, notes: Notes): Target {
  const charts = declaredCharts(target.resources, workspace).map((chart) => inflateChart(chart, workspace, notes));
  return {
    ...target,
    resources: [...target.resources, ...charts.flatMap(({ resources }) => resources)],
    gaps: [...target.gaps, ...charts.flatMap(({ gaps }) => gaps)],
  };
}
