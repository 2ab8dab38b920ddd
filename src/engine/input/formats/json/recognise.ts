import { FENCE } from '../item-lines.ts';

/** Tokenized text has quotation marks too, but with white space on their inner side. */
const STRING = String.raw`(?:"(?!\s[^"\n]*\s")(?:[^"\\\n]|\\.){0,400}"|'(?!\s[^'\n]*\s')(?:[^'\\\n]|\\.){0,400}')`;
const LISTS = String.raw`\[[\s[\](,]*`;

const OPENINGS = [
  String.raw`(?:${LISTS})?\{\s*(?:${STRING}\s*(?::|$)|[\w“”]+:\s*["“[]|"\w*$)`,
  String.raw`${LISTS}${STRING}(?:\s*,\s*(?:["'[\d-]|null|None|$)|\s*[\])][\s\])]*(?:,\s*(?:[[(]|$)|[\r\n]\s*[[\x60]|$)|\s*$)`,
  String.raw`${LISTS}"[^\s"]+\s*$`,
  String.raw`\[\[\d+,`,
  String.raw`\[\s*(?:\[\s*)*\{\s*$`,
  String.raw`(?:\[\s*){65}`,
].map((source) => new RegExp(`^${source}`));

/** How much text `opensJson` needs. */
export const OPENING_LENGTH = 1024;
const MAX_PROSE_LINES = 40;

/** Whether text begins as only JSON does, damaged or not. A bracket alone may open a sentence. */
export function opensJson(text: string): boolean {
  const start = text.slice(0, OPENING_LENGTH);
  return OPENINGS.some((opening) => opening.test(start));
}

/** Whether JSON opens the text, or follows a few lines of prose. A tab before it means a table instead. */
export function holdsJson(text: string): boolean {
  const lines = /\S[^\r\n]*/g;
  let previous = '';
  for (let count = 0; count < MAX_PROSE_LINES; count++) {
    const line = lines.exec(text);
    if (!line) return false;
    if (FENCE.test(previous) && /json/i.test(previous) && /^[[{]/.test(line[0])) return true;
    const introduced = count < 3 || FENCE.test(previous) || previous.trimEnd().endsWith(':');
    if ((introduced || line[0].length <= 2 || /^[[{]+"/.test(line[0])) && opensJson(text.slice(line.index)))
      return true;
    if (line[0].trimEnd().includes('\t')) return false;
    previous = line[0];
  }
  return false;
}
