<script lang="ts">
  import { highlightOf } from '../../../engine/playground/highlight.ts';
  import { scoreExample } from '../../../engine/playground/score.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import { FIRST_EXAMPLE } from '../../../lessons/lessons.ts';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import AlignedWords from '../sentences/AlignedWords.svelte';

  const { evaluation, report } = scoreExample(FIRST_EXAMPLE);
  const [sentence] = highlightOf(evaluation, null).sentences;
  const numbers = (['Tokens', 'UPOS', 'UAS', 'LAS'] as const).map((metric) => ({
    label: `${metric} F1`,
    value: percent(report.metrics[metric].f1),
  }));
</script>

<Section
  title="What a result looks like"
  note="The CoNLL 2018 scores, and the words behind each one. This is a single made-up sentence."
>
  <Numbers {numbers} />
  <AlignedWords {sentence} layers={['upos']} trees allErrors />
</Section>
