import type { Sentence, Token, Word } from '../../src/engine/corpus/sentence.ts';

type Layer = 'multiword' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'head' | 'deprel';

export interface StructuredWriter {
  layers: Layer[];
  write(sentences: Sentence[]): string;
}

const WORD_LAYERS: Layer[] = ['lemma', 'upos', 'xpos', 'feats', 'head', 'deprel'];

/** For formats without multi-word tokens: each word becomes a token. */
function flat({ tokens }: Sentence): (Word & { joined: boolean })[] {
  return tokens.flatMap(({ words }, t) =>
    words.map((word, w) => ({ ...word, joined: w === 0 && Boolean(tokens[t - 1]?.noSpaceAfter) })),
  );
}

function entry({ form, lemma, upos, xpos, feats, head, deprel }: Word, id: number): Record<string, unknown> {
  return { id, text: form, lemma, upos, xpos, feats, head, deprel };
}

function numbered<T>({ tokens }: Sentence, write: (token: Token, first: number, misc?: string) => T[]): T[] {
  let next = 1;
  return tokens.flatMap((token) => {
    const first = next;
    next += token.words.length;
    return write(token, first, token.noSpaceAfter ? 'SpaceAfter=No' : undefined);
  });
}

function entries(sentence: Sentence, nested: boolean): Record<string, unknown>[] {
  return numbered(sentence, (token, first, misc) => {
    const words = token.words.map((word, i) => entry(word, first + i));
    if (!token.multiword) return [{ ...words[0], misc }];
    const range = { id: [first, first + words.length - 1], text: token.form, misc };
    return nested ? [{ ...range, expanded: words }] : [range, ...words];
  });
}

function conllu(sentence: Sentence): string {
  const rows = entries(sentence, false).map(({ id, text, lemma, upos, xpos, feats, head, deprel, misc }) =>
    [[id].flat().join('-'), text, lemma, upos, xpos, feats, head, deprel, '_', misc]
      .map((value) => value ?? '_')
      .join('\t'),
  );
  return `${rows.join('\n')}\n\n`;
}

function spacy(sentences: Sentence[]): string {
  const [sents, tokens]: object[][] = [[], []];
  let text = '';
  let end = 0;
  for (const sentence of sentences) {
    const first = tokens.length;
    const start = end + (end > 0 ? 1 : 0);
    for (const { form, joined, lemma, upos, xpos, feats, head, deprel } of flat(sentence)) {
      const gap = joined || end === 0 ? '' : ' ';
      const from = end + gap.length;
      const id = tokens.length;
      text += gap + form;
      end = from + Array.from(form).length;
      const dep = deprel === 'root' ? 'ROOT' : deprel;
      const target = head === undefined ? undefined : head === 0 ? id : first + head - 1;
      tokens.push({ id, start: from, end, tag: xpos, pos: upos, morph: feats, lemma, dep, head: target });
    }
    sents.push({ start, end });
  }
  return JSON.stringify({ text, ents: [], sents, tokens });
}

function columns(sentence: Sentence): string {
  const words = flat(sentence);
  const layers = WORD_LAYERS.map((layer) => [layer, words.map((word) => word[layer] ?? null)]);
  return `${JSON.stringify({ tokens: words.map((word) => word.form), ...Object.fromEntries(layers) })}\n`;
}

function dag(sentence: Sentence): string {
  const rows = flat(sentence).map(({ form, lemma = '_', xpos = '_', joined }, i, all) =>
    [
      i,
      i + 1,
      form,
      lemma,
      xpos,
      '',
      '',
      '1.000',
      '',
      i === all.length - 1 ? 'eos' : '',
      joined ? 'nps' : '',
    ].join('\t'),
  );
  return `${rows.join('\n')}\n\n`;
}

function escaped(text = ''): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tei(sentence: Sentence, s: number): string {
  const segments = flat(sentence).map(
    ({ form, lemma, xpos, joined }, w) =>
      `<seg><fs type="morph"><f name="orth"><string>${escaped(form)}</string></f>` +
      (joined ? '<f name="nps"><binary value="true"/></f>' : '') +
      `<f name="interps"><fs type="lex"><f name="base"><string>${escaped(lemma)}</string></f>` +
      `<f name="ctag"><symbol value="${escaped(xpos)}"/></f><f name="msd"><symbol value="" xml:id="m${s}.${w}"/></f></fs></f>` +
      `<f name="disamb"><fs><f name="choice" fVal="#m${s}.${w}"/></fs></f></fs></seg>\n`,
  );
  return `<s>\n${segments.join('')}</s>\n`;
}

function xces(sentence: Sentence): string {
  const tokens = flat(sentence).map(
    ({ form, lemma, xpos, joined }) =>
      `${joined ? '<ns/>' : ''}<tok><orth>${escaped(form)}</orth>` +
      `<lex disamb="1"><base>${escaped(lemma)}</base><ctag>${escaped(xpos)}</ctag></lex></tok>\n`,
  );
  return `<chunk type="s">\n${tokens.join('')}</chunk>\n`;
}

const ALL: Layer[] = ['multiword', ...WORD_LAYERS];
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Writes a corpus in each structured format, by format id, to test the readers with. */
export const STRUCTURED_WRITERS: Record<string, StructuredWriter> = {
  stanza: {
    layers: ALL,
    write: (all) =>
      JSON.stringify(
        all.map((each) => entries(each, false)),
        null,
        2,
      ),
  },
  trankit: {
    layers: ALL,
    write: (all) =>
      JSON.stringify({ sentences: all.map((each, i) => ({ id: i + 1, tokens: entries(each, true) })) }),
  },
  spacy: { layers: WORD_LAYERS, write: spacy },
  udpipe: { layers: ALL, write: (all) => JSON.stringify({ model: 'toy', result: all.map(conllu).join('') }) },
  arrays: { layers: WORD_LAYERS, write: (all) => all.map(columns).join('') },
  dag: { layers: ['lemma', 'xpos'], write: (all) => all.map(dag).join('') },
  tei: {
    layers: ['lemma', 'xpos'],
    write: (all) => `${DECLARATION}<TEI><text><body><p>\n${all.map(tei).join('')}</p></body></text></TEI>\n`,
  },
  xces: {
    layers: ['lemma', 'xpos'],
    write: (all) =>
      `${DECLARATION}<cesAna><chunkList><chunk type="p">\n${all.map(xces).join('')}</chunk></chunkList></cesAna>\n`,
  },
};
