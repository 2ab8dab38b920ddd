<script lang="ts">
  import type { PreviewSentence } from '../../../engine/baselines/baseline.ts';

  let { sentences }: { sentences: PreviewSentence[] } = $props();
</script>

<section class="stack" aria-label="Preview">
  <h3 class="note">How its output begins</h3>
  {#each sentences as { words, cut }, s (s)}
    <p dir="auto">
      {#each words as { form, tags }, w (w)}
        <span class="word">
          <span>{form}</span>
          {#each tags as tag, t (t)}<bdi>{tag}</bdi>{/each}
        </span>
      {/each}
      {#if cut}…{/if}
    </p>
  {/each}
</section>

<style>
  section {
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .word {
    display: grid;
    align-content: start;
    padding: 0 var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    overflow-wrap: anywhere;
    text-align: center;
  }

  bdi {
    color: var(--muted);
    font-size: var(--text-tiny);
  }
</style>
