import type { Driver } from '../../../src/lint/catalog/drivers.ts';
import type { Field } from '../../../src/lint/data/field.ts';
import type { Severity } from '../../../src/lint/data/settings.ts';
import type { Diagnosis } from '../../../src/lint/engine/rule.ts';
import { claimsOn, staticClassNames } from '../../../src/lint/model/claim-index.ts';
import { fsTypeAt, parameterAt } from '../../../src/lint/model/parameters.ts';
import { classRequest } from '../../../src/lint/model/requests.ts';
import type { Cluster, StorageClass } from '../../../src/lint/model/types.ts';
import { claimsAsking } from '../chain.ts';
import { ordersOn } from './orders.ts';
import { type Fault, firstParameter, type Objection, objectionTo, refusalsOf } from './refusals.ts';

export type WrittenClass = StorageClass & { readonly field: Field };

/** The classes in sight that a provisioner will read. One that only labels static volumes is never read. */
export function provisioningClasses(cluster: Cluster): WrittenClass[] {
  return cluster.classes.filter(
    (storageClass): storageClass is WrittenClass =>
      storageClass.field !== undefined &&
      storageClass.isDynamic !== false &&
      storageClass.driver?.dynamic !== false &&
      (ordersOn(storageClass, cluster).length > 0 || !staticClassNames(cluster).has(storageClass.name)),
  );
}

export interface ClassObjection extends Objection {
  readonly at: Field;
}

/** The driver's first objection to each field of the class. */
export function objectionsTo(storageClass: WrittenClass, fault: Fault, cluster: Cluster): ClassObjection[] {
  const { driver, field } = storageClass;
  if (!driver) return [];
  const request = classRequest(storageClass, cluster);
  const objections = refusalsOf(driver, [fault], request, cluster).map((refusal) => ({
    ...objectionTo(refusal, driver, request, cluster),
    at: refusal.when.bindingMode ? field.at('volumeBindingMode') : culprit(field, firstParameter(refusal), driver),
  }));
  const keyOf = ({ at }: ClassObjection) => at.path.at(-1);
  return objections.filter((each, index) => objections.findIndex((other) => keyOf(other) === keyOf(each)) === index);
}

function culprit(classField: Field, key: string | undefined, driver: Driver): Field {
  const parameters = classField.at('parameters');
  return key === undefined ? fsTypeAt(parameters) : parameterAt(parameters, key, driver);
}

type ClassFault = Omit<Diagnosis, 'message' | 'severity'> & {
  readonly cause: string;
  readonly severity: Severity;
  readonly atMount?: boolean | undefined;
};

/** A fault of a class is an error only where a claim in sight depends on the class. */
export function diagnoseClass(storageClass: StorageClass, cluster: Cluster, fault: ClassFault): Diagnosis {
  const { cause, atMount, severity, related = [], ...rest } = fault;
  const claims = claimsOn(storageClass, cluster);
  const outcome = atMount ? 'will bind but not mount' : 'will stay Pending';
  return {
    ...rest,
    message: `claims of class ${storageClass.name} ${outcome}: ${cause}`,
    severity: claims.length > 0 ? severity : 'warning',
    related: [...related, ...claimsAsking(claims)],
  };
}
