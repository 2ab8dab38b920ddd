import { isCollection, isNode, isScalar, isSeq, visit, type Document } from 'yaml';
import { readYaml, type Path } from './read-yaml.ts';

/** An undefined value removes the key or item. The index after a list's last item appends. */
export type Edit = [path: Path, value: unknown];

const nodesAlong = (document: Document, path: Path): unknown[] =>
  path.map((_, i) => document.getIn(path.slice(0, i + 1), true));

/** Writes out the aliases that an edit would reach through, or would change or break from afar. */
function detachAliases(document: Document, path: Path): void {
  const touched = new Set(nodesAlong(document, path));
  const last = document.getIn(path, true);
  if (isNode(last)) visit(last, { Value: (_, node) => void touched.add(node) });
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (!target || (!touched.has(alias) && !touched.has(target))) return;
      const copy = document.createNode(target.toJS(document), { aliasDuplicateObjects: false });
      return Object.assign(copy, { comment: alias.comment, commentBefore: alias.commentBefore });
    },
  });
}

function apply(document: Document, [path, value]: Edit): void {
  if (value === undefined) {
    if (document.hasIn(path)) document.deleteIn(path);
    return;
  }
  for (let length = 1; length < path.length; length++) {
    const above = path.slice(0, length);
    if (!isCollection(document.getIn(above, true)))
      document.setIn(above, document.createNode(typeof path[length] === 'number' ? [] : {}));
  }
  const old = document.getIn(path, true);
  if (isScalar(old) && typeof value !== 'object') {
    old.value = value;
    // Its old quoting may not suit the new value.
    old.type = undefined;
    return;
  }
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  if (isNode(old)) Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
  const parent = document.getIn(path.slice(0, -1), true);
  if (isSeq(parent) && parent.items.length === 0) parent.flow = isScalar(node);
  document.setIn(path, node);
}

/** Changes single values of a file, and keeps its comments and every other key. */
export function editYaml(yaml: string, ...edits: Edit[]): string {
  const read = readYaml(yaml);
  if (!read.ok) throw new Error(read.faults[0][1]);
  let hasAliases = false;
  visit(read.document, { Alias: () => void (hasAliases = true) });
  for (const edit of edits) {
    if (hasAliases) detachAliases(read.document, edit[0]);
    apply(read.document, edit);
  }
  return read.document.toString({ lineWidth: 0, singleQuote: true });
}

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
