import type { Sentence } from '../../../corpus/sentence.ts';
import { checkSentence } from '../../../problems/limits.ts';
import { fault, warning } from '../../../problems/notice.ts';
import type { ColumnRole } from '../../layout.ts';
import { blockToSentence } from '../conll/block-to-sentence.ts';
import { INNER_BLANK, type Block } from '../conll/blocks.ts';
import { BAD_ID, faultOfFields, DOTTED_ID, ROOT_AS_HEAD, spellsRoot, withoutDot } from '../conll/rows.ts';
import { type Input, sampleOf } from '../format.ts';
import { marksSentences, UNTAGGED } from '../item-lines.ts';
import { joinCharacters } from '../layout/characters.ts';
import { mecabFeatures } from '../layout/mecab.ts';
import { CONLLU_ROLES } from '../layout/names.ts';
import { columnValue } from '../sentence-stream.ts';
import type { Shape } from './shape.ts';
import { entriesOf } from './table-rows.ts';

const HEADS_WITHOUT_IDS = fault(
  'malformed',
  'heads-without-sentences',
  'The table has heads, but neither word IDs nor sentence ends to count them from.',
  'Add an ID column, or a blank line after each sentence.',
);

const ODD_LABEL = warning(
  'odd-sentence-number',
  'odd-sentence-number',
  'The sentence column is empty on the first row, or mixes numbers with other values. Each change in it began a sentence.',
  'Give every row of a sentence the same number.',
);

const WEBANNO_ESCAPE = /\\([\\[\]|_;*]|->)/g;

/** `01`, `1.0` and a full-width `１` all name sentence 1. */
function sentenceLabel(cell = ''): string {
  return cell
    .normalize('NFKC')
    .replace(/^0+(?=\d+$)/, '')
    .replace(/^(\d+)[.,]0$/, '$1');
}

function isOddLabel(label: string, previous: string): boolean {
  if (!label || !previous) return !label && !previous;
  return /^\d+$/.test(label) !== /^\d+$/.test(previous);
}

/** pandas writes whole numbers as `3.0` in a column that has gaps. */
const wholeNumber = (cell: string): string => (cell.endsWith('.0') ? cell.replace(/^(\d+)\.0$/, '$1') : cell);

/** An index of -1 would be looked up as a name, which is many times slower. */
const cellAt = (cells: string[], at: number): string => (at < 0 ? '' : (cells[at] ?? ''));

const newBlock = (): Block => ({ comments: [], rows: [], damaged: false });

/** R writes NA for no value. It shows in a column where NA can be nothing else. */
function writesNa({ names, roles, columns }: Shape): boolean {
  const isTelling = (i: number): boolean =>
    ['upos', 'feats', 'head', 'deprel', 'deps', 'misc'].includes(roles[i] ?? '');
  return (
    !!names &&
    (names.includes('doc_id') || columns.some((values, i) => isTelling(i) && values.includes('NA')))
  );
}

