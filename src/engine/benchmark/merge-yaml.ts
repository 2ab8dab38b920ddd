import { editYaml, type Edit } from './edit-yaml.ts';
import { readYaml, type Path } from './read-yaml.ts';

export interface MergedYaml {
  yaml: string;
  /** The paths that both sides changed. Mine stand. */
  conflicts: string[];
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether three values can be merged key by key: all are maps, or all are lists of one length. */
function areAlike(values: unknown[]): values is Record<string, unknown>[] {
  const shapes = values.map((value) =>
    Array.isArray(value) ? value.length : value && typeof value === 'object' ? 'map' : NaN,
  );
  return shapes.every((shape) => shape === shapes[0]);
}

/** Carries the changes from `base` to `theirs` over into `mine`. Null while one of them is not YAML. */
export function mergeYaml(base: string, mine: string, theirs: string): MergedYaml | null {
  if (base === theirs) return { yaml: mine, conflicts: [] };
  const read = [base, mine, theirs]
    .map((text) => readYaml(text))
    .flatMap((each) => (each.ok ? [each.value] : []));
  if (!areAlike(read) || read.length < 3) return null;
  const edits: Edit[] = [];
  const conflicts: string[] = [];
  const merge = (values: unknown[], path: Path): void => {
    const [before, own, other] = values;
    if (isSame(before, other) || isSame(own, other)) return;
    if (areAlike(values))
      for (const key of new Set(values.flatMap(Object.keys)))
        merge(
          values.map((value) => value[key]),
          [...path, Array.isArray(before) ? Number(key) : key],
        );
    else if (isSame(before, own)) edits.push([path, other]);
    else conflicts.push(path.join('.'));
  };
  merge(read, []);
  return { yaml: edits.length > 0 ? editYaml(mine, ...edits) : mine, conflicts };
}
