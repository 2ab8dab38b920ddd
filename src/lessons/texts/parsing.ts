import { percent } from '../../engine/primitives/numbers.ts';
import { type ExampleLesson, side } from '../lesson.ts';

export const parsing: ExampleLesson = {
  id: 'parsing',
  before: [
    'A word’s *lemma* is its dictionary form, and its *features* give its number, tense and so on. Both are scored like tags; UFeats needs all of a word’s universal features to be right at once.',
    'A dependency parser gives each word a *head*, the word that it hangs from, and a *relation* to that head. *UAS* counts the words with the right head. *LAS* wants the right relation too, so it is never higher.',
  ],
  example: {
    gold: side(
      'The/DET/2/det/the otters/NOUN/3/nsubj/otter/Number=Plur cracked/VERB/0/root/crack/Tense=Past shells/NOUN/3/obj/shell/Number=Plur on/ADP/6/case/on rocks/NOUN/3/obl/rock/Number=Plur|./PUNCT/3/punct/.',
    ),
    system: side(
      'The/DET/2/det/the otters/NOUN/3/nsubj/otter/Number=Sing cracked/VERB/0/root/cracked/Tense=Past shells/NOUN/3/iobj/shell/Number=Plur on/ADP/6/case/on rocks/NOUN/4/nmod/rock/Number=Plur|./PUNCT/3/punct/.',
    ),
  },
  fields: ['upos', 'lemma', 'feats', 'head', 'deprel'],
  panels: ['LAS', 'UAS', 'CLAS', 'MLAS', 'BLEX', 'Lemmas', 'UFeats'],
  after: [
    'At the start one lemma is wrong ([[85.71 metrics.Lemmas.f1]]) and one feature ([[85.71 metrics.UFeats.f1]]). The parser hung *rocks* from *shells*, so UAS is [[85.71 metrics.UAS.f1]]. It also gave *shells* the wrong relation, so LAS is [[71.43 metrics.LAS.f1]].',
    'Articles, prepositions and punctuation are easy to attach, and some languages have far more of them than others. *CLAS* is LAS over *content words* only. There are [[4 metrics.CLAS.gold]] here, and CLAS is [[50.00 metrics.CLAS.f1]].',
    'Two stricter scores build on CLAS. *MLAS* also wants the word’s tag and features, and those of the function words attached to it; it loses *otters* and falls to [[25.00 metrics.MLAS.f1]]. *BLEX* wants the lemma instead; it loses *cracked*, and is [[25.00 metrics.BLEX.f1]]. ELAS and EULAS apply LAS to an enhanced graph, in which a word may have several heads.',
  ],
  task: 'Make UAS and CLAS 100 while LAS stays below 100.',
  check({ metrics: { UAS, CLAS, LAS } }) {
    if (UAS.f1 < 1) return `UAS is ${percent(UAS.f1)}: a word still has the wrong head.`;
    if (CLAS.f1 < 1)
      return `CLAS is ${percent(CLAS.f1)}. Each content word needs its gold relation, and no other word may be given a content relation.`;
    return LAS.f1 < 1 ? null : 'Now LAS is perfect too. Which words does CLAS ignore?';
  },
};
