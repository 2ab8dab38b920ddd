import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rawTextOf } from '../support/raw-text.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const ENGLISH = sharedPath('data/ud/UD_English-EWT/r2.9/en_ewt-ud-test.conllu');
const CHINESE = sharedPath('data/ud/UD_Chinese-GSD/r2.9/zh_gsd-ud-test.conllu');

/** A sentence's own `# text` comment, and the space after it unless its last token says there is none. */
function sentenceOf(block: string) {
  const rows = block
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  const lastWord = rows[rows.length - 1];
  const lastToken = rows.find(([id]) => /^\d+-/.test(id) && id.endsWith(`-${lastWord[0]}`)) ?? lastWord;
  return {
    // One English comment has a no-break space, of which its tokens keep no record.
    text: /^# text = (.*)$/m.exec(block)![1].replaceAll('\u00a0', ' '),
    gap: lastToken[9].includes('SpaceAfter=No') ? '' : ' ',
  };
}

function paragraphsOf(path: string) {
  return readFileSync(path, 'utf8')
    .split(/^# new(?:par|doc)\b.*$/m)
    .map((part) =>
      part
        .split('\n\n')
        .filter((block) => block.includes('# text = '))
        .map(sentenceOf),
    )
    .filter((sentences) => sentences.length > 0);
}

test.skipIf(!hasShared)('English raw text is the sentences’ own text, a paragraph a line', () => {
  const paragraphs = paragraphsOf(ENGLISH);
  const lines = rawTextOf(ENGLISH).trimEnd().split('\n\n');
  expect(lines).toEqual(
    paragraphs.map((sentences) =>
      sentences
        .map(({ text, gap }) => text + gap)
        .join('')
        .trimEnd(),
    ),
  );
});

test.skipIf(!hasShared)('Chinese raw text has nothing between its sentences', () => {
  const [sentences] = paragraphsOf(CHINESE);
  expect(rawTextOf(CHINESE)).toBe(`${sentences.map(({ text }) => text).join('')}\n`);
});
