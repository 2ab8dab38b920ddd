/** What a column holds. `tag` is a tag of no stated layer. */
export type ColumnRole =
  | 'sentence'
  | 'id'
  | 'form'
  | 'lemma'
  | 'upos'
  | 'xpos'
  | 'feats'
  | 'head'
  | 'deprel'
  | 'deps'
  | 'misc'
  | 'tag';

/** The roles of the ten columns of CoNLL-U. */
export const CONLLU_ROLES: readonly ColumnRole[] = [
  'id',
  'form',
  'lemma',
  'upos',
  'xpos',
  'feats',
  'head',
  'deprel',
  'deps',
  'misc',
];

/** Names in lower case, without spaces or punctuation. Of two names for a role, the earlier wins. */
const NAMES: Record<ColumnRole, string> = {
  sentence:
    'sentenceid sentid sentenceno sentencenumber sentencenum sentenceindex sentenceidx sentno sentnum sentidx sid sentence sent',
  id: 'id tokenid wordid tokid tid tokenno wordno tokenindex wordindex index idx position no nr i',
  form: 'form token word wordform tokens words tok orth surface tokentext wort mot palabra forma text',
  lemma: 'lemma lemmas lemmata lemme lema base baseform',
  upos: 'upos upostag universalpos udpos cpostag cpos',
  xpos: 'xpos xpostag',
  feats: 'feats features feat ufeats morph morphology',
  head: 'head headid headindex headidx governor parent',
  deprel: 'deprel dep relation rel dependency dependencyrelation dependencylabel deprelation deplabel',
  deps: 'deps',
  misc: 'misc',
  tag: 'pos postag postags partofspeech wortart tag tags label labels',
};

const KNOWN = new Map(
  (Object.keys(NAMES) as ColumnRole[]).flatMap((role) =>
    NAMES[role].split(' ').map((name, rank) => [name, { role, rank }] as const),
  ),
);

/** The role of each column, if these cells are a header: one that names the tokens and something else. */
export function headerRoles(cells: readonly string[]): (ColumnRole | null)[] | null {
  if (cells.length > 100) return null;
  const named = cells.map((cell) => KNOWN.get(cell.toLowerCase().replace(/[^\p{L}\d]/gu, '')));
  const roles = named.map((name, i) => {
    const beaten = named.some(
      (other, j) => name && other?.role === name.role && (other.rank - name.rank || j - i) < 0,
    );
    return name && !beaten ? name.role : null;
  });
  // Beside a column that names one layer, as CPOSTAG does beside POSTAG, a plain tag is the other layer.
  const tag = roles.indexOf('tag');
  if (tag >= 0 && roles.includes('upos')) roles[tag] = roles.includes('xpos') ? null : 'xpos';
  else if (tag >= 0 && roles.includes('xpos')) roles[tag] = 'upos';
  return roles.includes('form') && roles.filter(Boolean).length > 1 ? roles : null;
}

export function namesTokens(cell: string): boolean {
  return KNOWN.get(cell.toLowerCase())?.role === 'form';
}
