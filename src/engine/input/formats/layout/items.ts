import type { ItemShape } from '../../layout.ts';

/** The items of a line: what white space and the separator part. */
export function itemsOf(text: string, separator?: string): string[] {
  return (separator ? text.replaceAll(separator, ' ') : text).match(/\P{White_Space}+/gu) ?? [];
}

/** What tools print around their items, and what is left of it. */
const WRAPPINGS: [pattern: RegExp, kept: string][] = [
  // Flair's sentence before its labels.
  [/^Sentence(?:\[\d+\])?: ".*" +→ +\[(.*)\]\s*$/, '$1'],
  // The Penn Treebank's chunk brackets, and its rules between paragraphs.
  [/(?<!\S)[[\]](?!\S)|^=====+\s*$/g, ''],
  // A printed list, or a compound of the PKU corpus with its tag.
  [/(?<!\S)\[([^\s/_|[\]][^[\]]{0,5000}\/\w+)\][A-Za-z]*(?!\S)/g, '$1'],
];

export function unwrapped(text: string, { literals }: ItemShape): string {
  if (!/[[\]=]/.test(text) || literals.some((literal) => /[[\]]|^ $/.test(literal))) return text;
  return WRAPPINGS.reduce((rest, [pattern, kept]) => rest.replace(pattern, kept), text);
}

/** The items of a line, where a shape may have spaces of its own. */
export function shapedItems(text: string, shape: ItemShape, separator?: string): string[] {
  const pieces = itemsOf(text, separator);
  const size = shape.literals.join('').split(' ').length;
  if (size === 1) return pieces;
  return Array.from({ length: Math.ceil(pieces.length / size) }, (_, i) =>
    pieces.slice(i * size, (i + 1) * size).join(' '),
  );
}

/**
 * The parts of an item, none of them empty, or null if it has another shape. The word takes all that the other
 * parts leave, so `1/2/CD` is the word `1/2`.
 */
export function partsOf(item: string, { roles, literals }: ItemShape): string[] | null {
  const [opening, closing] = [literals[0], literals[roles.length]];
  if (!item.startsWith(opening) || !item.endsWith(closing)) return null;
  const end = item.length - closing.length;
  const parts: string[] = [];
  let from = opening.length;
  for (let i = 1; i < roles.length; i++) {
    const literal = literals[i];
    let at = end;
    if (roles[i - 1] !== 'form') at = item.indexOf(literal, from + 1);
    else
      for (const later of literals.slice(i, -1))
        if (later === literal && at > 0) at = item.lastIndexOf(literal, at - literal.length - 1);
    if (at <= from) return null;
    parts.push(item.slice(from, at));
    from = at + literal.length;
  }
  return from < end ? [...parts, item.slice(from, end)] : null;
}
