import { toUtf8 } from '../../input/decode.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt } from '../../problems/refusal.ts';

/** Pairs of a label and the one to score it as. */
export type LabelMap = readonly (readonly [from: string, to: string])[];

const PENN_BY_UPOS = {
  ADJ: 'JJ JJR JJS AFX',
  ADP: 'IN RP',
  ADV: 'RB RBR RBS WRB',
  AUX: 'MD',
  CCONJ: 'CC',
  DET: 'DT PDT WDT',
  INTJ: 'UH',
  NOUN: 'NN NNS',
  NUM: 'CD',
  PART: 'POS TO',
  PRON: 'EX PRP PRP$ WP WP$',
  PROPN: 'NNP NNPS',
  PUNCT: ". , : `` '' \" ( ) -LRB- -RRB- HYPH NFP",
  SYM: '$ # SYM',
  VERB: 'VB VBD VBG VBN VBP VBZ',
  X: 'FW LS ADD GW XX',
};

/** Tag by tag, so it cannot tell an auxiliary from a verb, or SCONJ from ADP. */
export const PENN_TO_UPOS: LabelMap = Object.entries(PENN_BY_UPOS).flatMap(([upos, tags]) =>
  tags.split(' ').map((tag) => [tag, upos] as const),
);

/** A pipeline that does not know the names of its classes writes `LABEL_3` for 3. */
export function lookupOf(map: LabelMap = []): Map<string, string> {
  const ofIds = map.filter(([from]) => /^\d+$/.test(from));
  return new Map([...ofIds.map(([id, to]) => [`LABEL_${id}`, to] as const), ...map]);
}

/** The two labels of a line. A comma or semicolon separates only where white space does not. */
function columnsOf(line: string): string[] {
  const spaced = line.split(/\s+/);
  const fields = spaced.length > 1 ? spaced : (/^(.+)[,;]([^,;]+)$/.exec(line)?.slice(1) ?? spaced);
  return fields.map((field) => (/^".+"$/.test(field) ? field.slice(1, -1).replaceAll('""', '"') : field));
}

/** The names of class ids in JSON: a model's `config.json`, its `id2label` alone, or a list in the order of the ids. */
function namesInJson(text: string): LabelMap {
  let parsed: { id2label?: object };
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(`its JSON is damaged (${(error as Error).message}). Save the file again.`, {
      cause: error,
    });
  }
  const pairs = Object.entries(parsed.id2label ?? parsed);
  if (pairs.length === 0 || pairs.some(([, name]) => typeof name !== 'string'))
    throw new Error(
      'it has no "id2label". Give the model’s config.json, or JSON such as {"0": "O", "1": "B-PER"}.',
    );
  return pairs;
}

/** Reads a two-column file, or JSON. Throws an error that names the place. */
export function parseLabelMap(text: string): LabelMap {
  if (/^\s*[{[]\s*"[^"]+"\s*[:,]/.test(text)) return namesInJson(text);
  const map = new Map<string, string>();
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.trim();
    const columns = columnsOf(line);
    if (line === '' || (line.startsWith('#') && columns.length !== 2)) return;
    const [from, to] = columns;
    const where = `line ${index + 1} ("${line.slice(0, 60)}")`;
    if (columns.length !== 2)
      throw new Error(
        `${where} does not have two columns. Write a label, a tab, and the label to score it as.`,
      );
    if ((map.get(from) ?? to) !== to)
      throw new Error(`${where} maps ${from} a second time. Keep one line for each label.`);
    map.set(from, to);
  });
  if (map.size === 0)
    throw new Error('it is empty. Write a label, a tab, and the label to score it as, one pair a line.');
  return [...map];
}

/** The same for a file's bytes, in UTF-8 or UTF-16. */
export function readLabelMap(bytes: Uint8Array): LabelMap {
  const text = attempt(() => previewUtf8(toUtf8(bytes, undefined, new ProblemLog('system'))));
  if (!text.ok) throw new Error('it is in a legacy encoding. Save it as UTF-8.');
  return parseLabelMap(text.value);
}
