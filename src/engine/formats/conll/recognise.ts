import type { Sample } from '../format.ts';
import { CONLLU_ROLES, headerRoles } from '../table/header.ts';
import { isBareRow, isConllRow } from './row-shape.ts';
import { restoredLines } from './sheet.ts';

function namesOtherColumns(line: string): boolean {
  const roles = headerRoles(line.includes('\t') ? line.split('\t') : line.trim().split(/\s+/));
  if (!roles || line.startsWith('#') || roles.length < 8 || roles.filter(Boolean).length < 4) return false;
  const inPlace = (role: string | null, i: number): boolean =>
    role === null || role === CONLLU_ROLES[i] || (role === 'tag' && (i === 3 || i === 4));
  return !roles.every(inPlace);
}

/** The sample's lines, if they hold CoNLL rows and no header puts the columns in another order. */
export function conllLines(sample: Sample): string[] | null {
  const lines = restoredLines(sample);
  const first = lines.findIndex(isConllRow);
  if (first < 0) return lines.some((line) => line.startsWith('1\t') && isBareRow(line)) ? lines : null;
  return lines.slice(0, first).some(namesOtherColumns) ? null : lines;
}
