import { sum } from '../../scoring/metrics/scores.ts';

/** A coefficient that is undefined is absent, and `reason` says why. */
export interface Coefficients {
  /** The share of items on which two files agree, averaged over the pairs of files. */
  observed?: number;
  /** Cohen's for two files, and Fleiss's for more. */
  kappa?: number;
  /** Krippendorff's, for nominal labels. */
  alpha?: number;
  reason?: string;
}

/** Each file agrees with the earlier ones that gave an item its label, so no pair is visited. */
function observedAgreement(annotations: readonly Int32Array[], labels: number): number {
  const [files, items] = [annotations.length, annotations[0].length];
  const uses = new Int32Array(labels);
  let equal = 0;
  for (let item = 0; item < items; item++) {
    for (const own of annotations) equal += uses[own[item]]++;
    for (const own of annotations) uses[own[item]] = 0;
  }
  return equal / ((items * files * (files - 1)) / 2);
}

/** Each annotation has one label for every item. Labels are numbers below `labels`. */
export function coefficientsOf(annotations: readonly Int32Array[], labels: number): Coefficients {
  const observed = observedAgreement(annotations, labels);
  const counts = annotations.map((own) => {
    const uses = new Array<number>(labels).fill(0);
    for (const label of own) uses[label]++;
    return uses;
  });
  const pooled = counts[0].map((_, label) => sum(counts.map((uses) => uses[label])));
  const total = sum(pooled);
  if (pooled.includes(total))
    return { observed, reason: 'Every word has the same label, so chance explains all of the agreement.' };
  const byChance = (a: number[], b: number[]): number =>
    sum(a.map((uses, label) => uses * b[label])) / (sum(a) * sum(b));
  const beyond = (chance: number): number => (observed - chance) / (1 - chance);
  return {
    observed,
    kappa: beyond(counts.length === 2 ? byChance(counts[0], counts[1]) : byChance(pooled, pooled)),
    // Two labels are taken from the pool without replacement.
    alpha: beyond(sum(pooled.map((uses) => uses * (uses - 1))) / (total * (total - 1))),
  };
}
