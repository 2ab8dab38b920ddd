import type { Role } from '../../../problems/notice.ts';
import type { ColumnRole, Roles } from '../../layout.ts';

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

/** Header names and JSON keys, in lower case without punctuation. Of two names for a role, the earlier wins. */
const NAMES: Partial<Record<ColumnRole, string>> = {
  sentence:
    'sentenceid sentid sentenceno sentencenumber sentencenum sentenceindex sentenceidx sentno sentnum sentidx sid sentence sent',
  id: 'id tokenid wordid tokid tid tokenno wordno tokenindex wordindex index idx position no nr i',
  form: 'form token word wordform tokens words forms tok orth surface tokentext wort mot palabra forma text',
  lemma: 'lemma lemmas lemmata lemme lema base baseform',
  upos: 'upos upostag upostags universalpos udpos cpostag cpos',
  xpos: 'xpos xpostag xpostags',
  feats: 'feats features feat ufeats morph morphs morphology',
  head: 'head heads headid headtokenid headindex headidx governor parent',
  deprel:
    'deprel deprels dep relation rel dependency dependencyrelation dependencylabel deprelation deplabel',
  deps: 'deps',
  misc: 'misc',
  spans:
    'ner nertag nertags nerlabel nerlabels ne netag netags bio iob spans chunk chunks chunktag chunktags',
  tag: 'pos postag postags partofspeech wortart tag tags label labels entity entitygroup',
};

const KNOWN = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(' ').map((name, rank) => [name, { role: role as ColumnRole, rank }] as const),
  ),
);

const SIDES: Record<Role, RegExp> = {
  gold: /^(?:gold|true|truth|ref|reference|expected|actual|target|correct|manual|human|standard)s?$/,
  system: /^(?:pred|predict|predicted|prediction|system|sys|output|hyp|hypothesis|guess|auto|y?hat)s?$/,
};

export interface ColumnName {
  role?: ColumnRole;
  /** Lower for a name that is surer of its role. */
  rank: number;
  /** Whose annotation it is, as in `pred` and `gold_lemma`. */
  side?: Role;
}

export function meaningOf(name: string): ColumnName {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u);
  const side = (['system', 'gold'] as const).find((each) => words.some((word) => SIDES[each].test(word)));
  const rest = words.filter((word) => !side || !(SIDES[side].test(word) || word === 'y')).join('');
  // A side alone, as in "pred", names a tag.
  const known = KNOWN.get(side && rest === '' ? 'label' : rest);
  return { rank: Infinity, ...known, side };
}

/** The role that each name gives its column. Of several for one role, the surest has it. */
export function namedRoles(names: readonly string[]): Roles {
  const named = names.map(meaningOf);
  const order = (name: ColumnName, i: number): number =>
    (name.side === 'system' ? 1e6 : 0) + name.rank * 1e3 + i;
  const roles = named.map((name, i) =>
    name.role && !named.some((other, j) => other.role === name.role && order(other, j) < order(name, i))
      ? name.role
      : null,
  );
  // Beside a column that names one layer, as CPOSTAG does beside POSTAG, a plain tag is the other layer.
  const tag = roles.indexOf('tag');
  if (tag >= 0 && roles.includes('upos')) roles[tag] = roles.includes('xpos') ? null : 'xpos';
  else if (tag >= 0 && roles.includes('xpos')) roles[tag] = 'upos';
  return roles;
}

/** The role of each column, if these cells are a header: one that names the tokens and something else. */
export function headerRoles(cells: readonly string[]): Roles | null {
  if (cells.length > 100) return null;
  const roles = namedRoles(cells);
  return roles.includes('form') && roles.filter(Boolean).length > 1 ? roles : null;
}
