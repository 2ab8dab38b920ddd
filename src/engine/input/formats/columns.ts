import { fault } from '../../problems/notice.ts';
import { closeCall } from './close-call.ts';
import type { Format } from './format.ts';
import { isNotTable } from './not-text.ts';
import { sampleOf } from './sample.ts';
import { readTable } from './table/read-table.ts';
import { shapeOf, type Shape } from './table/shape.ts';

const ADD_HEADER =
  'Put one token in each row, under a header row such as: sentence, id, form, lemma, upos, head, deprel.';
const UNCLEAR = fault('ambiguous', 'unclear-columns', 'It is not clear what each column holds.', ADD_HEADER);

function describe({ roles }: Shape): string {
  const names = roles.map((role) => (role === 'form' ? 'token' : (role ?? 'ignored')));
  return `The file was read as columns, in this order: ${names.join(', ')}.`;
}

export const columns: Format = {
  id: 'columns',
  name: 'Token and tag columns',
  recognises: (sample) => !isNotTable(sample) && shapeOf(sample) !== null,
  sentences(input) {
    const sample = sampleOf(input.bytes);
    const shape = shapeOf(sample);
    const first = Math.max(0, shape?.headerLine ? shape.headerLine - 1 : sample.lines.findIndex(Boolean));
    if (!shape || shape.ambiguous) throw input.log.refusal(UNCLEAR, first + 1, sample.lines[first]);
    if (shape.guessed || shape.roles.includes(null)) {
      const choice = closeCall(
        'as-columns',
        describe(shape),
        `If that is wrong, choose another format. Or: ${ADD_HEADER}`,
      );
      input.log.addOnce(choice, first + 1, sample.lines[first]);
    }
    return readTable(input, shape);
  },
};
