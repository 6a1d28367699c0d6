import {
  addTo,
  type Claim,
  CRITERIA,
  defineRule,
  type Field,
  mismatchOf,
  setTo,
  unique,
  type Volume,
} from '../../src/lint/engine/api.ts';

const COMMON_WORDS = new Set(['pv', 'pvc', 'claim', 'volume', 'vol', 'storage', 'nfs', 'default']);

export default defineRule({
  severity: 'warning',
  summary: 'Nothing ties a PVC to the PV that was prepared for it, so it can get another',
  check({ cluster, report }) {
    const claims = cluster.claims.filter(
      ({ form, binding }) =>
        form === 'object' && binding.state === 'static' && binding.by === 'match' && !binding.starvedBy,
    );
    if (claims.length < 2) return;
    const free = cluster.volumes.filter(({ spec }) => !spec.claimRef);
    const volumeByWord = soleBearers(free, ({ name, source }) => [name, ...locationsOf(source?.field)]);
    const claimByWord = soleBearers(claims, ({ name, namespace }) => [name, namespace ?? '']);
    const meantFor = new Map<Claim, Volume>();
    for (const [word, claim] of claimByWord) {
      const volume = volumeByWord.get(word);
      if (volume && !meantFor.has(claim) && !mismatchOf(claim, volume, CRITERIA.match)) meantFor.set(claim, volume);
    }
    const owners = new Map([...meantFor].map(([claim, volume]) => [volume, claim]));
    for (const [claim, meant] of meantFor) {
      const candidates = claim.binding.state === 'static' ? claim.binding.candidates : [];
      const other = candidates.find((volume) => volume !== meant && owners.has(volume));
      if (!other) continue;
      const at = claim.field.at('spec', 'volumeName');
      report({
        at,
        label: 'names no PV',
        message: `PVC ${claim.name} may get PV ${other.name} and its files instead of ${meant.name}: both fit, and the binder does not look at names`,
        help: `Set volumeName: ${meant.name} on the PVC, or reserve the PV with a claimRef.`,
        related: [
          { at: meant.field.at('metadata', 'name'), label: 'meant for it, by its name' },
          { at: other.field.at('metadata', 'name'), label: 'fits as well' },
          { at: owners.get(other)?.field.at('metadata', 'name'), label: `meant to get ${other.name}` },
        ],
        fix: setTo(at, meant.name, 'unsafe', `name PV ${meant.name}`),
      });
    }
  },
});

function locationsOf(source: Field | undefined): string[] {
  return [source?.at('path'), source?.at('volumeAttributes', 'share')].flatMap((field) => field?.string() ?? []);
}

/** The words that occur in the names of exactly one item. */
function soleBearers<T>(items: readonly T[], namesOf: (item: T) => string[]): Map<string, T> {
  const bearers = new Map<string, T[]>();
  for (const item of items) {
    const words = unique(namesOf(item).flatMap((name) => name.toLowerCase().split(/[^a-z0-9]+/)));
    // Numbered volumes are a pool, whose members are meant to be interchangeable.
    for (const word of words) if (/[a-z]{2}/.test(word) && !COMMON_WORDS.has(word)) addTo(bearers, word, item);
  }
  return new Map([...bearers].flatMap(([word, [item, rival]]) => (item && !rival ? [[word, item]] : [])));
}
