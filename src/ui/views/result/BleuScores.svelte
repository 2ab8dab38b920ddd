<script lang="ts">
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { Bleu } from '../../../engine/scoring/metrics/bleu.ts';
  import type { Level } from '../../../engine/scoring/metrics/segments.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';

  interface Props {
    bleu: Bleu;
    level: Level;
    characterBleu: () => Promise<Bleu>;
    onopen: () => void;
    onngrams: (n: number, items: 'matched' | 'unmatched') => void;
  }

  let { bleu, level, characterBleu, onopen, onngrams }: Props = $props();
  let tracing = $state(false);

  const missingOrder = $derived(bleu.totals.indexOf(0) + 1);
  const onlyTooShort = $derived(missingOrder > 0 && bleu.matches.indexOf(0) + 1 === missingOrder);
</script>

<Section title="BLEU">
  <Numbers
    numbers={[
      { label: 'BLEU-4', term: 'BLEU', value: percent(bleu.score), open: onopen },
      { label: 'Brevity penalty', term: 'Brevity penalty', value: bleu.brevityPenalty.toFixed(4) },
    ]}
  />
  <DataTable
    caption="BLEU by order"
    rows={[0, 1, 2, 3]}
    columns={[
      { label: 'Order', text: (n) => `BLEU-${n + 1}` },
      { label: 'Score', strong: true, text: (n) => percent(bleu.cumulative[n]), open: () => onopen },
      {
        label: 'Precision',
        term: 'n-gram precision',
        text: (n) => percent(bleu.precisions[n]),
        open: (n) => () => onngrams(n + 1, 'unmatched'),
      },
      {
        label: 'n-grams matched',
        text: (n) => `${integer(bleu.matches[n])} of ${integer(bleu.totals[n])}`,
        open: (n) => () => onngrams(n + 1, 'matched'),
      },
    ]}
  />
  {#if onlyTooShort}
    <p class="note">
      BLEU-4 is 0 only because the text has no {missingOrder}-grams: no sentence has {missingOrder}
      {level}. Read BLEU-{missingOrder - 1} instead.
    </p>
  {/if}
  <details bind:open={tracing}>
    <summary>BLEU over characters, to trace a published score</summary>
    {#if tracing}
      <Awaited load={characterBleu}>
        {#snippet children({ score })}
          <p class="note">
            Character-level BLEU is <strong>{percent(score)}</strong>. NLTK’s <code>corpus_bleu</code> gives this
            when it is passed whole lines in place of token lists. It does not measure tokenization.
          </p>
        {/snippet}
      </Awaited>
    {/if}
  </details>
</Section>
