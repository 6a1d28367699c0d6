import { isTruthy } from '../../../catalog/expression.ts';
import type { Field } from '../../../core/field.ts';
import { isObject } from '../../../core/json.ts';
import type { Release } from '../../../core/release.ts';
import { isAtLeast } from '../../../core/version.ts';
import { derived, orElse, type Template, UNKNOWN } from '../../recipes/template.ts';
import { effectiveValues, fullnameOf } from '../templates.ts';
import { fromVersion1 } from './version-1.ts';

export type Entry = [id: string, field: Field];

const CONFIG_CLAIM = { enabled: false, accessMode: 'ReadWriteOnce', size: '1Gi' };
const DEFAULTS_1 = { persistence: { config: CONFIG_CLAIM, shared: { type: 'emptyDir' } } };
const DEFAULTS_2 = { controllers: { main: { containers: { main: {} } } }, persistence: { config: CONFIG_CLAIM } };

/** One release of bjw-s app-template, with the values of any version in the shape of the newest. */
export class App {
  readonly values: Field;
  /** The `app.kubernetes.io/name` of its pods. */
  readonly name: string;
  readonly fullname: string;
  readonly controllers: readonly Entry[];
  readonly persistence: readonly Entry[];

  constructor(readonly release: Release) {
    const isVersion1 = release.version ? !this.isFrom('2.0') : release.values.at('image').isSet;
    this.values = isVersion1
      ? fromVersion1(effectiveValues(release, DEFAULTS_1))
      : effectiveValues(release, this.isFrom('3.0') ? {} : DEFAULTS_2);
    this.name = textIn(this.values.at('global', 'nameOverride')) ?? release.name;
    const override = textIn(this.values.at('global', 'fullnameOverride')) ?? textIn(this.values.at('fullnameOverride'));
    this.fullname = fullnameOf(release.name, this.name, override);
    this.controllers = enabledIn(this.values.at('controllers'));
    this.persistence = enabledIn(this.values.at('persistence'));
  }

  /** A version that is not known is taken for the newest. */
  isFrom(version: string): boolean {
    return isAtLeast(this.release.version, version) ?? true;
  }

  /** The field, or the chart's default where no hidden values can override that. */
  setting(field: Field, fallback?: Template): Template {
    return this.release.hasHiddenValues && !field.isSet ? derived(field, UNKNOWN) : orElse(field, fallback);
  }

  /** The name of a controller, claim or raw resource that is one of `count`. */
  nameOf([id, item]: Entry, count: number, form: 'controller' | 'claim' | 'raw'): string {
    const { fullname } = this;
    const forced = textIn(item.at('forceRename'));
    if (this.isFrom('4.0')) return forced ?? this.#composedName(id, item, count);
    const override = textIn(item.at('nameOverride'));
    if (override === '-') return fullname;
    const isBare = this.isFrom('3.0')
      ? (override ?? id) === fullname || (form === 'controller' && !override && count === 1)
      : form === 'controller' && !override && id === 'main';
    return isBare && !(override && form === 'claim') ? fullname : `${fullname}-${override ?? id}`;
  }

  #composedName(id: string, item: Field, count: number): string {
    const [prefix, suffix] = [textIn(item.at('prefix')), textIn(item.at('suffix'))];
    const append = (name: string, part: string) => (name.endsWith(`-${part}`) ? name : `${name}-${part}`);
    let name = prefix && prefix !== this.fullname ? `${prefix}-${this.fullname}` : this.fullname;
    const needsId = count > 1 || this.values.at('global', 'alwaysAppendIdentifierToResourceName').value === true;
    if (needsId && !(name === id && this.isFrom('4.1'))) name = append(name, id);
    if (suffix) name = append(name, suffix);
    return /[${]/.test(name) ? name : name.toLowerCase();
  }
}

/** A text that is not empty, resolved or not. */
export function textIn({ value }: Field): string | undefined {
  return (typeof value === 'string' && value) || (typeof value === 'number' ? String(value) : undefined);
}

/** The field, unless a Go template would find it empty. */
export function ifGiven(field: Field): Field | undefined {
  return isTruthy(field) === false ? undefined : field;
}

export function isEnabled(item: Field): boolean {
  const enabled = item.at('enabled');
  return isObject(item.value) && (!enabled.isSet || isTruthy(enabled) === true);
}

export function enabledIn(items: Field): Entry[] {
  return items.entries().filter(([, item]) => isEnabled(item));
}
