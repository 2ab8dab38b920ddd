import { getContext, setContext } from 'svelte';
import type { Sampling } from '../engine/experiment/bootstrap.ts';
import { outputsOf } from '../engine/experiment/experiment.ts';
import type { ScoredExperiment, System } from '../engine/experiment/ranking.ts';
import { experimentSignature } from '../engine/experiment/experiment-table.ts';
import { cautionsOn } from '../engine/experiment/score-table.ts';
import { VERSION } from '../engine/primitives/version.ts';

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

/** The same for a whole experiment. */
export function experimentProvenance(experiment: ScoredExperiment, sampling?: Sampling): string[] {
  const cautions = experiment.datasets.flatMap((dataset, i) =>
    experiment.systems
      .flatMap((system) => outputsOf(system, i))
      .flatMap(({ name, result }) => (result ? cautionsOn(`${name} on ${dataset.name}`, result) : [])),
  );
  return [experimentSignature(experiment, sampling), ...cautions];
}

/** Sets the lines that go with every image and table that is saved from the components below. */
export function setProvenance(lines: () => string[]): void {
  setContext(KEY, lines);
}

const isSignature = (line: string): boolean => line.includes('goldlens:');

/** What rests on no scored pair has the version for its signature. */
export function getProvenance(): () => string[] {
  const given = getContext<(() => string[]) | undefined>(KEY);
  return () => {
    const lines = given?.() ?? [];
    return lines.some(isSignature) ? lines : [...lines, `goldlens:${VERSION}`];
  };
}

export function getSignature(): () => string {
  const lines = getProvenance();
  return () => lines().filter(isSignature).join(' ');
}
