import { getContext, setContext } from 'svelte';
import type { Report } from '../engine/scoring/report/report.ts';
import { unofficialReason } from '../engine/scoring/report/unofficial.ts';

const KEY = Symbol('provenance');

/** The lines that say where scores come from: what was scored, the signature, and any unofficial flag. */
export function provenanceLines(
  gold: string,
  systems: readonly { name: string; report: Report }[],
): string[] {
  return [
    `${systems.map(({ name }) => name).join(', ')} against ${gold}`,
    ...new Set(systems.map(({ report }) => report.signature)),
    ...systems.flatMap(({ name, report }) =>
      report.comparable ? [] : [`UNOFFICIAL (${name}): ${unofficialReason(report.notices)}`],
    ),
  ];
}

/** Sets the lines printed under every image that is saved from the components below. */
export function setProvenance(lines: () => string[]): void {
  setContext(KEY, lines);
}

export function getProvenance(): () => string[] {
  return getContext<(() => string[]) | undefined>(KEY) ?? (() => []);
}
