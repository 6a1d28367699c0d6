import {
  type Claim,
  describeTerm,
  type Field,
  listOf,
  type Mismatch,
  selectorTerm,
} from '../../src/lint/engine/api.ts';

export interface MismatchInWords {
  readonly claimField: Field;
  readonly volumeField: Field;
  /** Continues "volume x …". */
  readonly clause: string;
  readonly help: string;
}

const classText = (name: string | undefined) => (name ? `StorageClass ${name}` : 'no StorageClass');

/** The field in which a volume and a claim differ, on both sides and in words. */
export function differenceOf(claim: Claim, { volume, on }: Mismatch): MismatchInWords {
  const [wants, has] = [claim.field.at('spec'), volume.field.at('spec')];
  const both = (key: string) => ({ claimField: wants.at(key), volumeField: has.at(key) });
  const reservation = { claimField: claim.field.at('metadata', 'name'), volumeField: has.at('claimRef') };
  switch (on) {
    case 'class':
      return {
        claimField: claim.classField,
        volumeField: volume.classField,
        clause: `has ${classText(volume.className)}, and the PVC ${claim.classField.isSet || !claim.className ? 'has' : 'gets the default'} ${classText(claim.className)}`,
        help: `Set storageClassName: ${volume.className || '""'} on the PVC.`,
      };
    case 'size':
      return {
        claimField: claim.sizeField,
        volumeField: volume.capacityField,
        clause: `holds ${volume.capacity?.text}, less than the ${claim.size?.text} requested`,
        help: `Give the PV a capacity of at least ${claim.size?.text}, or request at most ${volume.capacity?.text} before the PVC is first applied.`,
      };
    case 'accessModes': {
      const lacking = listOf(claim.accessModes?.filter((mode) => !volume.accessModes?.includes(mode)) ?? []);
      return {
        ...both('accessModes'),
        clause: `does not list ${lacking}`,
        help: `Add ${lacking} to the PV, or ask only for modes that it lists. Modes are compared by name: none implies another.`,
      };
    }
    case 'volumeMode':
      return {
        ...both('volumeMode'),
        clause: `has volumeMode ${volume.volumeMode}, and the PVC ${claim.volumeMode}`,
        help: 'Give both the same volumeMode. It is Filesystem when left out.',
      };
    case 'selector':
      return {
        claimField: wants.at('selector'),
        volumeField: volume.field.at('metadata', 'labels'),
        clause: `does not match the selector ${describeTerm(selectorTerm(wants.at('selector')))}`,
        help: 'Label the PV to match, or correct the selector.',
      };
    case 'attributesClass':
      return {
        ...both('volumeAttributesClassName'),
        clause: 'has another volumeAttributesClassName',
        help: 'Give both the same volumeAttributesClassName.',
      };
    case 'uid':
      return {
        ...reservation,
        volumeField: has.at('claimRef', 'uid'),
        clause: 'is reserved by uid for an earlier PVC of this name, and so counts as Released',
        help: 'Remove uid and resourceVersion from the claimRef.',
      };
    case 'claimRef': {
      const { name = '', namespace } = volume.spec.claimRef ?? {};
      return {
        ...reservation,
        clause: namespace
          ? `is reserved for PVC ${namespace}/${name}`
          : 'has a claimRef without a namespace, which matches no PVC',
        help: "Give the PV's claimRef this PVC's name and namespace, or add a PV for this PVC.",
      };
    }
  }
}
