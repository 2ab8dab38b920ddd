import type { Format } from './format.ts';
import { xmlDialectOf, isTrue, readXml, tokenOf, valueOf, type Segment } from './xml/read-xml.ts';

/** One lemma and word class, with each morphosyntactic description that it may have. */
interface Lex {
  base: string;
  ctag: string;
  descriptions: { id: string | undefined; msd: string }[];
}

interface OpenSegment extends Segment {
  lexes: Lex[];
  choice?: string;
  noSpaceBefore: boolean;
}

/** Lists a segment's readings, and finds the chosen one. */
function withReadings({ lexes, readings, choice, ...segment }: OpenSegment): Segment {
  let chosen: Segment['chosen'] = choice === undefined ? undefined : null;
  for (const { base, ctag, descriptions } of lexes) {
    if (descriptions.length === 0) readings.push({ lemma: base, xpos: ctag });
    for (const { id, msd } of descriptions) {
      readings.push({ lemma: base, xpos: msd ? `${ctag}:${msd}` : ctag });
      if (id !== undefined && id === choice) chosen ??= readings.at(-1);
    }
  }
  const used = chosen ?? readings.at(0);
  if (used?.xpos) used.xpos = valueOf(used.xpos);
  return { ...segment, readings, chosen };
}

/** The `ann_morphosyntax.xml` of the National Corpus of Polish. */
export const tei: Format = {
  id: 'tei',
  name: 'NKJP TEI',
  recognises: (sample) => xmlDialectOf(sample) === 'tei',
  sentences(input) {
    /** The names of the open `f` elements. */
    const features: string[] = [];
    let segment: OpenSegment | undefined;
    /** How many elements are open from a rejected one down. */
    let rejected = 0;

    return readXml(input, (stream) => ({
      open(name, attributes, line) {
        const [feature, lex] = [features.at(-1), segment?.lexes.at(-1)];
        const { value = '', 'xml:id': id } = attributes;
        if (rejected > 0 || isTrue(attributes['nkjp:rejected'])) rejected++;
        else if (!segment) {
          if (name === 'seg') segment = { line, forms: [], readings: [], lexes: [], noSpaceBefore: false };
          else if (name === 's') stream.begin({ id });
          else if (name === 'p') stream.begin({ newParagraph: true });
          else if (name === 'TEI') stream.begin({ newDocument: valueOf(id ?? '') });
        } else if (name === 'f') {
          features.push(attributes.name ?? '');
          if (attributes.name === 'choice') segment.choice ??= attributes.fVal?.split('#').at(-1);
        } else if (name === 'fs' && attributes.type === 'lex')
          segment.lexes.push({ base: '', ctag: '', descriptions: [] });
        else if (name === 'binary' && feature === 'nps') segment.noSpaceBefore = isTrue(value);
        else if (name === 'symbol' && feature === 'ctag' && lex) lex.ctag = value;
        else if (name === 'symbol' && feature === 'msd') lex?.descriptions.push({ id, msd: value });
      },

      close(name, text) {
        const [feature, lex] = [features.at(-1), segment?.lexes.at(-1)];
        if (rejected > 0) rejected--;
        else if (name === 's') stream.begin();
        else if (!segment) return;
        else if (name === 'f') features.pop();
        else if (name === 'string' && feature === 'orth') segment.forms.push(valueOf(text));
        else if (name === 'string' && feature === 'base' && lex) lex.base = valueOf(text);
        else if (name === 'seg') {
          stream.add(tokenOf(withReadings(segment), input.log), segment.noSpaceBefore);
          segment = undefined;
        }
      },
    }));
  },
};
