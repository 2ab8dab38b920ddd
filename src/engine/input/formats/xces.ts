import type { Format } from './format.ts';
import { xmlDialectOf, isTrue, readXml, tokenOf, valueOf, type Segment } from './xml/read-xml.ts';

export const xces: Format = {
  id: 'xces',
  name: 'XCES',
  recognises: (sample) => xmlDialectOf(sample) === 'xces',
  sentences(input) {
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
        else if (name === 'tok') segment ??= { line, forms: [], readings: [] };
        else if (name === 'lex' && segment) {
          segment.readings.push({});
          if (isTrue(attributes.disamb)) segment.chosen ??= segment.readings.at(-1);
        }
      },

      close(name, text) {
        const reading = segment?.readings.at(-1);
        if (name === 'chunk' || name === 'sentence') stream.begin();
        else if (name === 'orth') segment?.forms.push(valueOf(text));
        else if (name === 'base' && reading) reading.lemma = valueOf(text);
        else if (name === 'ctag' && reading) reading.xpos = valueOf(text);
        else if (name === 'tok' && segment) {
          stream.add(tokenOf(segment, log), noSpaceBefore);
          segment = undefined;
          noSpaceBefore = false;
        }
      },
    }));
  },
};
