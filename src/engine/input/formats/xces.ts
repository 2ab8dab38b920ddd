import type { Format, Input } from './format.ts';
import { SentenceStream } from './sentence-stream.ts';
import { xmlDialectOf } from './xml/dialect.ts';
import {
  readXml,
  valueOf,
  type Attributes,
  type XmlHandler,
  tokenOf,
  type Interpretation,
  type Segment,
} from './xml/read-xml.ts';

class XcesHandler implements XmlHandler {
  readonly stream: SentenceStream;
  private segment: Segment | undefined;
  private chosen: Interpretation | undefined;
  private noSpaceBefore = false;

  constructor(private readonly input: Input) {
    this.stream = new SentenceStream(input.log);
  }

  open(name: string, attributes: Attributes, line: number): void {
    const { segment, stream } = this;
    // The CCL variant writes `sentence` for a chunk of that type.
    if (name === 'sentence' || (name === 'chunk' && attributes.type === 's')) {
      this.input.traits.sentenceEnds = true;
      stream.begin({ id: attributes.id });
    } else if (name === 'chunk') stream.begin({ newParagraph: true });
    else if (name === 'ns') this.noSpaceBefore = true;
    else if (name === 'tok') this.segment ??= { line, forms: [], readings: [] };
    else if (name === 'lex' && segment) {
      const reading: Interpretation = {};
      segment.readings.push(reading);
      if (attributes.disamb === '1' || attributes.disamb === 'true') this.chosen ??= reading;
    }
  }

  close(name: string, text: string): void {
    const { segment } = this;
    const reading = segment?.readings.at(-1);
    if (name === 'chunk' || name === 'sentence') this.stream.begin();
    else if (name === 'orth') segment?.forms.push(valueOf(text));
    else if (name === 'base' && reading) reading.lemma = valueOf(text);
    else if (name === 'ctag' && reading) reading.xpos = valueOf(text);
    else if (name === 'tok' && segment) {
      this.stream.add(tokenOf(segment, this.chosen, this.input.log), this.noSpaceBefore);
      this.segment = this.chosen = undefined;
      this.noSpaceBefore = false;
    }
  }
}

export const xces: Format = {
  id: 'xces',
  name: 'XCES',
  recognises: (sample) => xmlDialectOf(sample) === 'xces',
  sentences(input) {
    input.traits.multiwordTokens = false;
    input.traits.sentenceEnds = false;
    return readXml(input, new XcesHandler(input));
  },
};
