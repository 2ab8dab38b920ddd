import type { FileNotice } from '../engine/experiment/compare-files.ts';
import { groupBy } from '../engine/primitives/group-by.ts';
import { integer } from '../engine/primitives/numbers.ts';
import type { Notice, Role } from '../engine/problems/notice.ts';
import { isEnhanced, type ItemMetric } from '../engine/scoring/metrics/item-metrics.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import { helpOn } from './usage.ts';

const LABELS = { info: 'note', warning: 'warning', error: 'error' };
const PLACES_SHOWN = 3;

/** Control characters from a file must not reach the terminal as commands. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, (c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** A remedy names no flag, since the app shows it too. These are its words, and what they mean in the command. */
const FLAGS = {
  'label map': '--label-map',
  'letter-case fix': '--fix-label-case',
  'allow several roots': '--multiple-roots-okay',
  'only the sentences that it has': '--covered-only',
  'measure their agreement': 'goldlens agree',
};

/** Names only the flags that `command` takes. */
function withFlags(
  { code, remedy = '', file }: Pick<FileNotice, 'code' | 'remedy' | 'file'>,
  command: string,
): string {
  const takes = (flag: string): boolean => !flag.startsWith('--') || helpOn(command).includes(flag);
  const named = Object.entries(FLAGS)
    .filter(([, flag]) => takes(flag))
    .reduce((text, [words, flag]) => text.replace(words, `$& (${flag})`), remedy);
  const own = takes('--gold-columns') ? `--${file}-` : '--';
  if (code === 'encoding' && remedy.includes('Choose')) return `${named} The flag is ${own}encoding.`;
  return /\bthe layout\b/.test(remedy)
    ? `${named} The flags are ${own}columns, ${own}item and ${own}separator.`
    : named;
}

function describe(notice: Notice, path: string, command: string): string {
  const times = notice.count > 1 ? ` (${integer(notice.count)} times)` : '';
  const lines = [
    `${path}${notice.part ? `/${notice.part}` : ''}:${notice.line}: ${LABELS[notice.severity]} [${notice.code}]: ${notice.message}${times}`,
  ];
  const places = notice.places.filter((place) => place.excerpt.trim() !== '');
  for (const place of places.slice(0, notice.severity === 'info' ? 1 : PLACES_SHOWN))
    lines.push(`  ${place.part ? `${place.part}, ` : ''}line ${place.line}: ${place.excerpt}`);
  if (notice.severity !== 'info') lines.push(`  ${withFlags(notice, command)}`);
  return printable(`${lines.join('\n')}\n`);
}

export function printNotices(command: string, notices: readonly Notice[], paths: Record<Role, string>): void {
  for (const notice of notices) process.stderr.write(describe(notice, paths[notice.file], command));
}

/** Says why scores of a printed table mean nothing. Few files have enhanced edges, so only gold's are missed. */
export function printMissingLayers(
  metrics: Report['metrics'],
  printed: readonly ItemMetric[],
  paths: Record<Role, string>,
): void {
  for (const [role, status, verb] of [
    ['gold', 'not-annotated', 'annotate'],
    ['system', 'not-predicted', 'predict'],
  ] as const) {
    const missing = printed.filter(
      (metric) => metrics[metric].status === status && (role === 'system' || !isEnhanced(metric)),
    );
    if (missing.length > 0)
      process.stderr.write(
        printable(
          `${paths[role]}: note [${status}]: This file does not ${verb} what ${missing.join(', ')} ${missing.length > 1 ? 'need, so those scores mean' : 'needs, so that score means'} nothing.\n`,
        ),
      );
  }
}

/** Of an experiment's notices, so many of one kind are printed. */
const FILES_SHOWN = 5;

export function printFileNotices(notices: readonly FileNotice[]): void {
  for (const same of groupBy(notices, ({ code, severity, message }) =>
    code === 'left-out' ? message : code + severity,
  )) {
    const lines = same
      .slice(0, FILES_SHOWN)
      .map(({ path, file, line, severity, code, message, remedy }) =>
        [
          `${path}${line ? `:${line}` : ''}: ${LABELS[severity]} [${code}]: ${message}`,
          ...(severity === 'error' ? [withFlags({ code, remedy, file }, 'compare')] : []),
        ].join(' '),
      );
    if (same.length > FILES_SHOWN)
      lines.push(`  And ${integer(same.length - FILES_SHOWN)} more like it, which --json lists.`);
    process.stderr.write(printable(`${lines.join('\n')}\n`));
  }
}

/** Says why a check failed, if it did, and gives the exit status. */
export function failWith(reasons: readonly string[]): number {
  for (const reason of reasons) process.stderr.write(printable(`goldlens: ${reason}.\n`));
  return reasons.length > 0 ? 3 : 0;
}
