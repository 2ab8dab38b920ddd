import * as v from 'valibot';
import { CONFIG, OVERALL } from './config-schema.ts';
import { editYaml, type Edit } from './edit-yaml.ts';
import { sourceKey } from './gold.ts';
import type { Config, Tagset } from './model.ts';
import { readYaml } from './read-yaml.ts';
import { successors } from './successors.ts';

/** Its keys have the right shapes, but what they refer to is not checked. */
function shapeOf(yaml: string): Config | null {
  const read = readYaml(yaml);
  const checked = read.ok ? v.safeParse(CONFIG, read.value) : null;
  return checked?.success ? checked.output : null;
}

/** The new id of each data set that is left. Quoted scores cannot be scored again, so one with a new id and new gold is another. */
function keptIds(old: Tagset, tagset: Tagset): Map<string, string> {
  const datasets = successors(old.datasets, tagset.datasets);
  return new Map(
    old.datasets.flatMap(({ id, test }) => {
      const now = datasets.get(id);
      return now && (now.id === id || sourceKey(now.test) === sourceKey(test)) ? [[id, now.id]] : [];
    }),
  );
}

/** An edited file whose published rows have followed the tagsets and data sets that were renamed or removed, unless they were edited too. */
export function withRowsInStep(stored: string, yaml: string): string {
  const [before, after] = [stored, yaml].map(shapeOf);
  const rows = after?.published?.rows;
  if (!before || !rows || JSON.stringify(rows) !== JSON.stringify(before.published?.rows)) return yaml;
  const tagsets = successors(before.tagsets, after.tagsets);
  let left = rows.length;
  const edits = rows.map(({ tagset: id, scores }, r): Edit[] => {
    const path = ['published', 'rows', r];
    const [old, tagset] = [before.tagsets.find((each) => each.id === id), tagsets.get(id)];
    const ids = old && tagset ? keptIds(old, tagset) : new Map<string, string>();
    const keys = Object.keys(scores);
    // The source's overall scores cover every data set that it reports.
    if (keys.every((key) => key === OVERALL || ids.has(key))) ids.set(OVERALL, OVERALL);
    if (!tagset || (keys.length > 0 && !keys.some((key) => ids.has(key)))) {
      left--;
      return [[path, undefined]];
    }
    const changed = keys.filter((key) => ids.get(key) !== key);
    return [
      ...(tagset.id === id ? [] : [[[...path, 'tagset'], tagset.id] satisfies Edit]),
      ...changed.map((key): Edit => [[...path, 'scores', key], undefined]),
      ...[...ids].flatMap(([from, to]): Edit[] =>
        changed.includes(from) ? [[[...path, 'scores', to], scores[from]]] : [],
      ),
    ];
  });
  if (edits.flat().length === 0) return yaml;
  // The last row comes first, so that removing one moves none that is still to be changed.
  return left > 0 ? editYaml(yaml, ...edits.reverse().flat()) : editYaml(yaml, [['published'], undefined]);
}
