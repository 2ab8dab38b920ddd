import { wordsOf } from '../../corpus/sentence.ts';
import { areSpanTags, tagInMisc } from '../../corpus/span-tags.ts';
import { recordOf } from '../../primitives/group-by.ts';
import { closeCall, fault, ROLES, type Notice, type ProblemKind, type Role } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { taggedWords } from '../formats/answer.ts';
import { declaredGrid } from '../formats/conllup.ts';
import { assignRoles } from '../formats/layout/assign-roles.ts';
import { columnTitles, unusedIn, type LaidOutGrid } from '../formats/layout/grid.ts';
import { hasSentenceRows } from '../formats/layout/items.ts';
import { Labels, spanColumnsOf } from '../formats/layout/labels.ts';
import { FORMATS } from '../formats/registry.ts';
import { hasLayout, withRoles } from '../layout.ts';
import { UNKNOWN_LAYOUT } from '../open.ts';
import type { ReadOptions } from '../read-options.ts';
import { sharedText, Trials, type LeadFile, type Trial, comparableText } from './trial.ts';
import { judgeUnused, offerOf, unusedLabels, type Offer } from './unused-labels.ts';
import { LABEL_LAYERS } from '../formats/layout/looks.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { tagOf, TAG_LAYERS } from '../formats/layout/real-words.ts';

/** How a file is to be read beside the other, and what is to be said of that. */
export interface ChosenReading {
  /** Absent if the file is read as it is by itself. */
  options?: ReadOptions;
  notices: Notice[];
  /** Where it is refused for a column: the ways to score one. */
  offers: Offer[];
}

export const isUndecided = ({ kind }: Notice): boolean =>
  ['unknown-layout', 'unclear-columns', 'cell-count'].includes(kind);

/** One file while its reading is chosen. */
class Side extends Trials {
  trial = this.alone;
  problems: ProblemKind[] = [];
  offers: Offer[] = [];

  /** None where the user has given the roles. */
  grid(): LaidOutGrid | null | undefined {
    const { file, trial } = this;
    if (file.options.columns || file.options.item || trial.sentences.length === 0) return null;
    return trial.format?.grid?.(this.sample, trial.options);
  }

  /** A file can be scored on any of its span columns, unless the user or its format has settled which. */
  labels(): Labels {
    const { sentences, words } = this.trial;
    const columns = [words.map(({ form }) => form), words.map(({ spans = '' }) => spans)];
    return new Labels(sentences, spanColumnsOf(this.grid() ?? { columns, roles: ['form', 'spans'] }));
  }
}

/** Shares of text: enough to keep a reading, to prefer another, and too little to be the same text. */
const [AGREES, FITS, DIFFERS] = [0.85, 0.7, 0.35];

/** A reading with less text than this may agree by chance. */
const ENOUGH_TEXT = 200;

const tokenLength = ({ text, sentences }: Trial): number =>
  text.length / sentences.flatMap(({ tokens }) => tokens).length;

const isOpen = ({ sentences, format, error }: Trial): boolean =>
  sentences.length > 0 ? !!format?.layouts : !!error && isUndecided(error);

/** Of the readings that fit a file, the one whose text agrees with the other file. */
function byText(trials: Trials, other: Trial, isGold: boolean): Trial {
  const { alone, sample, file } = trials;
  const own = sharedText(alone.text, other.text);
  if (!isOpen(alone) || hasLayout(file.options) || own.share >= AGREES) return alone;
  let best = { trial: alone, count: own.share >= FITS ? 1.1 * own.count : own.count };
  const bound =
    alone.format?.id === 'arrays' ? 'arrays' : hasSentenceRows(sample.lines) ? 'columns' : undefined;
  const allowed = file.options.format ?? bound;
  for (const { id, layouts } of FORMATS.filter((format) => (allowed ?? format.id) === format.id))
    for (const layout of layouts?.(sample, other.text) ?? []) {
      const trial = trials.with({ ...file.options, format: id, ...layout });
      const { count, share } = sharedText(trial.text, other.text);
      const isLongEnough = trial.text.length >= Math.min(ENOUGH_TEXT, other.text.length / 2);
      // A column of whole sentences has the right text too.
      const holdsWords = id !== 'columns' || tokenLength(trial) < 3 * tokenLength(other);
      if (isGold && areSpanTags(trial.words.map(({ form }) => form))) continue;
      if (isLongEnough && holdsWords && share >= FITS && count > best.count)
        best = { trial, count: 1.05 * count };
    }
  return best.trial;
}

