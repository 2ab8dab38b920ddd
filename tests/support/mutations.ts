import fc from 'fast-check';

const MARKS = [...'\t\n\r "\'#,;|/\\_-.01<>&{}[]():=`\u00a0\ufeff\u2028\u0301\0', '\n\n', '\r\n', '\n```\n'];
// prettier-ignore
const VALUES = [
  '', ' ', '_', '0', '1', '2', '-1', '1.', '1.1', '0.1', '1-2', '2-1', '1-1', '1-99999999', '99999999999', '1e999',
  'ROOT', 'root', '0:root', '1:x|1:x', 'A=B|A=C', '3-Feb', 'SENT', '</s>', 'eos', 'disamb', 'nps', 'form', 'head',
  'id', 'tokens', 'words', 'sentences', 'text', 'expanded', 'result', 'constructor', '__proto__', 'null', 'true',
  '[]', '{}', '[[]]', '[1,2]', '[null]', '""', '" "', '"\\ud800"', '\\n', '\\t', '😀', 'Ġa', '▁', '##a', 'a@@',
  '-LRB-', '``', 'a b', 'a_b', 's', 'seg', 'tok', '&#9;', '<![CDATA[ ]]>', '# newdoc', '# global.columns = FORM',
];
/** The pieces that an edit may take as one. */
const UNITS = [
  /[^\s,;:"<>[\]{}|/]+/g,
  /[^\t\n]+/g,
  /"[^"\n]*"|\d+/g,
  /[^\n]*\n/g,
  /\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/g,
  /[^\w\x80-\xff]/g,
];

/** Edits work on text in which a character stands for a byte. */
type Edit = (bytes: string) => string;
const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
const inserted = fc.oneof(
  fc.uint8Array({ maxLength: 3 }).map((bytes) => Buffer.from(bytes).toString('latin1')),
  fc.constantFrom(...MARKS.map(asBytes)),
  { weight: 3, arbitrary: fc.constantFrom(...VALUES.map(asBytes)) },
);
const place = fc.noBias(fc.nat());

const splice = fc
  .tuple(place, fc.oneof(fc.nat(2), fc.nat(200), fc.constant(Infinity)), inserted)
  .map(([at, length, text]): Edit => (bytes) => {
    const start = at % (bytes.length + 1);
    return bytes.slice(0, start) + text + bytes.slice(start + length);
  });

const rewrite = fc
  .tuple(fc.constantFrom(...UNITS), place, place, inserted, fc.nat(5))
  .map(([unit, at, from, text, how]): Edit => (bytes) => {
    const found = [...bytes.matchAll(unit)];
    if (found.length === 0) return bytes;
    const { 0: old, index } = found[at % found.length];
    if (how === 0) return bytes.replace(unit, (each) => (each === old ? text : each));
    const replacement = ['', old + old, found[from % found.length][0]][how - 1] ?? text;
    return bytes.slice(0, index) + replacement + bytes.slice(index + old.length);
  });

/** A file after a few edits to its bytes, values, lines, brackets or delimiters. */
export function mutated(file: string): fc.Arbitrary<Buffer> {
  return fc
    .array(fc.oneof(splice, { weight: 4, arbitrary: rewrite }), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      Buffer.from(
        edits.reduce((bytes, edit) => edit(bytes), asBytes(file)),
        'latin1',
      ),
    );
}
