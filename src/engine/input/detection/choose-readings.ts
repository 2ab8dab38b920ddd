import { wordsOf } from '../../corpus/sentence.ts';
import { recordOf } from '../../primitives/group-by.ts';
import {
  fault,
  otherRole,
  ROLES,
  warning,
  type Notice,
  type ProblemKind,
  type Role,
  closeCall,
} from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { type Outcome, attempt, both } from '../../problems/refusal.ts';
import { unpack } from '../archives/unpack.ts';
import { LIST_MARKER } from '../formats/item-lines.ts';
import { type FileSample, shareOf } from '../formats/format.ts';
import { assignRoles } from '../formats/layout/assign-roles.ts';
import { columnTitle, isAboutUnused, unusedIn, type LaidOutGrid } from '../formats/layout/grid.ts';
import { itemsOf, hasSentenceRows } from '../formats/layout/items.ts';
import { Labels, spanColumnsOf } from '../formats/layout/labels.ts';
import { layerByLook } from '../formats/layout/looks.ts';
import { FORMATS } from '../formats/registry.ts';
import { COLUMN_ROLES, hasLayout, withRoles } from '../layout.ts';
import { UNKNOWN_LAYOUT } from '../open.ts';
import { type ReadOptions, type ChatProse, readOptionsOf } from '../read-options.ts';
import { type ReadCorpus, readCorpus, type Source } from '../read.ts';
import { SetMembers } from '../set-members.ts';
import { sharedText, Trials, type LeadFile, type Trial, comparableText } from './trial.ts';

/** How a file is to be read beside the other, and what is to be said of that. */
export interface ChosenReading {
  /** Absent if the file is read as it is by itself. */
  options?: ReadOptions;
  notices: Notice[];
}

const isUndecided = ({ kind }: Notice): boolean => kind === 'unknown-layout' || kind === 'unclear-columns';

/** Whether the other file could change how this one is read. A standard format is never read in another way. */
export function needsOtherFile(read: Outcome<ReadCorpus>): boolean {
  if (!read.ok) return read.notices.some(isUndecided);
  return FORMATS.some(({ id, layouts }) => id === read.value.format && layouts);
}

/** Shares of text: enough to keep a reading, to prefer another, and too little to be the same text. */
const [AGREES, FITS, DIFFERS] = [0.85, 0.7, 0.35];

/** A reading with less text than this may agree by chance. */
const ENOUGH_TEXT = 200;

const tokenLength = ({ text, sentences }: Trial): number =>
  text.length / sentences.flatMap(({ tokens }) => tokens).length;

/** Of the readings that fit a file, the one whose text agrees with the other file. */
function byText(trials: Trials, other: Trial): Trial {
  const { alone, sample, file } = trials;
  const isOpen = alone.sentences.length > 0 ? alone.format?.layouts : alone.error && isUndecided(alone.error);
  const own = sharedText(alone.text, other.text);
  if (!isOpen || hasLayout(file.options) || alone.format?.id === 'arrays' || own.share >= AGREES)
    return alone;
  let best = { trial: alone, count: own.share >= FITS ? 1.1 * own.count : own.count };
  const allowed = file.options.format ?? (hasSentenceRows(sample.lines) ? 'columns' : undefined);
  for (const { id, layouts } of FORMATS.filter((format) => (allowed ?? format.id) === format.id))
    for (const layout of layouts?.(sample, other.text) ?? []) {
      const trial = trials.with({ ...file.options, format: id, ...layout });
      const { count, share } = sharedText(trial.text, other.text);
      const isLongEnough = trial.text.length >= Math.min(ENOUGH_TEXT, other.text.length / 2);
      // A column of whole sentences has the right text too.
      const holdsWords = id !== 'columns' || tokenLength(trial) < 3 * tokenLength(other);
      if (isLongEnough && holdsWords && share >= FITS && count > best.count)
        best = { trial, count: 1.05 * count };
    }
  return best.trial;
}

/** Whether the other file's words stand in this file in their order, far apart. */
function holdsAmongMarkup({ text }: Trials['sample'], other: Trial): boolean {
  const words = other.sentences
    .flatMap(wordsOf)
    .map(({ form }) => form)
    .filter((form) => /\p{L}/u.test(form))
    .slice(0, 100);
  let [at, found, length] = [0, 0, 0];
  for (const word of words) {
    const next = text.indexOf(word, at);
    if (next < 0 || (found > 0 && next > at + 500)) continue;
    [at, found, length] = [next + word.length, found + 1, length + word.length + 1];
  }
  return found >= Math.max(8, 0.9 * words.length) && at >= 1.4 * length;
}

