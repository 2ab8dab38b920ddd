import * as v from 'valibot';
import type { FileRef } from '../experiment/setup.ts';
import type { Answers } from './questions.ts';

/** What a student hands in. It holds no marks: whoever opens it checks the answers again. */

const HEADER = { format: 'goldlens-lab-answers', version: 1 };
export const MAX_ANSWER_CHARACTERS = 4000;
export const MAX_ANSWER_FILE_BYTES = 200_000;

const text = v.pipe(v.string(), v.maxLength(MAX_ANSWER_CHARACTERS));
const FILE = v.object({ name: text, sha256: v.string() });
const CONTENT = v.object({
  version: v.literal(HEADER.version),
  name: text,
  gold: FILE,
  training: v.nullable(FILE),
  answers: v.record(v.string(), text),
});

export interface LabFiles {
  gold: FileRef;
  training: FileRef | null;
}

export interface Sheet {
  name: string;
  answers: Answers;
}

export function writeAnswerFile({ name, answers }: Sheet, files: LabFiles): string {
  const [gold, training] = [files.gold, files.training].map(
    (ref) => ref && { name: ref.name, sha256: ref.file },
  );
  return `${JSON.stringify({ ...HEADER, name: name.trim(), gold, training, answers }, null, 2)}\n`;
}

/** A problem is worded to follow the file's name. */
export function readAnswerFile(content: string, { gold, training }: LabFiles): Sheet | { problem: string } {
  if (!content.includes(`"${HEADER.format}"`)) return { problem: 'is not a file of lab answers.' };
  try {
    const json = JSON.parse(content);
    if (json.version > HEADER.version) return { problem: 'was saved by a newer Goldlens. Update this one.' };
    const file = v.parse(CONTENT, json);
    if (file.gold.sha256 !== gold.file)
      return { problem: `was made for another gold: ${file.gold.name} (${file.gold.sha256.slice(0, 6)}).` };
    if (file.training?.sha256 !== training?.file)
      return {
        problem: `was made with ${file.training ? `another training file: ${file.training.name}` : 'no training file'}.`,
      };
    return { name: file.name, answers: file.answers };
  } catch {
    return { problem: 'is damaged. Ask for it again.' };
  }
}