/** A first row that the other file lacks, and whose labels no other row has, is a header whatever its names. */
function withHeader(trials: Trials, trial: Trial, other: Trial): Trial {
  const [own, theirs] = [trial, other].map(({ words }) => words.map(({ form }) => form));
  const isOneLate = own[0] !== theirs[0] && theirs.slice(0, 3).every((form, i) => form === own[i + 1]);
  const grid =
    isOneLate && trial.format?.id === 'columns' && trial.format.grid?.(trials.sample, trial.options);
  if (!grid || grid.names || hasLayout(trials.file.options)) return trial;
  if (grid.columns.some((values) => values.lastIndexOf(values[0]) > 0)) return trial;
  const names = grid.columns.map(([name]) => name);
  return trials.with({ ...trial.options, format: 'columns', ...withRoles(grid.layout, grid.roles, names) });
}

/** Whether the other file's words stand in this file in their order, far apart. */
function holdsAmongMarkup({ text }: Trials['sample'], other: Trial): boolean {
  const words = other.words.flatMap(({ form }) => (/\p{L}/u.test(form) ? form : [])).slice(0, 100);
  let [at, found, length] = [0, 0, 0];
  for (const word of words) {
    const next = text.indexOf(word, at);
    if (next < 0 || (found > 0 && next > at + 500)) continue;
    [at, found, length] = [next + word.length, found + 1, length + word.length + 1];
  }
  return found >= Math.max(8, 0.9 * words.length) && at >= 1.4 * length;
}

function sideTaken(grid: LaidOutGrid, role: Role): ProblemKind {
  const used = grid.roles.flatMap((each, i) => (each && !['form', 'id', 'sentence'].includes(each) ? i : []));
  return closeCall(
    'both-sides',
    `This file holds gold and a prediction. As ${role === 'gold' ? 'gold' : 'the prediction'}, Goldlens took ${used.length > 1 ? 'columns' : 'column'} ${columnTitles(grid, used)}, and not ${columnTitles(grid, unusedIn(grid))}.`,
    'If it is the other way round, set the layout yourself.',
  );
}

function twinColumns(grid: LaidOutGrid, rivals: number[]): ProblemKind {
  const message = `Columns ${columnTitles(grid, rivals)} could each be the prediction, and they differ.`;
  const remedy = 'Set the layout, or name one of them "pred" in a header.';
  return fault('ambiguous', 'twin-columns', message, remedy);
}

/** Beside a file with spans, CoNLL-U has its own under any key of MISC. */
function byMisc(side: Side, other: Trial): void {
  const { format, words, options } = side.trial;
  const hasSpans = (trial: Trial): boolean => trial.words.some(({ spans = '_' }) => spans !== '_');
  if (format?.id !== 'conllu' || options.format || hasSpans(side.trial) || !hasSpans(other)) return;
  const columns = 'id,form,lemma,upos,xpos,feats,head,deprel,-,spans';
  if (words.some(({ misc = '' }) => tagInMisc(misc))) side.trial = side.with({ ...options, columns });
}

/** Gives each column of labels to the layer whose labels it shares. */
function byLabels(side: Side, role: Role, labels: Labels): void {
  const [{ trial }, grid] = [side, side.grid()];
  if (!grid) return;
  const { roles, hasBothSides, copies, rivals } = assignRoles(grid, role, labels);
  const assigned = { ...grid, roles };
  if (rivals.length > 0) {
    side.problems.push(twinColumns(grid, rivals));
    const layer = LABEL_LAYERS.find((each) => rivals.includes(roles.indexOf(each)));
    side.offers = rivals.flatMap((index) => offerOf(assigned, index, layer));
  } else if (hasBothSides && copies.length > 0) side.problems.push(sideTaken(assigned, role));
  if (roles.every((each, i) => each === grid.roles[i])) return;
  const layout = withRoles(grid.layout, roles, grid.names);
  side.trial = side.with({ ...trial.options, format: trial.format?.id, ...layout });
}

function checkUnused(side: Side, gold: Side): void {
  const { trial, sample } = side;
  const isDeclared = trial.format?.id === 'conllup' && sample.text !== gold.sample.text;
  const grid = isDeclared ? declaredGrid(sample) : side.grid();
  if (!grid || side.offers.length > 0) return;
  const { problems, offers } = judgeUnused(grid, trial.sentences, gold.trial.sentences, gold.grid());
  side.problems.push(...problems);
  // A declaration is no header row, so a layout could not name its columns.
  side.offers = isDeclared ? [] : offers;
}

const partsOf = (text: string): string[] => text.split(/[^\p{L}\p{N}-]+/u);