const titles = (grid: LaidOutGrid, indexes: number[]): string =>
  indexes.map((i) => columnTitle(grid, i)).join(' and ');

function sideTaken(grid: LaidOutGrid, role: Role): ProblemKind {
  const used = grid.roles.flatMap((each, i) => (each && !['form', 'id', 'sentence'].includes(each) ? i : []));
  return closeCall(
    'both-sides',
    `This file holds gold and a prediction. As ${role === 'gold' ? 'gold' : 'the prediction'}, Goldlens took ${used.length > 1 ? 'columns' : 'column'} ${titles(grid, used)}, and not ${titles(grid, unusedIn(grid))}.`,
    'If it is the other way round, set the layout yourself.',
  );
}

function twinColumns(grid: LaidOutGrid, rivals: number[]): ProblemKind {
  const message = `Columns ${titles(grid, rivals)} could each be the prediction, and they differ.`;
  const remedy = 'Set the layout (--system-columns in the command), or name one of them "pred" in a header.';
  return fault('ambiguous', 'twin-columns', message, remedy);
}

/** A file can be scored on any of its span columns, unless the user or its format has settled which. */
function labelsIn({ sample, file }: Trials, { format, options, sentences }: Trial): Labels {
  const grid = !hasLayout(file.options) && format?.grid?.(sample, options);
  const words = sentences.flatMap(wordsOf);
  const columns = [words.map(({ form }) => form), words.map(({ spans = '' }) => spans)];
  return new Labels(sentences, spanColumnsOf(grid || { columns, roles: ['form', 'spans'] }));
}

/** Gives each column of labels to the layer whose labels it shares. */
function byLabels(
  { sample }: Trials,
  trial: Trial,
  role: Role,
  labels: Labels,
  log: ProblemLog,
): ReadOptions {
  const grid = trial.format?.grid?.(sample, trial.options);
  if (!grid || trial.sentences.length === 0) return trial.options;
  const { roles, hasBothSides, copies, rivals } = assignRoles(grid, role, labels);
  const note = (problem: ProblemKind): void => log.add(problem, 1, sample.lines[0]);
  const assigned = { ...grid, roles };
  if (rivals.length > 0) note(twinColumns(grid, rivals));
  else if (hasBothSides && copies.length > 0) note(sideTaken(assigned, role));

  for (const i of rivals.length > 0 || roles.includes('mecab') ? [] : unusedIn(assigned)) {
    if (copies.includes(i)) continue;
    const layer = layerByLook(grid.columns[roles.indexOf('form')], grid.columns[i]);
    if (!layer || layer === 'boundary' || roles.includes(layer) || !labels.has(layer)) continue;
    if (layer.endsWith('pos') && roles.includes('tag')) continue;
    const message = `Column ${columnTitle(grid, i)} looks like the layer "${COLUMN_ROLES[layer]}" but was not used, so that layer is not scored.`;
    const remedy = 'To have it scored, give it its role in the file’s layout.';
    note(warning('not-read', `unused-${layer}`, message, remedy));
  }
  if (roles.every((each, i) => each === grid.roles[i])) return trial.options;
  return { ...trial.options, format: trial.format?.id, ...withRoles(grid.layout, roles, grid.names) };
}

const MAX_LINES = 3;
/** Prose has its punctuation on the last word, which tokenized or tagged lines do not. */
const PROSE_END = /\s\S*[\p{L})][.!?:]+\W*$|^\p{L}+[!:]$|[：！]$/u;

