import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BYTE_PIECES, type Piece, pieceOf, unknownPiece } from '../../src/engine/scoring/subwords/pieces.ts';
import { cutsOf, placePieces } from '../../src/engine/scoring/subwords/place.ts';
import { loadTokenizer } from '../../src/engine/scoring/subwords/tokenizer/load.ts';

const utf8 = (text: string) => new TextEncoder().encode(text);
const vocabOf = (labels: string[]) => Object.fromEntries(labels.map((label, id) => [label, id]));

describe('the places of pieces', () => {
  const SETTINGS = { seed: 24, numRuns: 400 };
  const CHARACTERS = [...'abeAZéÉñżßİﬁ①ΣςжЖשלمرحकิีน้ำ漢字ｶ한글😀𠀀.,1', 'e\u0301', 'कि'].filter(
    (each) => !/^\p{M}/u.test(each),
  );
  const NORMALIZERS: ((text: string) => string)[] = [
    (text) => text,
    (text) => text.normalize('NFC'),
    (text) => text.normalize('NFKC'),
    (text) => text.normalize('NFKD'),
    (text) => text.toLowerCase(),
    (text) =>
      text
        .toLowerCase()
        .normalize('NFD')
        .replace(/\p{Mn}/gu, ''),
  ];
  const chunk = fc.record({
    text: fc.string({ unit: fc.constantFrom(...CHARACTERS), minLength: 1, maxLength: 4 }),
    space: fc.constantFrom('', '', ' ', '\u00a0'),
    as: fc.constantFrom('text', 'text', 'bytes', 'unknown'),
  });

  test('any cutting of any normalized text is found again', () => {
    fc.assert(
      fc.property(fc.array(chunk, { minLength: 1 }), fc.constantFrom(...NORMALIZERS), (chunks, normalize) => {
        const [pieces, lasts]: [Piece[], number[]] = [[], []];
        for (const { text, space, as } of chunks) {
          const bytes = utf8(normalize(space + text));
          if (as === 'bytes') pieces.push(...Array.from(bytes, (byte) => BYTE_PIECES[byte]));
          else pieces.push((as === 'text' ? pieceOf : unknownPiece)('', bytes));
          lasts.push(pieces.length - 1);
        }
        const { ends, dropped, changed } = placePieces(
          chunks.map(({ text, space }) => space + text).join(''),
          pieces,
        );
        let passed = 0;
        expect(lasts.map((i) => ends[i])).toEqual(chunks.map(({ text }) => (passed += [...text].length)));
        expect([ends, dropped, changed]).toEqual([ends.toSorted((a, b) => a - b), 0, 0]);
      }),
      SETTINGS,
    );
  });

  test('pieces of any bytes stay in order and inside the text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.array(fc.uint8Array({ maxLength: 4 })), (text, all) => {
        const { ends } = placePieces(
          text,
          all.map((bytes) => pieceOf('', bytes)),
        );
        expect(ends.every((end, i) => end >= (ends[i - 1] ?? 0) && end <= [...text].length)).toBe(true);
      }),
      SETTINGS,
    );
  });

  test('Llama’s kind of tokenizer breaks just the characters that it lacks', () => {
    const known = [...'▁abeA.'];
    const spec = {
      normalizer: {
        type: 'Sequence',
        normalizers: [
          { type: 'Prepend', prepend: '▁' },
          { type: 'Replace', pattern: { String: ' ' }, content: '▁' },
        ],
      },
      model: { type: 'BPE', byte_fallback: true, vocab: vocabOf([...known, '▁a']), merges: [['▁', 'a']] },
    };
    const { encode } = loadTokenizer([{ name: '', bytes: utf8(JSON.stringify(spec)) }]);
    fc.assert(
      fc.property(fc.array(chunk), (chunks) => {
        const text = chunks.map((each) => each.space + each.text).join('');
        const cuts = [...text.replace(/\s/g, '')].flatMap((each, i) =>
          utf8(each).length > 1 ? [i, i + 0.5] : i,
        );
        expect(cutsOf(placePieces(text, encode(text)))).toEqual(cuts.slice(1));
      }),
      SETTINGS,
    );
  });
});
