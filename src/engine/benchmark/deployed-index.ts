import * as v from 'valibot';

const path = v.pipe(v.string(), v.nonEmpty());

/** `benchmarks/index.json`. A bare path stands for an entry with only `file`. */
const INDEX = v.array(
  v.union([
    v.pipe(
      path,
      v.transform((file) => ({ file })),
    ),
    v.object({ file: path, title: v.optional(v.string()), description: v.optional(v.string()) }),
  ]),
);

export interface IndexEntry {
  /** Relative to the index. */
  file: string;
  title?: string;
  description?: string;
}

/** Null if the text is no such list. */
export function parseDeployedIndex(text: string): IndexEntry[] | null {
  try {
    return v.parse(INDEX, JSON.parse(text));
  } catch {
    return null;
  }
}
