import {
  type Claim,
  defineRule,
  type Field,
  parseQuantity,
  quantityOf,
  type RuleContext,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { claimsUnder, isAdmitted, nameInCluster, refusedBy } from '../common/validation/namespace-limits.ts';
import { isFilled } from '../common/validation/refusal.ts';

const STORAGE_KEY =
  /^(?:(.+)\.storageclass\.storage\.k8s\.io\/|count\/(?=p))?(requests\.storage|persistentvolumeclaims)$/;
const ONE = 10n ** 9n;

export default defineRule({
  severity: 'error',
  summary: "A namespace's PVCs need more space, or are more, than its ResourceQuota allows",
  symptoms: ['persistentvolumeclaims * is forbidden: exceeded quota: *, requested: *, used: *, limited: *'],
  check(context) {
    for (const quota of context.cluster.objects('', 'ResourceQuota')) {
      const spec = quota.at('spec');
      // A scoped quota counts only some objects, and all scopes but one are about pods.
      if (isFilled(spec.at('scopes')) || spec.at('scopeSelector').isSet) continue;
      spec.entries('hard').some(([key, limit]) => isReportedOver(context, key, limit));
    }
  },
});

function isReportedOver({ cluster, report, unchecked }: RuleContext, key: string, limit: Field): boolean {
  const [, className, measure] = STORAGE_KEY.exec(key) ?? [];
  const hard = measure && parseQuantity(limit.value);
  if (!hard) return false;
  const isSpace = measure === 'requests.storage';
  const amountOf = (claim: Claim) => (isSpace ? (claim.size?.nanos ?? 0n) : ONE);
  const spell = (nanos: bigint) => (isSpace ? quantityOf(nanos).text : String(nanos / ONE));
  const total = (some: Claim[]) => some.reduce((sum, claim) => sum + amountOf(claim) * BigInt(claim.count), 0n);

  const governed = claimsUnder(cluster, limit.resource);
  if (governed.some((claim) => (isSpace && !claim.size) || (className && claim.className === undefined))) {
    unchecked('a quota counts PVCs whose size or StorageClass is not known', limit);
  }
  const claims = governed.filter((claim) => className === undefined || claim.className === className);
  let used = total(claims.filter(isAdmitted));
  for (const claim of claims.filter((each) => !isAdmitted(each) && amountOf(each) > 0n)) {
    const amount = amountOf(claim);
    const fitting = used < hard.nanos ? (hard.nanos - used) / amount : 0n;
    if (fitting >= BigInt(claim.count)) {
      used += total([claim]);
      continue;
    }
    const others = claims.filter((other) => other !== claim).slice(0, 5);
    const need = isSpace ? `request ${spell(total(claims))} in all` : `number ${spell(total(claims))}`;
    report(
      refusedBy(limit.resource, claim, cluster, {
        at: isSpace ? claim.sizeField : claim.field.at('spec'),
        label: claim.count > 1 ? `for each of ${claim.count} pods` : undefined,
        cause: `the PVCs ${need}, and ${key} allows ${hard.text}`,
        symptom: `persistentvolumeclaims "${nameInCluster(claim, Number(fitting))}" is forbidden: exceeded quota: ${limit.resource.name}, requested: ${key}=${spell(amount)}, used: ${key}=${spell(used + fitting * amount)}, limited: ${key}=${hard.text}`,
        help: `Raise ${key} to ${spell(total(claims))} or more, or ask for less.`,
        related: [
          { at: limit, label: 'the quota' },
          ...usersOf(claim),
          ...others.map((other) => ({ at: other.field, label: `${other.title} counts too` })),
        ],
      }),
    );
    return true;
  }
  return false;
}
