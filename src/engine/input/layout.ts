/** How words are laid out in a file that follows no standard. Detection fills it in, and the user can overrule it. */
export interface Layout {
  /** A role for each column, as in `form,-,upos`, or by header name or JSON key, as in `form=tokens,upos=pred`. */
  columns?: string;
  /** The shape of one word in a line of words, as in `{form}/{tag}`. */
  item?: string;
  /** What parts the words of a line besides white space. With `columns`, what parts the columns. */
  separator?: string;
}

/** What a column, or a part of an item, can hold, and its name for the user. */
export const COLUMN_ROLES = {
  form: 'Word',
  tag: 'Tag',
  upos: 'UPOS',
  xpos: 'XPOS',
  spans: 'Spans (entities, chunks)',
  lemma: 'Lemma',
  feats: 'Features',
  head: 'Head',
  deprel: 'Relation',
  deps: 'Enhanced edges',
  misc: 'MISC',
  id: 'Word number',
  sentence: 'Sentence number',
  boundary: 'Character tag (B/M/E/S)',
  mecab: 'MeCab features',
} as const;

export type ColumnRole = keyof typeof COLUMN_ROLES;
/** One for each column. Null is a column that is not used. */
export type Roles = (ColumnRole | null)[];

const UNUSED = '-';
const FIELD = /\{([a-z]+|-)\}/;

const roleOf = (word: string): ColumnRole | null =>
  Object.hasOwn(COLUMN_ROLES, word) ? (word as ColumnRole) : null;

/** Each entry's role as it was typed, and its name if it has one. */
function entriesIn(columns: string): [role: string, name?: string][] {
  return columns.split(',').map((entry) => {
    const [role, ...name] = entry.split('=');
    return [role.trim().toLowerCase(), name.length > 0 ? name.join('=').trim() : undefined];
  });
}

/** The header names or JSON keys that a layout asks for. None if it goes by position. */
export function namesIn(columns: string): string[] {
  return entriesIn(columns).flatMap(([, name]) => name ?? []);
}

/** The role of each column, given the names that the file has for them. */
export function rolesIn(columns: string, names: readonly string[] = []): Roles {
  const entries = entriesIn(columns);
  if (entries[0][1] === undefined) return entries.map(([role]) => roleOf(role));
  return names.map((name) => roleOf(entries.find((entry) => entry[1] === name)?.[0] ?? UNUSED));
}

/** An item's parts, and the text before, between and after them. */
export interface ItemShape {
  roles: Roles;
  literals: string[];
}

export function itemShapeOf(item: string): ItemShape {
  const pieces = item.trim().replace(/\s+/g, ' ').split(FIELD);
  return {
    roles: pieces.filter((_, i) => i % 2 === 1).map(roleOf),
    literals: pieces.filter((_, i) => i % 2 === 0),
  };
}

/** A role leaves the column that had it. Beside a second tag, a lone one is the other layer. */
export function withRole(roles: Roles, index: number, role: ColumnRole | null): Roles {
  const lone = role === 'upos' ? 'xpos' : role === 'xpos' ? 'upos' : 'tag';
  const leaves = (old: ColumnRole | null): boolean =>
    old === role || (role === 'tag' && !!old?.endsWith('pos'));
  return roles.map((old, i) => (i === index ? role : leaves(old) ? null : old === 'tag' ? lone : old));
}

/** The same layout with other roles. Columns go by their names where that can be written. */
export function withRoles(layout: Layout, roles: Roles, names?: readonly string[]): Layout {
  if (layout.item !== undefined) {
    const [first, ...rest] = itemShapeOf(layout.item).literals;
    return { ...layout, item: first + rest.map((after, i) => `{${roles[i] ?? UNUSED}}${after}`).join('') };
  }
  const canName = (name = ''): boolean =>
    /^[^,]+$/.test(name) && names?.indexOf(name) === names?.lastIndexOf(name);
  const byName = roles.some(Boolean) && roles.every((role, i) => !role || canName(names?.[i]));
  const entries = roles.flatMap((role, i) =>
    byName ? (role ? `${role}=${names?.[i]}` : []) : (role ?? UNUSED),
  );
  return { ...layout, columns: entries.join(',') };
}

export function hasLayout({ columns, item, separator }: Layout): boolean {
  return (columns ?? item ?? separator) !== undefined;
}

/** What is wrong with a layout that a user typed, with the remedy, or null. */
export function layoutMistake({ columns, item, separator }: Layout): string | null {
  if (separator === '') return 'The separator is empty. Give one or more characters, such as |.';
  if (columns !== undefined && item !== undefined)
    return 'A layout has either columns or an item’s shape. Leave one of them out.';
  const entries = columns === undefined ? [] : entriesIn(columns);
  const typed = item?.split(FIELD).filter((_, i) => i % 2 === 1) ?? entries.map(([role]) => role);
  const used = typed.filter((role) => role !== UNUSED);
  const unknown = used.find((role) => !roleOf(role));
  const twice = used.find((role, i) => used.indexOf(role) < i);
  if (unknown !== undefined)
    return `"${unknown}" is not a role. Choose from: ${Object.keys(COLUMN_ROLES).join(', ')}, or - for none.`;
  if (twice) return `The role ${twice} is given twice. Write - for the one that is not used.`;
  if ((columns ?? item) !== undefined && !used.includes('form'))
    return `The layout does not say where the word is. Add ${item === undefined ? 'the role form' : '{form}'}.`;
  if (used.includes('tag') && (used.includes('upos') || used.includes('xpos')))
    return 'The role tag is for a file’s only tag. Beside another, call it upos or xpos.';
  if (new Set(entries.map(([, name]) => name === undefined)).size > 1)
    return 'Give all columns by position, as in form,-,upos, or all by name, as in form=token,upos=pred.';
  if (item !== undefined && itemShapeOf(item).literals.slice(1, -1).includes(''))
    return 'Two parts of the item have nothing between them. Write the separator, as in {form}/{tag}.';
  return null;
}
