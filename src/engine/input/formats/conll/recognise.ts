import type { FileSample } from '../format.ts';
import { CONLLU_ROLES, headerRoles } from '../layout/names.ts';
import { isBareRow, isConllRow, isTabbedRow } from './row-shape.ts';
import { restoredLines } from './sheet.ts';

function namesOtherColumns(line: string): boolean {
  const roles = headerRoles(line.includes('\t') ? line.split('\t') : line.trim().split(/\s+/));
  if (!roles || line.startsWith('#') || roles.length < 8 || roles.filter(Boolean).length < 4) return false;
  const inPlace = (role: string | null, i: number): boolean =>
    role === null || role === CONLLU_ROLES[i] || (role === 'tag' && (i === 3 || i === 4));
  return !roles.every(inPlace);
}

/** Among this many other lines, a single one that splits at its spaces like a row is only a sentence. */
const MANY_LINES = 20;

function isChanceRow(lines: string[]): boolean {
  if (lines.some(isTabbedRow) || lines.filter(isConllRow).length > 1) return false;
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#')).length > MANY_LINES;
}

/** The sample's lines, if they hold CoNLL rows and no header puts the columns in another order. */
export function conllLines(sample: FileSample): string[] | null {
  const lines = restoredLines(sample);
  const first = lines.findIndex(isConllRow);
  if (first < 0) return lines.some((line) => line.startsWith('1\t') && isBareRow(line)) ? lines : null;
  return isChanceRow(lines) || lines.slice(0, first).some(namesOtherColumns) ? null : lines;
}
