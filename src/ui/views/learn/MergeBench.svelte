<script lang="ts">
  import type { Trained, Training } from '../../../engine/playground/merges.ts';
  import { counted, twoDecimals } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import TokenChips from '../sentences/TokenChips.svelte';

  interface Props {
    training: Training;
    trained: Trained;
    /** Of the other texts. */
    languages: string[];
    onchange: (training: Training) => void;
  }

  let { training, trained, languages, onchange }: Props = $props();

  const { merges, next, texts } = $derived(trained);
  const last = $derived(merges.at(-1));
  const rows = $derived(texts.map((text, i) => ({ ...text, name: ['Your text', ...languages][i] })));
  const step = (by: number): void => onchange({ ...training, steps: Math.max(0, merges.length + by) });
</script>

{#snippet cut({ words }: (typeof rows)[number])}
  <div class="row" dir="auto">
    {#each words as forms, i (i)}
      <TokenChips {forms} dir={null} lit={last && last.left + last.right} />
    {/each}
  </div>
{/snippet}

<section class="panel stack" aria-label="Merges">
  <label class="field above">
    Training text
    <textarea
      rows="2"
      dir="auto"
      maxlength="600"
      bind:value={() => training.text, (text) => onchange({ ...training, text })}></textarea>
  </label>
  <div class="row">
    <button class="button primary" disabled={!next} onclick={() => step(1)}>Merge</button>
    <button class="button" disabled={!next} onclick={() => step(10)}>Merge 10</button>
    <button class="button" disabled={!last} onclick={() => step(-1)}>Step back</button>
    <p role="status">
      {counted(merges.length, 'merge')} so far.
      {#if next}
        Next: <TokenChips forms={[next.left, next.right]} />, side by side {counted(next.count, 'time')}.
      {:else}Every word of your text is one piece.{/if}
    </p>
  </div>
  <DataTable
    caption="Fertility"
    {rows}
    savedRows={null}
    columns={[
      { label: 'Text', text: ({ name }) => name },
      { label: 'Pieces ÷ words', text: ({ pieces, tokens }) => `${pieces} ÷ ${tokens}` },
      { label: 'Fertility', strong: true, text: ({ fertility }) => twoDecimals(fertility) },
      { label: 'Its words, with the newest piece shaded', words: true, cell: cut },
    ]}
  />
</section>