/** The greeting, closing lines and list markers of a chat answer, where the other file has nothing like them. */
function chatProse({ lines }: FileSample, own: Trial, other: Trial): ChatProse | undefined {
  const filled = lines.flatMap((text, i) => (text.trim() === '' ? [] : { text, number: i + 1 }));
  const isProse = ({ text }: { text: string }): boolean =>
    PROSE_END.test(text) &&
    !/\S\/\S+\s+\S+\/\S+/.test(text) &&
    sharedText(comparableText(text), other.text).share < 0.3;
  const run = (from: typeof filled): number[] => {
    const length = from.slice(0, MAX_LINES + 1).findIndex((line) => !isProse(line));
    return from.slice(0, Math.max(0, length)).map(({ number }) => number);
  };
  const prose = [...run(filled), ...(own.isWhole && other.isWhole ? run(filled.toReversed()) : [])];
  const data = filled.filter(({ number }) => !prose.includes(number));
  const markers =
    shareOf(data, ({ text }) => LIST_MARKER.test(text) && itemsOf(text).length > 1) >= 0.8 &&
    shareOf(other.sentences, ({ tokens }) => /^(?:\d+[.)]?|[-*•])$/.test(tokens[0]?.form ?? '')) < 0.5;
  return markers || prose.length > 0 ? { lines: prose, markers } : undefined;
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
  const trials = { gold: new Trials(files.gold), system: new Trials(files.system) };
  const logs = { gold: new ProblemLog('gold'), system: new ProblemLog('system') };
  // One file at a time: two free choices could agree on their tags and call that the text.
  const system = byText(trials.system, trials.gold.alone);
  const chosen = { system, gold: byText(trials.gold, system) };

  for (const role of ROLES) {
    const [{ sample, file }, other] = [trials[role], chosen[otherRole(role)]];
    const own = chosen[role];
    const isGuess = own.format?.layouts && !file.options.format && !hasLayout(file.options);
    if (
      isGuess &&
      own.format?.id !== 'arrays' &&
      sharedText(own.text, other.text).share < DIFFERS &&
      holdsAmongMarkup(sample, other)
    )
      logs[role].add(UNKNOWN_LAYOUT, 1, sample.lines[0]);
    const isItemLines = own.format?.layouts && !['columns', 'arrays'].includes(own.format.id);
    const prose =
      role === 'system' && isItemLines && !file.isOneOfSet ? chatProse(sample, own, other) : undefined;
    const options = hasLayout(file.options)
      ? own.options
      : byLabels(trials[role], own, role, labelsIn(trials[otherRole(role)], other), logs[role]);
    if (options !== file.options && logs[role].notices.length === 0)
      logs[role].add(asChosen(options), 1, sample.lines[0]);
    if (prose || options !== own.options)
      chosen[role] = trials[role].with(prose ? { ...options, format: own.format?.id, prose } : options);
  }
  return recordOf(ROLES, (role) => ({
    options: chosen[role].options === files[role].options ? undefined : chosen[role].options,
    notices: logs[role].notices,
  }));
}

/** What was read by a chosen reading, with the notices of the choice. */
export function withChoiceNotices(
  read: Outcome<ReadCorpus>,
  { notices }: ChosenReading,
): Outcome<ReadCorpus> {
  if (!read.ok) return read;
  if (notices.some(({ severity }) => severity === 'error')) return { ok: false, notices };
  // The notice of the two sides already names what was used and what was not.
  const hasSides = notices.some(({ kind }) => kind === 'both-sides');
  const others = read.value.notices.filter(
    (notice) => !hasSides || (!isAboutUnused(notice) && notice.kind !== 'as-columns'),
  );
  return { ok: true, value: { ...read.value, notices: [...notices, ...others] } };
}

/** Whether a file can be scored by itself. */
export function holdsBothSides(file: LeadFile): boolean {
  const { alone, sample } = new Trials(file);
  const grid = alone.format?.grid?.(sample, alone.options);
  return !!grid && alone.sentences.length > 0 && assignRoles(grid, 'gold').hasBothSides;
}

/** Null for a source that cannot be unpacked, or holds nothing. */
function leadFileOf(source: Source): LeadFile | null {
  const options = readOptionsOf(source);
  const log = new ProblemLog('system');
  const found = attempt(() => {
    const [first, second] = new SetMembers(options, log).of(unpack(source, log));
    return first && { ...first, options, isOneOfSet: second !== undefined };
  });
  return (found.ok && found.value) || null;
}

/** Reads two sources, each in the light of the other. `gold` is the gold source as it was read by itself. */
export function readSources(
  sources: Record<Role, Source>,
  gold: Outcome<ReadCorpus>,
): [gold: ReadCorpus, system: ReadCorpus] {
  const read = { gold, system: attempt(() => readCorpus(sources.system, 'system')) };
  const [goldLead, systemLead] = ROLES.some((role) => needsOtherFile(read[role]))
    ? ROLES.map((role) => leadFileOf(sources[role]))
    : [];
  if (goldLead && systemLead) {
    const chosen = chooseReadings({ gold: goldLead, system: systemLead });
    for (const role of ROLES) {
      const again =
        chosen[role].options &&
        attempt(() => readCorpus({ ...sources[role], ...chosen[role].options }, role));
      read[role] = withChoiceNotices(again ?? read[role], chosen[role]);
    }
  }
  return both(read.gold, read.system);
}
