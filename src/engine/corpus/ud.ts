/** The inventories of Universal Dependencies that the CoNLL 2018 metrics refer to. */

import { memoizeWeak } from '../primitives/memoize.ts';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

export const UPOS_TAGS = setOf(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X',
);

export const CONTENT_RELATIONS = setOf(
  'nsubj obj iobj csubj ccomp xcomp obl vocative expl dislocated advcl advmod discourse nmod appos ' +
    'nummod acl amod conj fixed flat compound list parataxis orphan goeswith reparandum root dep',
);

export const FUNCTIONAL_RELATIONS = setOf('aux cop mark det clf case cc');

const UNIVERSAL_FEATURES = setOf(
  'PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree VerbForm ' +
    'Mood Tense Aspect Voice Evident Polarity Person Polite',
);

/** A relation without its subtype: `nmod:poss` gives `nmod`. */
export function baseRelation(relation: string): string {
  const colon = relation.indexOf(':');
  return colon < 0 ? relation : relation.slice(0, colon);
}

/** The universal features of a FEATS value, sorted; `_` when it has none. */
export function universalFeatures(feats: string): string {
  const universal = feats.split('|').filter((feature) => {
    const equals = feature.indexOf('=');
    return UNIVERSAL_FEATURES.has(equals < 0 ? feature : feature.slice(0, equals));
  });
  return universal.sort().join('|') || '_';
}

/** The same for all the values of a column. */
export const baseRelations = memoizeWeak((values: readonly string[]) => values.map(baseRelation));
export const universalFeatureSets = memoizeWeak((values: readonly string[]) => values.map(universalFeatures));

/** Each feature's value by its name. One without a name is called by its position: `#1`, `#2`. */
export function featuresOf(feats: string): Map<string, string> {
  const features = feats.split('|').map((feature, i): [string, string] => {
    const at = feature.indexOf('=');
    return at < 0 ? [`#${i + 1}`, feature] : [feature.slice(0, at), feature.slice(at + 1)];
  });
  return new Map(features.filter(([, value]) => value !== '_' && value !== ''));
}
