/** One invented sentence in each format that the cases need. */
import { createHash } from 'node:crypto';

export const WORDS = [
  ['The', 'the', 'DET', 'DT', 'Definite=Def|PronType=Art', 3, 'det'],
  ['patient', 'patient', 'ADJ', 'JJ', 'Degree=Pos', 3, 'amod'],
  ['herons', 'heron', 'NOUN', 'NNS', 'Number=Plur', 4, 'nsubj'],
  ['watched', 'watch', 'VERB', 'VBD', 'Mood=Ind|Tense=Past|VerbForm=Fin', 0, 'root'],
  ['several', 'several', 'ADJ', 'JJ', 'Degree=Pos', 6, 'amod'],
  ['minnows', 'minnow', 'NOUN', 'NNS', 'Number=Plur', 4, 'obj'],
  ['near', 'near', 'ADP', 'IN', '_', 9, 'case'],
  ['our', 'we', 'PRON', 'PRP$', 'Number=Plur|Person=1|Poss=Yes', 9, 'nmod:poss'],
  ['harbour', 'harbour', 'NOUN', 'NN', 'Number=Sing', 4, 'obl'],
  ['.', '.', 'PUNCT', '.', '_', 4, 'punct'],
];

const each = (write, separator = '') => WORDS.map(write).join(separator);
const text = each(([form]) => form, ' ');

export const row = (id, form, { xpos = '_', head = '_', deprel = '_' } = {}) =>
  `${id}\t${form}\t_\t_\t${xpos}\t_\t${head}\t${deprel}\t_\t_\n`;
export const lone = (form) => `# sent_id = 1\n${row(1, form)}\n`;

export const SENTENCE = {
  text: `${text}\n`,
  conllu: `# text = ${text}\n${each((word, i) => `${i + 1}\t${word.join('\t')}\t${word[5]}:${word[6]}\t_\n`)}\n`,
  columns: `${each((word, i) => `${i + 1},${word.join(',')}\n`)}\n`,
  stanza: JSON.stringify(
    WORDS.map(([text, lemma, upos, xpos, feats, head, deprel], i) => {
      return { id: i + 1, text, lemma, upos, xpos, feats, head, deprel };
    }),
  ),
  spacy: JSON.stringify({
    text,
    tokens: WORDS.map(([form, lemma, pos, tag, morph, head, dep], id) => {
      const start = WORDS.slice(0, id).reduce((at, [before]) => at + before.length + 1, 0);
      return { id, start, end: start + form.length, tag, pos, morph, lemma, dep, head: head ? head - 1 : id };
    }),
  }),
  brackets: `(S ${each(([form, , , xpos]) => `(${xpos} ${form})`, ' ')})\n`,
  mecab: `${each(([form, lemma]) => `${form}\t名詞,一般,*,*,*,*,${lemma},*,*\n`)}EOS\n`,
  pairs: JSON.stringify(WORDS.map(([form, , upos]) => [form, upos])),
  tokens: JSON.stringify(WORDS.map(([form]) => form)),
  tei: `<s>\n${each(
    ([form, lemma, , xpos], i) => `<seg>
  <fs type="morph">
    <f name="orth"><string>${form}</string></f>
    <f name="interps">
      <fs type="lex">
        <f name="base"><string>${lemma}</string></f>
        <f name="ctag"><symbol value="${xpos}"/></f>
        <f name="msd"><symbol value="" xml:id="m${i}"/></f>
      </fs>
    </f>
    <f name="disamb"><fs type="tool_report"><f name="choice" fVal="#m${i}"/></fs></f>
  </fs>
</seg>\n`,
  )}</s>\n`,
};

export const COLUMNS_HEADER = 'id,form,lemma,upos,xpos,feats,head,deprel\n';
export const XCES_TOKEN = '<tok><orth>a</orth><lex disamb="1"><base>a</base><ctag>x</ctag></lex></tok>';

/** Letters that share no run with those of another number, so that files which open with them are different texts. */
export const opening = (number) => createHash('sha256').update(String(number)).digest('hex').repeat(5);
