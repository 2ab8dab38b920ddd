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
  detachAliases(document, path);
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
  for (const edit of edits) apply(read.document, edit);
  return read.document.toString({ lineWidth: 0, singleQuote: true });
}
