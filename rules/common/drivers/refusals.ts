import {
  assumedDriverOf,
  builtInDrivers,
  type Claim,
  type Cluster,
  claimsOn,
  type DriverRefusal,
  type Field,
  type Flaw,
  masked,
  missedVolumeOf,
  provisionRequestsIn,
  type Refusal,
  type RefusalKind,
  type RuleContext,
  type StorageClass,
  titleOf,
  unique,
  type Volume,
} from '../../../src/lint/engine/api.ts';
import { UNUSED_CLASS } from '../assumptions.ts';
import { chainOf, claimsAsking } from '../chain.ts';
import { differenceOf } from '../mismatch.ts';

const CSI_MODES: Readonly<Record<string, string>> = {
  ReadWriteOnce: 'SINGLE_NODE_WRITER',
  ReadWriteOncePod: 'SINGLE_NODE_WRITER',
  ReadOnlyMany: 'MULTI_NODE_READER_ONLY',
  ReadWriteMany: 'MULTI_NODE_MULTI_WRITER',
};
const PLACEHOLDER = /\{(accessMode|mode|provisioner|size|key|value|node)\}/g;

/** Every message that the catalogue's drivers print for these faults, as patterns for a rule's `symptoms`. */
export function symptomsOf(kind: RefusalKind): string[] {
  const refusals = builtInDrivers.flatMap(({ refusals = [] }) => refusals);
  return patternsOf(refusals.map(({ fault, message }) => (fault === kind ? message : undefined)));
}

export function patternsOf(messages: readonly (string | undefined)[]): string[] {
  return unique(messages.flatMap((message) => message?.replace(PLACEHOLDER, '*') ?? []));
}

/** The event of a claim whose provisioner never answers. */
export function waitingFor(provisioner: string): string {
  return `Waiting for a volume to be created either by the external provisioner '${provisioner}' or manually by the system administrator.`;
}

/** The kubelet's event for a volume of a type that it does not know. */
export function noPluginFor(volumeName: string): string {
  return `failed to get Plugin from volumeSpec for volume "${volumeName}" err=no volume plugin matched`;
}

/** Puts a refusal into words. `help` serves where the catalogue has none. */
export function flawOf(refused: DriverRefusal, at: Field, help: string, node = ''): Flaw {
  const { refusal, driver, request, claim, key, accessMode = '', assumption } = refused;
  const value = key === undefined ? request.fsType : request.parameter(key);
  const words: Record<string, string | null | undefined> = {
    accessMode,
    mode: CSI_MODES[accessMode],
    provisioner: request.provisioner ?? driver.provisioners[0],
    size: request.size?.text,
    key,
    value: value && masked(value),
    node,
  };
  const fill = (text: string) => text.replace(PLACEHOLDER, (_, name: string) => words[name] ?? '*');
  return {
    at,
    label: 'refused by the driver',
    cause: `${titleOf(driver)} ${fill(refusal.because)}`,
    symptom: refusal.message && fill(refusal.message),
    help: refusal.help ?? help,
    assumptions: [assumption, assumedDriverOf(claim)],
  };
}

const outcomeOf = (refusal?: Refusal) => (refusal?.atMount ? 'will bind but not mount' : 'will stay Pending');

/** Reports the PVCs whose driver's first refusal is of this kind. */
export function reportRefusedClaims(
  { cluster, reportFlaw }: RuleContext,
  kind: RefusalKind,
  help: string,
  culprit: (claim: Claim, accessMode: string | undefined) => Field,
): void {
  for (const { claim, refused } of provisionRequestsIn(cluster)) {
    if (refused?.refusal.fault !== kind) continue;
    const flaw = { ...flawOf(refused, culprit(claim, refused.accessMode), help), related: chainOf(claim) };
    reportFlaw(`${claim.title} ${outcomeOf(refused.refusal)}`, withMissedVolume(flaw, claim, cluster));
  }
}

/** A claim that was meant for a PV of these files fails for missing it, and the repair is to make the two match. */
export function withMissedVolume(flaw: Flaw, claim: Claim, cluster: Cluster): Flaw {
  const missed = missedVolumeOf(claim, cluster);
  if (!missed) return flaw;
  const { clause, help, claimField, volumeField } = differenceOf(claim, missed);
  return {
    ...flaw,
    at: claimField,
    label: `does not match PV ${missed.volume.name}`,
    cause: `${flaw.cause}; it misses PV ${missed.volume.name}, which ${clause}`,
    help,
    related: [{ at: volumeField, label: 'the prepared PV' }, ...(flaw.related ?? [])],
  };
}

/** Reports a flaw of a StorageClass by what it does to the PVCs of that class. */
export function reportClass(
  { cluster, reportFlaw }: RuleContext,
  storageClass: StorageClass,
  flaw: Flaw,
  refusal?: Refusal,
): void {
  const claims = claimsOn(storageClass, cluster);
  const shared = { assumptions: [claims.length === 0 && UNUSED_CLASS], related: claimsAsking(claims) };
  reportFlaw(`PVCs of StorageClass ${storageClass.name} ${outcomeOf(refusal)}`, flaw, shared);
}

/** The entry of `accessModes` that holds the mode, or else the list. */
export function accessModeAt({ field }: Claim | Volume, mode: string | undefined): Field {
  const list = field.at('spec', 'accessModes');
  return list.items().find(({ value }) => value === mode) ?? list;
}
