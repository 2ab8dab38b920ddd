/**
 * Gold and system files over one text, made to be hard to align. Plain JavaScript, because the recording
 * script runs it on Node alone. After any change here, run `npm run record`.
 */
import { createHash } from 'node:crypto';
import { seededRandom } from './random.js';

/** Few letters, so that forms repeat. The rare ones lower-case oddly or take two UTF-16 units. */
const LETTERS = [...'aaaabbbbAB', ...'aabbéÉßİΣς中𐐀'];
const SPACES = [' ', '\u00a0', '\u3000'];
const LABELS = {
  lemma: ['a', 'b', 'A', '_'],
  upos: ['NOUN', 'VERB', 'ADP', 'DET'],
  xpos: ['N', 'V', '_'],
  feats: ['_', 'Case=Nom', 'Case=Nom|Number=Sing', 'Number=Sing|Case=Nom', 'Case=Nom|Typo=Yes', 'Typo=Yes'],
  deprel: ['nsubj', 'nsubj:pass', 'obj', 'obl:in', 'conj', 'punct', 'case', 'det', 'aux', 'aux:pass', 'cc'],
};
const PATHS = ['obj', 'obl', 'obl:in', 'obl:on', 'conj>obj', 'conj:and>obl:in', 'conj>obl'];

/** What a file does at one character of the text. Each side strays from a shared plan. */
function drawChoices(random) {
  return {
    endsToken: random.chance(0.55),
    endsSentence: random.chance(0.15),
    multiword: random.chance(0.4),
    rank: random.fraction(),
    extraPath: random.pick(PATHS),
    ...Object.fromEntries(Object.entries(LABELS).map(([name, values]) => [name, random.pick(values)])),
  };
}

function stray(random, choices, rate) {
  const other = drawChoices(random);
  return Object.fromEntries(
    Object.keys(choices).map((key) => [key, (random.chance(rate) ? other : choices)[key]]),
  );
}

function withSpaces(random, letters) {
  return letters
    .map((letter, i) => (i > 0 && random.chance(0.1) ? random.pick(SPACES) : '') + letter)
    .join('');
}

/** Mostly pieces of the token's text, which the other side may have as words too. */
function wordsOfMultiword(random, letters) {
  const forms = [];
  for (let at = 0; at < letters.length || forms.length < 2;) {
    const piece = letters.slice(at, (at += random.chance(0.7) ? 1 : 2));
    const form = piece.length === 0 || random.chance(0.15) ? random.pick(LETTERS) : withSpaces(random, piece);
    forms.push(random.pick([form, form, form.toUpperCase(), form.toLowerCase()]));
  }
  return forms;
}

function cutIntoSentences(random, text, plan) {
  const sentences = [[]];
  let start = 0;
  plan.forEach(({ endsToken, endsSentence }, at) => {
    if (!endsToken && at < text.length - 1) return;
    const letters = text.slice(start, at + 1);
    const form = withSpaces(random, letters);
    const forms = plan[start].multiword ? wordsOfMultiword(random, letters) : [form];
    const words = forms.map((form, i) => ({ ...plan[(start + i) % plan.length], form }));
    sentences.at(-1).push({ form, words });
    if (endsSentence && at < text.length - 1) sentences.push([]);
    start = at + 1;
  });
  return sentences;
}

/** The ID of the nearest word of higher rank, or 0. Ranks rise towards the root, so heads form a tree. */
function headOf(words, index) {
  const outranks = (other) => (words[other].rank - words[index].rank || other - index) > 0;
  const higher = [...words.keys()].filter(outranks);
  return 1 + (higher.sort((a, b) => Math.abs(a - index) - Math.abs(b - index))[0] ?? -1);
}

function enhancedEdges(random, word, head, deprel, nodes) {
  if (random.chance(0.1)) return '_';
  const edges = [`${head}:${deprel}`];
  if (random.chance(0.25)) edges.push(`${head}:${word.extraPath}`);
  if (random.chance(0.25)) edges.push(`${random.pick(nodes)}:${random.pick(PATHS)}`);
  return edges.join('|');
}

function writeSentence(random, tokens, number) {
  const words = tokens.flatMap((token) => token.words);
  const ids = Array.from({ length: words.length + 1 }, (_, id) => id);
  const emptyAfter = ids.filter(() => random.chance(0.08));
  const nodes = [...ids, ...emptyAfter.map((id) => `${id}.1`)];
  const rows = [];
  const addEmptyNode = (id) =>
    emptyAfter.includes(id) && rows.push([`${id}.1`, 'e', ...'______', `${random.pick(ids)}:conj`, '_']);

  let id = 0;
  addEmptyNode(id);
  for (const token of tokens) {
    const isRange = token.words.length > 1;
    const misc = random.pick(['_', '_', 'SpaceAfter=No', 'Gloss=x|SpaceAfter=No']);
    if (isRange) rows.push([`${id + 1}-${id + token.words.length}`, token.form, ...'_______', misc]);
    for (const word of token.words) {
      const head = headOf(words, id++);
      const deprel = head === 0 ? 'root' : word.deprel;
      const deps = enhancedEdges(random, word, head, deprel, nodes);
      const { form, lemma, upos, xpos, feats } = word;
      rows.push([id, form, lemma, upos, xpos, feats, head, deprel, deps, isRange ? '_' : misc]);
      addEmptyNode(id);
    }
  }
  const comments = [...(random.chance(0.2) ? [`# newdoc id = d${number}`] : []), `# sent_id = s${number}`];
  return `${[...comments, ...rows.map((row) => row.join('\t'))].join('\n')}\n\n`;
}

/** `length` counts the characters of the text. */
export function generatePair(seed, length = 120) {
  const random = seededRandom(seed);
  const text = Array.from({ length }, () => random.pick(LETTERS));
  const plan = text.map(() => drawChoices(random));
  const rate = random.pick([0.02, 0.08, 0.25, 0.6]);
  function side() {
    const own = plan.map((choices) => stray(random, choices, rate));
    return cutIntoSentences(random, text, own)
      .map((tokens, i) => writeSentence(random, tokens, i + 1))
      .join('');
  }
  return { gold: side(), system: side() };
}

/** Ties a recorded answer to the pair that it was given for. */
export function fingerprintOf({ gold, system }) {
  return createHash('sha256').update(`${gold}\0${system}`).digest('hex').slice(0, 8);
}
