/** CoNLL-U without multi-word tokens, written as other tools would write it. */

function sentencesOf(conllu) {
  return conllu
    .trim()
    .split('\n\n')
    .map((block) => block.match(/^\d+\t.*/gm).map((row) => row.split('\t')));
}

const given = (value) => (value === '_' ? undefined : value);
const quoted = (cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

function stanzaWord([id, text, lemma, upos, xpos, feats, head, deprel]) {
  return { id: +id, text, lemma, upos, xpos: given(xpos), feats: given(feats), head: +head, deprel };
}

function spacyDocument(sentences) {
  const [forms, sents, tokens] = [[], [], []];
  let start = 0;
  for (const rows of sentences) {
    const first = tokens.length;
    for (const [, form, lemma, pos, tag, morph, head, deprel] of rows) {
      const [id, end] = [tokens.length, start + Array.from(form).length];
      const [dep, target] = head === '0' ? ['ROOT', id] : [deprel, first + +head - 1];
      tokens.push({ id, start, end, tag, pos, morph: given(morph) ?? '', lemma, dep, head: target });
      forms.push(form);
      start = end + 1;
    }
    sents.push({ start: tokens[first].start, end: start - 1 });
  }
  return { text: forms.join(' '), ents: [], sents, tokens };
}

/** By the name of the file. Each holds the first eight columns, and JSON is one value. */
const WRITERS = {
  'CoNLL-U.conllu': (all) =>
    all.map((rows) => `${rows.map((row) => `${row.slice(0, 8).join('\t')}\t_\t_\n`).join('')}\n`).join(''),
  'CSV.csv': (all) =>
    `sentence,id,form,lemma,upos,xpos,feats,head,deprel\n${all
      .flatMap((rows, i) => rows.map((row) => `${i + 1},${row.slice(0, 8).map(quoted)}\n`))
      .join('')}`,
  'Stanza.json': (all) => JSON.stringify(all.map((rows) => rows.map(stanzaWord))),
  'spaCy.json': (all) => JSON.stringify(spacyDocument(all)),
};

export function inEachFormat(conllu) {
  const sentences = sentencesOf(conllu);
  return Object.entries(WRITERS).map(([name, write]) => [name, write(sentences)]);
}
