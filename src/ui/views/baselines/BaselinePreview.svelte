<script lang="ts">
  import type { PreviewSentence } from '../../../engine/baselines/baseline.ts';

  let { sentences }: { sentences: PreviewSentence[] } = $props();
</script>

<section class="well stack snug" aria-label="Preview">
  <h3 class="note">How its output begins</h3>
  {#each sentences as { words, cut }, s (s)}
    <p class="row close" dir="auto">
      {#each words as { form, tags }, w (w)}
        <span class="word">
          <span>{form}</span>
          {#each tags as tag, t (t)}<bdi class="tiny">{tag}</bdi>{/each}
        </span>
      {/each}
      {#if cut}…{/if}
    </p>
  {/each}
</section>

<style>
  .word {
    display: grid;
    align-content: start;
    padding: 0 var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    text-align: center;
  }
</style>
