<!-- @component One sentence as it was read: each word above its labels. -->
<script lang="ts">
  import { COMPARED_LAYER_NAMES } from '../../../engine/analysis/hits.ts';
  import type { Word } from '../../../engine/corpus/sentence.ts';

  let { words }: { words: Word[] } = $props();

  const LAYERS = ['lemma', 'upos', 'xpos', 'feats', 'head', 'deprel', 'spans'] as const;
  const NAMES = { ...COMPARED_LAYER_NAMES, spans: 'Spans' };
  const layers = $derived(LAYERS.filter((layer) => words.some((word) => (word[layer] ?? '_') !== '_')));
</script>

<table class="cells">
  <tbody>
    <tr>
      <th scope="row">Word</th>
      {#each words as { form }, i (i)}<td><strong><bdi>{form}</bdi></strong></td>{/each}
    </tr>
    {#each layers as layer (layer)}
      <tr>
        <th scope="row">{NAMES[layer]}</th>
        {#each words as word, i (i)}<td><bdi>{word[layer] ?? '_'}</bdi></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    padding-inline-start: 0;
    font-weight: 400;
  }

  td {
    border-inline-start: 1px solid var(--line);
  }
</style>
