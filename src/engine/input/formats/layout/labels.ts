import { wordsOf, type Sentence } from '../../../corpus/sentence.ts';
import { spanProfile, type SpanColumn } from '../../../corpus/span-choice.ts';
import { areSpanTags, hasSpanPrefix } from '../../../corpus/span-tags.ts';
import { recordOf } from '../../../primitives/group-by.ts';
import { memoizeWeak } from '../../../primitives/memoize.ts';
import { shareOf } from '../format.ts';
import { areCharacterTags, beginsWord } from './characters.ts';
import { filledCells, type Grid } from './grid.ts';
import { LABEL_LAYERS, type LabelLayer } from './looks.ts';
import { meaningOf } from './names.ts';

/** Two words on each side find a word in the other file, however far the two have drifted apart. */
const contextsOf = memoizeWeak((forms: readonly string[]): string[] =>
  forms.map((_, i) =>
    forms
      .slice(Math.max(0, i - 2), i + 3)
      .join('\t')
      .toLowerCase(),
  ),
);

interface Labelled {
  known: Set<string>;
  byContext: Map<string, string[]>;
  length: number;
}

function labelled(contexts: string[], labels: string[]): Labelled {
  const byContext = new Map<string, string[]>();
  contexts.forEach((context, i) => {
    const others = byContext.get(context) ?? [];
    if (!others.includes(labels[i])) byContext.set(context, [...others, labels[i]]);
  });
  return { known: new Set(filledCells(labels)), byContext, length: labels.length };
}

/** The annotation at the start of the other file, which shows what a column holds. */
export class Labels {
  private readonly layers: Record<LabelLayer, Labelled>;

  /** `spanColumns` are all that the file could be scored on. */
  constructor(
    sentences: readonly Sentence[],
    readonly spanColumns: SpanColumn[] = [],
  ) {
    const words = sentences.flatMap(wordsOf);
    const contexts = contextsOf(words.map(({ form }) => form));
    const characters = words.map(({ form }) => Array.from(form));
    const characterContexts = contextsOf(characters.flat());
    const starts = characters.flatMap((each) => each.map((_, i) => String(i === 0)));
    this.layers = recordOf(LABEL_LAYERS, (layer) => {
      if (layer === 'boundary') return labelled(characterContexts, starts);
      const labels = words.map((word) => String(word[layer] ?? '_'));
      return labelled(contexts, labels);
    });
  }

  has(layer: LabelLayer): boolean {
    return this.layers[layer].known.size > 0;
  }

  /** The share of the values that the other file uses in this layer. Punctuation is in any layer, so it is left out. */
  shared(layer: LabelLayer, values: readonly string[]): number {
    const telling = values.slice(0, this.layers[layer].length).filter((value) => /[\p{L}\p{N}]/u.test(value));
    return shareOf(telling, (value) => this.layers[layer].known.has(value));
  }

  /** The share of the words found in the other file that have the same label there. */
  agreement(layer: LabelLayer, forms: readonly string[], values: readonly string[]): number {
    const { byContext, length } = this.layers[layer];
    const contexts = contextsOf(forms);
    const agreed = values.slice(0, length).flatMap((value, i) => {
      const label = layer === 'boundary' ? String(beginsWord(value)) : value || '_';
      return byContext.get(contexts[i])?.includes(label) ?? [];
    });
    return shareOf(agreed, Boolean);
  }
}

/** Beside a file that has spans, a column of nothing but `B-` tags is one too. */
export function spanColumnsOf({ names, columns, roles }: Grid, otherHasSpans = false): SpanColumn[] {
  const forms = columns[roles.indexOf('form')] ?? [];
  return columns.flatMap((values, index) => {
    const fits = areSpanTags(values) || (otherHasSpans && shareOf(values, hasSpanPrefix) >= 0.9);
    if (!fits || values === forms || (!otherHasSpans && areCharacterTags(forms, values))) return [];
    const name = names?.[index] ?? '';
    return { index, name, side: meaningOf(name).side, ...spanProfile(contextsOf(forms), values) };
  });
}
