import type { Sentence } from '../../corpus/sentence.ts';
import type { Input } from './format.ts';
import { isTrue, readXml, tokenOf, valueOf, type Segment } from './xml/read-xml.ts';

export function readXces(input: Input): Generator<Sentence> {
  const { log, traits } = input;
  traits.sentenceEnds = false;
  let segment: Segment | undefined;
  let noSpaceBefore = false;

  return readXml(input, (stream) => ({
    open(name, attributes, line) {
      // The CCL variant writes `sentence` for a chunk of that type.
      if (name === 'sentence' || (name === 'chunk' && attributes.type === 's')) {
        traits.sentenceEnds = true;
        stream.begin({ id: attributes.id });
      } else if (name === 'chunk') stream.begin({ newParagraph: true });
      else if (name === 'ns') noSpaceBefore = true;
      else if (name === 'tok') segment ??= { line, forms: [], lexes: [] };
      else if (name === 'lex' && segment) {
        segment.lexes.push({ id: isTrue(attributes.disamb) ? 'disamb' : undefined, descriptions: [] });
        if (isTrue(attributes.disamb)) segment.choice = 'disamb';
      }
    },

    close(name, text) {
      const lex = segment?.lexes.at(-1);
      if (name === 'chunk' || name === 'sentence') stream.begin();
      else if (name === 'orth') segment?.forms.push(valueOf(text));
      else if (name === 'base' && lex) lex.base = valueOf(text);
      else if (name === 'ctag' && lex) lex.ctag = text;
      else if (name === 'tok' && segment) {
        stream.add(tokenOf(segment, log), noSpaceBefore);
        segment = undefined;
        noSpaceBefore = false;
      }
    },
  }));
}
