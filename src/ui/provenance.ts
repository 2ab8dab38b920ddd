import { getContext, setContext } from 'svelte';
import { outputsOf } from '../engine/experiment/experiment.ts';
import type { System } from '../engine/experiment/ranking.ts';
import { cautionsOn } from '../engine/experiment/score-table.ts';

const KEY = Symbol('provenance');

/** The lines that say where scores on one data set come from: what was scored, the signature, and any caution. */
export function provenanceLines(systems: readonly Pick<System, 'name' | 'outputs'>[]): string[] {
  const scored = systems.filter((system) => outputsOf(system).some(({ result }) => result));
  const outputs = scored.flatMap((system) => outputsOf(system));
  return [
    `${scored.map(({ name }) => name).join(', ')} against ${outputs[0]?.pair?.gold.name}`,
    ...new Set(outputs.flatMap(({ result }) => result?.signature ?? [])),
    ...outputs.flatMap(({ name, result }) => (result ? cautionsOn(name, result) : [])),
  ];
}

/** Sets the lines printed under every image that is saved from the components below. */
export function setProvenance(lines: () => string[]): void {
  setContext(KEY, lines);
}

export function getProvenance(): () => string[] {
  return getContext<(() => string[]) | undefined>(KEY) ?? (() => []);
}
