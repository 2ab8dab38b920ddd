import { encodeUtf8, previewUtf8 } from '../../../primitives/utf8.ts';
import { escaped, isolating, lacking, matching, replacing, type Step, type TokenizerSpec } from './spec.ts';

type Field = number | Uint8Array;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The values of a protobuf message, by the number of their field. */
function fieldsOf(message: Field | undefined): Field[][] {
  const bytes = message instanceof Uint8Array ? message : new Uint8Array();
  const fields: Field[][] = [];
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let unit = 1, more = true; more; unit *= 128, more = bytes[at++] >= 128)
      value += (bytes[at] & 127) * unit;
    return value;
  };
  while (at < bytes.length) {
    const key = varint();
    const wire = key & 7;
    const value = wire === 5 ? 4 : wire === 1 ? 8 : varint();
    (fields[key >>> 3] ??= []).push(wire === 0 ? value : bytes.subarray(at, (at += value)));
    if (!(at <= bytes.length)) throw new Error('The file is cut short');
  }
  return fields;
}

const [NORMAL, UNKNOWN, USER_DEFINED] = [1, 2, 4];
const MODEL_TYPES = ['', 'Unigram', 'BPE', 'word', 'char'];

/** A SentencePiece model as the steps of a `tokenizer.json`. */
export function sentencePieceSpec(bytes: Uint8Array): TokenizerSpec {
  const [, listed, [trainerSpec] = [], [normalizerSpec] = []] = fieldsOf(bytes);
  if (!trainerSpec || !normalizerSpec) throw new Error('The file is cut short');
  const [trainer, normalizer] = [trainerSpec, normalizerSpec].map((spec) =>
    fieldsOf(spec).map(([value]) => value),
  );
  const { 3: modelType = 1, 24: isSpaceSuffix, 35: hasBytes } = trainer;
  const { 2: characterMap, 3: addsSpace = 1, 4: trimsSpaces = 1 } = normalizer;
  const type = MODEL_TYPES[modelType as number];
  if (type !== 'Unigram' && type !== 'BPE')
    throw lacking(`SentencePiece’s model type "${type ?? modelType}"`);

  const pieces = listed.map(fieldsOf).map(([, [text], score, [kind] = [NORMAL]]) => ({
    text: previewUtf8(text as Uint8Array),
    score: score ? viewOf(score[0] as Uint8Array).getFloat32(0, true) : 0,
    kind,
  }));
  const ofKind = (wanted: number): typeof pieces => pieces.filter(({ kind }) => kind === wanted);
  const [normal, [unknown]] = [ofKind(NORMAL), ofKind(UNKNOWN)];
  const whole = ofKind(USER_DEFINED).map(({ text }) => text);
  const scored = [unknown, ...normal].map(({ text, score }): [string, number] => [text, score]);
  const scores = [...new Set(normal.map(({ score }) => score))].sort((a, b) => b - a);
  const rankOf = new Map(scores.map((score, rank) => [score, rank]));
  const texts = new Set(normal.map(({ text }) => text));
  // Any two pieces merge into the one that they spell, in the order of its score.
  const merges = (type === 'BPE' ? normal : []).flatMap(({ text, score }) =>
    Array.from({ length: text.length }, (_, at) => [text.slice(0, at), text.slice(at)])
      .filter((pair) => pair.every((half) => texts.has(half)))
      .map((pair) => ({ pair, rank: rankOf.get(score) as number })),
  );
  const some = (...steps: (Step | false)[]): Step[] => steps.filter((step) => step !== false);
  return {
    normalizer: {
      type: 'Sequence',
      normalizers: some(
        { type: 'Precompiled', precompiled_charsmap: characterMap },
        !!trimsSpaces && replacing('\\A +| +\\z|(?<= ) ', ''),
        !!addsSpace && replacing('[\\s\\S]+', isSpaceSuffix ? '$& ' : ' $&'),
        replacing(' ', '▁'),
      ),
    },
    pre_tokenizer: {
      type: 'Sequence',
      pretokenizers: some(
        whole.length > 0 &&
          isolating(
            whole
              .sort((a, b) => b.length - a.length)
              .map(escaped)
              .join('|'),
          ),
        // Where no piece spans two words, each word can be cut by itself, and remembered.
        ![...texts, ...whole].some((text) => /[^▁]▁/.test(text)) && matching('▁*[^▁]+|▁+'),
      ),
    },
    model: {
      type,
      vocab: type === 'BPE' ? Object.fromEntries(scored.map(([text], id) => [text, id])) : scored,
      merges: merges.map(({ pair }) => pair),
      unk_id: 0,
      unk_token: unknown.text,
      fuse_unk: true,
      byte_fallback: !!hasBytes,
    },
    sentencePiece: {
      ranks: merges.map(({ rank }) => rank),
      whole: new Set(whole),
    },
  };
}

/**
 * Applies a model's own character map, where the library would assume NFKC. It is a double-array trie of UTF-8, then
 * the replacements, each closed by a zero. The longest match wins.
 */
export function characterMapper(map: Uint8Array): (text: string) => string {
  if (map.length === 0) return (text) => text;
  const view = viewOf(map);
  const replacements = map.subarray(4 + view.getUint32(0, true));
  const unitAt = (node: number): number => view.getInt32(4 + 4 * node, true);
  const offsetOf = (unit: number): number => (unit >>> 10) << ((unit & 0x200) >> 6);
  return (text) => {
    const [bytes, mapped] = [encodeUtf8(text), [] as number[]];
    for (let at = 0; at < bytes.length;) {
      let [end, found] = [at + 1, -1];
      for (let i = at, node = offsetOf(unitAt(0)); i < bytes.length; i++) {
        const unit = unitAt((node ^= bytes[i]));
        if ((unit & 0x800000ff) !== bytes[i]) break;
        node ^= offsetOf(unit);
        if (unit & 0x100) [end, found] = [i + 1, unitAt(node) & 0x7fffffff];
      }
      if (found < 0) mapped.push(bytes[at]);
      else while (replacements[found]) mapped.push(replacements[found++]);
      at = end;
    }
    return previewUtf8(Uint8Array.from(mapped));
  };
}
