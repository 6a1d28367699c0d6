import type { Failure } from '../../../source/helm/output.ts';
import { type Chart, partsOf, templatesOf } from './chart.ts';
import { templateAt } from './objects.ts';
import type { Replacement } from './package.ts';

const MOST_ATTEMPTS = 6;
const WITHOUT_STORAGE =
  /^(?:Secret|Ingress|Service(?:Account|Monitor)?|NetworkPolicy|(?:Cluster)?Role(?:Binding)?|Certificate|HTTPRoute|PodMonitor|PrometheusRule|PodDisruptionBudget|ExternalSecret|ConfigMap)$/;
// For a template that only includes others, and so spells out no kind.
const NAMED_WITHOUT_STORAGE =
  /(?:NOTES\.txt|(?:config-?maps?|secrets?|network-?polic(?:y|ies)|services?|ingress)\.ya?ml(?:\.tpl)?)$/;
const ABOUT_STORAGE = /volume|storage|persist|claim|pvc|mount/i;
const INCIDENTAL =
  /^\s*\{\{-?\s*(?:include|template)\s+"[^"]*(?:annotation|label|env|checksum|resources|probe|port)[^"]*"[^{}]*\}\}\s*$/i;
const ONE_VALUE =
  /^(\s*(?:- +)?[\w"'./-]+: +)(?!.*\{\{-?\s*(?:if|else|end|with|range|\$\w+\s*:?=))[^|>\n].*\}\}[^{}]*$/;

export function kindsIn(template: string): string[] {
  return Array.from(template.matchAll(/^kind: *["']?(\w*)/gm), ([, kind = '']) => kind);
}

/** What is taken out of a chart, failure by failure, so that the rest of it renders. */
export class Omissions {
  /** The templates that were given up whole, although they may matter. */
  readonly lost = new Map<string, Failure>();
  readonly #edited = new Map<string, string>();
  #attempts = 0;

  constructor(private readonly chart: Chart) {}

  get replacements(): Replacement[] {
    return [...this.#edited];
  }

  /** Takes out first the templates that hold no storage, then the line that failed, then its template. False when none is left. */
  add(failure: Failure): boolean {
    const [name = '', line] = failure.place?.split(':') ?? [];
    const { chart, path } = templateAt(this.chart, name, [], undefined);
    const text = templatesOf(chart).get(path);
    if (!text || /(?:^|\/)_[^/]*$/.test(path) || this.lost.has(text) || ++this.#attempts > MOST_ATTEMPTS) return false;
    if (this.#attempts === 1) {
      const all = partsOf(this.chart).flatMap((part) => [...templatesOf(part.chart)]);
      for (const [, idle] of all.filter((template) => isDispensable(...template))) this.#edited.set(idle, '');
      // A workload often fails only because it includes one of them, for its checksum.
      if (this.#edited.size > 0) return true;
    }
    const lines = (this.#edited.get(text) ?? text).split('\n');
    const spared = withoutActions(lines[Number(line) - 1] ?? '');
    if (spared === undefined) this.lost.set(text, failure);
    this.#edited.set(text, spared === undefined ? '' : lines.with(Number(line) - 1, spared).join('\n'));
    return true;
  }
}

function isDispensable(path: string, template: string): boolean {
  const kinds = kindsIn(template);
  const isIdle =
    kinds.length > 0 ? kinds.every((kind) => WITHOUT_STORAGE.test(kind)) : NAMED_WITHOUT_STORAGE.test(path);
  // Flux reads values from ConfigMaps, and some provisioners their settings.
  const isSetting = kinds.includes('ConfigMap') && ABOUT_STORAGE.test(template);
  return template.trim() !== '' && !isSetting && (isIdle || path.includes('/tests/')) && !/\bdefine\b/.test(template);
}

function withoutActions(line: string): string | undefined {
  // An action stays, or the one before it might trim the indentation of the next line.
  if (INCIDENTAL.test(line) && !ABOUT_STORAGE.test(line)) return line.replace(/(\{\{-?).*?(-?\}\}\s*)$/, '$1 "" $2');
  const key = ONE_VALUE.exec(line.trimEnd())?.[1];
  return key && `${key}<unknown>`;
}
