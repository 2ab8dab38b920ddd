import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Format } from './format.ts';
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

const isTrue = (value: string | undefined): boolean => value === 'true' || value === '1';

class TeiHandler implements XmlHandler {
  readonly stream: SentenceStream;
  /** The names of the open `f` elements. */
  private readonly features: string[] = [];
  private segment: OpenSegment | undefined;
  /** How many elements are open from a rejected one down. */
  private rejected = 0;

  constructor(private readonly log: ProblemLog) {
    this.stream = new SentenceStream(log);
  }

  open(name: string, attributes: Attributes, line: number): void {
    const { segment, stream } = this;
    if (this.rejected > 0 || isTrue(attributes['nkjp:rejected'])) this.rejected++;
    else if (segment) this.openInSegment(segment, name, attributes);
    else if (name === 'seg')
      this.segment = { line, forms: [], readings: [], lexes: [], noSpaceBefore: false };
    else if (name === 's') stream.begin({ id: attributes['xml:id'] });
    else if (name === 'p') stream.begin({ newParagraph: true });
    else if (name === 'TEI') stream.begin({ newDocument: valueOf(attributes['xml:id'] ?? '') });
  }

  close(name: string, text: string): void {
    const { segment } = this;
    if (this.rejected > 0) this.rejected--;
    else if (name === 's') this.stream.begin();
    else if (!segment) return;
    else if (name === 'f') this.features.pop();
    else if (name === 'seg') this.closeSegment(segment);
    else if (name === 'string') {
      const feature = this.features.at(-1);
      const lex = segment.lexes.at(-1);
      if (feature === 'orth') segment.forms.push(valueOf(text));
      else if (feature === 'base' && lex) lex.base = valueOf(text);
    }
  }

  private openInSegment(segment: OpenSegment, name: string, attributes: Attributes): void {
    const feature = this.features.at(-1);
    const lex = segment.lexes.at(-1);
    const { value = '' } = attributes;
    if (name === 'f') {
      this.features.push(attributes.name ?? '');
      if (attributes.name === 'choice') segment.choice ??= attributes.fVal?.split('#').at(-1);
    } else if (name === 'fs' && attributes.type === 'lex')
      segment.lexes.push({ base: '', ctag: '', descriptions: [] });
    else if (name === 'binary' && feature === 'nps') segment.noSpaceBefore = isTrue(value);
    else if (name === 'symbol' && lex) {
      if (feature === 'ctag') lex.ctag = value;
      else if (feature === 'msd') lex.descriptions.push({ id: attributes['xml:id'], msd: value });
    }
  }

  private closeSegment(segment: OpenSegment): void {
    let chosen: Interpretation | null | undefined = segment.choice === undefined ? undefined : null;
    for (const { base, ctag, descriptions } of segment.lexes) {
      if (descriptions.length === 0) segment.readings.push({ lemma: base, xpos: ctag });
      for (const { id, msd } of descriptions) {
        const reading = { lemma: base, xpos: msd ? `${ctag}:${msd}` : ctag };
        segment.readings.push(reading);
        if (id !== undefined && id === segment.choice) chosen ??= reading;
      }
    }
    const used = chosen ?? segment.readings.at(0);
    if (used?.xpos) used.xpos = valueOf(used.xpos);
    this.stream.add(tokenOf(segment, chosen, this.log), segment.noSpaceBefore);
    this.segment = undefined;
  }
}

/** The `ann_morphosyntax.xml` of the National Corpus of Polish. */
export const tei: Format = {
  id: 'tei',
  name: 'NKJP TEI',
  recognises: (sample) => xmlDialectOf(sample) === 'tei',
  sentences(input) {
    input.traits.multiwordTokens = false;
    return readXml(input, new TeiHandler(input.log));
  },
};