export function* readTable(input: Input, shape: Shape): Generator<Sentence> {
  const { log, traits } = input;
  const { roles } = shape;
  const has = (role: ColumnRole): boolean => roles.includes(role);
  const sources = CONLLU_ROLES.map((role) => roles.indexOf(role === 'upos' && has('tag') ? 'tag' : role));
  const [sentenceAt, idAt, tagAt, mecabAt] = (['sentence', 'id', 'tag', 'mecab'] as const).map((role) =>
    roles.indexOf(role),
  );
  const spansAt = roles.indexOf('spans');
  const hasHead = has('head');
  if (has('boundary')) sources[9] = roles.indexOf('boundary');
  const hasNa = writesNa(shape);
  const ids = shape.columns[idAt] ?? [];
  // IDs may also run on through the file.
  const idsRestart = ids.filter((id) => id === '1').length > 1;
  // `3.1` on every row is the first word of the third sentence.
  const isCompound = ids.length > 0 && ids.every((id) => /^\d+(?:[-.][1-9]\d*)+$/.test(id));
  // Heads then go by position, and what they count from is found out later.
  const countsFromZero = ids[0] === '0' && !/root/i.test(shape.columns[sources[1]][0]);
  const isEscaped = sampleOf(input.bytes).text.startsWith('#FORMAT=WebAnno');
  traits.loneTags = tagAt >= 0;

  let block = newBlock();
  let sentences = 0;
  let tokens = 0;
  let label = '';
  let newLabel = '';
  let labelCell: string | undefined;
  let lastId = -1;

  function* close(endsFile = false): Generator<Sentence> {
    if (block.rows.length === 0) return;
    const sentence = blockToSentence(block, endsFile, log);
    block = newBlock();
    lastId = -1;
    sentences++;
    if (sentence) yield has('boundary') ? joinCharacters(sentence, input) : sentence;
  }

  let comments: string[] = [];
  let ended = false;
  for (const entry of entriesOf(input, shape)) {
    if (entry.type === 'comment') comments.push(entry.text);
    if (entry.type === 'end') ended = true;
    if (entry.type !== 'row') continue;

    const { line } = entry;
    const cells = isEscaped ? entry.cells.map((cell) => cell.replace(WEBANNO_ESCAPE, '$1')) : entry.cells;
    const sentenceCell =
      isCompound && sentenceAt < 0 ? cellAt(cells, idAt).split(/[-.]/)[0] : cellAt(cells, sentenceAt);
    const written = isCompound ? '' : wholeNumber(cellAt(cells, idAt));
    const id = withoutDot(written) ?? written;
    if (id !== written) log.add(DOTTED_ID, line.number, line.text);
    const number = parseInt(id, 10);
    const isJoined = id.length > 2 && /^\d+[-./ ]+\w/.test(id);
    // A range or an empty node.
    const isPart = isJoined && /^\d+[-.]\d+$/.test(id);
    const isEmptyNode = isPart && id.includes('.');
    const isNewCell = sentenceCell !== labelCell;
    labelCell = sentenceCell;
    if (isNewCell) newLabel = sentenceLabel(labelCell);
    if (sentenceAt >= 0 && (isNewCell || !label) && isOddLabel(newLabel, label))
      log.add(ODD_LABEL, line.number, line.text);
    // Where sentences are numbered, the numbers outrank blank lines.
    const goesOn = ended && hasHead && idsRestart && lastId > 0 && number === lastId + 1;
    const opens = newLabel ? newLabel !== label : ended && !goesOn;
    if (goesOn && !opens) log.add(INNER_BLANK, line.number, line.text);
    if (opens || (!isEmptyNode && number <= 1 && number <= lastId)) yield* close();
    label = newLabel || label;
    if (!isPart && number >= 0) lastId = number;
    if (block.rows.length === 0) block.comments = comments;
    comments = [];

    const fields = sources.map((at) => cellAt(cells, at) || '_');
    // Without heads, nothing refers to the IDs, which may count from anywhere.
    fields[0] = isPart || (hasHead && !countsFromZero) ? id : '';
    fields[1] = columnValue(cells[sources[1]] ?? '');
    if (fields[2] === '<unknown>') fields[2] = '_';
    if (hasNa)
      for (let i = /^na$/i.test(fields[1]) ? 3 : 2; i < fields.length; i++)
        if (fields[i] === 'NA') fields[i] = '_';
    if (mecabAt >= 0) {
      const { xpos, lemma } = mecabFeatures(cells[mecabAt] ?? '');
      [fields[4], fields[2]] = [xpos || '_', has('lemma') ? fields[2] : (lemma ?? '_')];
    }
    if (spellsRoot(fields[6], fields[7])) {
      fields[6] = '0';
      log.add(ROOT_AS_HEAD, line.number, line.text);
    }
    if (isPart && !isEmptyNode) traits.multiwordTokens = true;
    const labelAt = tagAt >= 0 ? tagAt : spansAt;
    if (labelAt >= 0 && !isPart && !cells[labelAt]) log.add(UNTAGGED, line.number, line.text);
    const problem = faultOfFields(fields) ?? (isJoined && !isPart ? BAD_ID : null);
    if (problem) log.add(problem, line.number, line.text);
    block.damaged ||= problem !== null;
    checkSentence(
      block.rows.push({ fields, spans: cellAt(cells, spansAt) || undefined, line }),
      log,
      line.number,
      line.text,
    );
    tokens++;
    ended = fields[3] === 'SENT' || fields[4] === 'SENT';
  }
  const firstRow = block.rows[0];
  yield* close(true);
  traits.sentenceEnds = marksSentences(sentences, has('sentence') || ended || hasHead, tokens);
  if (!traits.sentenceEnds && has('head') && !has('id'))
    log.add(HEADS_WITHOUT_IDS, firstRow.line.number, firstRow.line.text);
}
