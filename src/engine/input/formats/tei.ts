import type { Sentence } from '../../corpus/sentence.ts';
import type { Input } from './format.ts';
import { isTrue, readXml, tokenOf, valueOf, type Segment } from './xml/read-xml.ts';

/** The `ann_morphosyntax.xml` of the National Corpus of Polish. */
export function readTei(input: Input): Generator<Sentence> {
  /** The names of the open `f` elements. */
  const features: string[] = [];
  let segment: (Segment & { noSpaceBefore?: boolean }) | undefined;
  /** How many elements are open from a rejected one down. */
  let rejected = 0;

  return readXml(input, (stream) => ({
    open(name, attributes, line) {
      const [feature, lex] = [features.at(-1), segment?.lexes.at(-1)];
      const { value = '', 'xml:id': id } = attributes;
      if (rejected > 0 || isTrue(attributes['nkjp:rejected'])) rejected++;
      else if (!segment) {
        if (name === 'seg') segment = { line, forms: [], lexes: [] };
        else if (name === 's') stream.begin({ id });
        else if (name === 'p') stream.begin({ newParagraph: true });
        else if (name === 'TEI') stream.begin({ newDocument: valueOf(id ?? '') });
      } else if (name === 'f') {
        features.push(attributes.name ?? '');
        if (attributes.name === 'choice') segment.choice ??= attributes.fVal?.split('#').at(-1);
      } else if (name === 'fs' && attributes.type === 'lex') segment.lexes.push({ descriptions: [] });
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
        stream.add(tokenOf(segment, input.log), segment.noSpaceBefore);
        segment = undefined;
      }
    },
  }));
}
