import { describe, expect, test } from 'vitest';
import { evaluate, Refusal } from '../../src/engine/index.ts';
import { dogsBark } from '../support/conllu.ts';

/** Two sentences, on lines 1–2 and 4–5. */
const GOOD = dogsBark().repeat(2);

const withLine = (number: number, text: string, file = GOOD) =>
  file
    .split('\n')
    .with(number - 1, text)
    .join('\n');
const row = (fields: string) => fields.replaceAll(' ', '\t');
const BAD_HEAD = row('2 bark bark VERB VBP _ root 0 _ _');

function refusalOf(gold: string | Uint8Array, system: string | Uint8Array): Refusal {
  try {
    evaluate(gold, system);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('The pair was scored, not refused.');
}

describe.each(['gold', 'system'])('a malformed %s file', (file) => {
  const refuse = (content: string | Uint8Array) =>
    file === 'gold' ? refusalOf(content, GOOD) : refusalOf(GOOD, content);

  test.each([
    ['too few columns', row('2 bark bark VERB'), /columns/, /tab/],
    ['too many columns', row('2 bark bark VERB VBP _ 0 root _ _ more'), /columns/, /tab/],
    ['a HEAD that is no number', BAD_HEAD, /HEAD/, /head/],
    ['an ID that became a date', row('2-Mar bark _ _ _ _ _ _ _ _'), /ID/, /spreadsheet/],
    ['the ID 0', row('0 bark bark VERB VBP _ 0 root _ _'), /ID 0/, /from 1/],
    ['a range past its sentence', row('2-3 bark _ _ _ _ _ _ _ _'), /multi-word token/, /range/],
  ])('with %s is refused with file, line, excerpt and remedy', (_, excerpt, message, remedy) => {
    const refusal = refuse(withLine(2, excerpt));
    expect(refusal.notices[0]).toMatchObject({
      severity: 'error',
      file,
      line: 2,
      excerpt,
      message: expect.stringMatching(message),
      remedy: expect.stringMatching(remedy),
    });
    expect(refusal.message).toContain(`${file} file, line 2`);
  });

  test('in a legacy encoding is refused at the first such line', () => {
    const latin1 = Buffer.from(withLine(5, row('2 bärk bark VERB VBP _ 0 root _ _')), 'latin1');
    expect(refuse(latin1).notices[0]).toMatchObject({
      file,
      line: 5,
      excerpt: expect.stringContaining('rk\tbark'),
      remedy: expect.stringContaining('UTF-8'),
    });
  });

  test.each(['', ' \n\n', '# sent_id = 1\n\n'])('that is only %j is refused as empty', (content) => {
    expect(refuse(content).notices[0]).toMatchObject({ file, code: 'empty' });
  });
});

test('the problems of both files come in one pass, grouped by kind', () => {
  const { notices } = refusalOf(
    withLine(2, BAD_HEAD, withLine(5, BAD_HEAD)),
    withLine(4, row('1 Dogs dog NOUN')),
  );
  expect(notices).toMatchObject([
    { file: 'gold', line: 2, count: 2, places: [{ line: 2 }, { line: 5 }] },
    { file: 'system', line: 4, count: 1 },
  ]);
});

test('the excerpt of a long line is short', () => {
  const [{ excerpt }] = refusalOf(GOOD, withLine(2, row(`2 ${'x'.repeat(10_000)} bark VERB`))).notices;
  expect(excerpt).toMatch(/^2\tx{20,200}…$/);
});