/** Reads a system's file as a chat answer where that finds gold's words better, and refuses labels that stand among words. */
function byAnswer(side: Side, gold: Trial): void {
  const [{ trial }, { options, isOneOfSet }] = [side, side.file];
  if (!isOpen(trial) || trial.format?.id === 'arrays' || options.format || hasLayout(options) || isOneOfSet)
    return;
  const { words } = trial;
  const own = sharedText(trial.text, gold.text);
  const labels = new Labels(gold.sentences);
  // A table or an item with more to it than a tag would lose the rest.
  const grid = own.share >= FITS && !trial.error && side.grid();
  const used = grid ? grid.roles.filter((role) => role && !['form', 'id', 'sentence'].includes(role)) : [];
  const shared = (values: string[]): number =>
    Math.max(...TAG_LAYERS.map((layer) => labels.shared(layer, values)));
  const isTagged = shared(words.map(tagOf)) >= 0.5;
  const isRich = grid && used.length + unusedLabels(grid, labels).length > 1;
  if (grid && ((isRich && (isTagged || used.length > 1)) || side.problems.length > 0)) return;
  const lines = side.with({ ...options, format: 'answer' });
  const sentences = taggedWords(lines.sentences, gold.sentences);
  const found = sentences.flatMap(wordsOf);
  const gain = sharedText(comparableText(sentences), gold.text).count - own.count;
  const isProse = (at: number): boolean =>
    words.at(at)?.form !== found.at(at)?.form && shared(words.slice(at).slice(0, 1).map(tagOf)) === 0;
  const lastLine = previewUtf8(side.sample.bytes.subarray(-400)).trim().split('\n').at(-1) ?? '';
  const endsInProse =
    trial.format?.id === 'word-tag' && /\p{L}/u.test(lastLine) && shared(partsOf(lastLine)) === 0;
  const hasProse = isProse(0) || (trial.isWhole ? isProse(-1) : endsInProse);
  const isDressed = !isTagged || !!trial.error || (hasProse && trial.text !== gold.text);
  if (found.length > 0 && (gain > 0 || (gain === 0 && isDressed))) {
    side.trial = { ...lines, sentences, words: found, text: comparableText(sentences) };
    [side.problems, side.offers] = [[], []];
  } else if (!isTagged && own.share < 0.95) {
    const share = shared(words.flatMap(({ form }) => partsOf(form)));
    if (share >= 0.05 && share < 0.7) side.problems.push(UNKNOWN_LAYOUT);
  }
}

function asChosen({ format, columns, item, separator }: ReadOptions): ProblemKind {
  const layout =
    columns ??
    item ??
    (separator ? `words with "${separator}" between them` : FORMATS.find(({ id }) => id === format)?.name);
  return closeCall('by-other-file', `Judging by the other file, this one was read as ${layout}.`);
}

/** Detects each file's reading by the other, as explicit read options. What the user has set stays. */
export function chooseReadings(files: Record<Role, LeadFile>): Record<Role, ChosenReading> {
  const [gold, system] = ROLES.map((role) => new Side(files[role]));
  const otherThan = (side: Side): Trial => (side === gold ? system : gold).trial;
  // One file at a time: two free choices could agree on their tags and call that the text.
  for (const side of [system, gold])
    side.trial = withHeader(side, byText(side, otherThan(side), side === gold), otherThan(side));
  byLabels(gold, 'gold', system.labels());
  byLabels(system, 'system', gold.labels());
  byAnswer(system, gold.trial);
  for (const side of [gold, system]) {
    byMisc(side, otherThan(side));
    const [{ trial, problems }, { options }, other] = [side, side.file, otherThan(side)];
    const isGuess = trial.format?.layouts && !options.format && !hasLayout(options);
    const isApart = trial.format?.id !== 'arrays' && sharedText(trial.text, other.text).share < DIFFERS;
    // A list of entities has only a few of gold's words.
    const isListed = side === gold && other.format?.id === 'offsets';
    if (isGuess && isApart && !isListed && holdsAmongMarkup(side.sample, other))
      problems.push(UNKNOWN_LAYOUT);
    if (trial.options !== options && problems.length === 0) problems.push(asChosen(trial.options));
  }
  checkUnused(system, gold);
  return recordOf(ROLES, (role) => {
    const [{ trial, sample, problems, offers }, log] = [{ gold, system }[role], new ProblemLog(role)];
    for (const problem of problems) log.add(problem, 1, sample.lines[0]);
    const options = trial.options === files[role].options ? undefined : trial.options;
    return { options, notices: log.notices, offers };
  });
}

/** Whether a file can be scored by itself. */
export function holdsBothSides(file: LeadFile): boolean {
  const { alone, sample } = new Trials(file);
  const grid = alone.format?.grid?.(sample, alone.options);
  return !!grid && alone.sentences.length > 0 && assignRoles(grid, 'gold').hasBothSides;
}
