<script lang="ts">
  import { spansOf } from '../../../lessons/lesson.ts';

  let { paragraphs }: { paragraphs: string[] } = $props();
</script>

<div class="stack">
  {#each paragraphs as paragraph (paragraph)}
    <p>
      {#each spansOf(paragraph) as { kind, text }, i (i)}{#if kind === 'emphasis'}<em>
            {text}
          </em>{:else if kind === 'figure'}<strong>{text}</strong>{:else}{text}{/if}{/each}
    </p>
  {/each}
</div>

<style>
  div {
    max-width: 48rem;
    gap: var(--space-3);
    font-size: 1.0625rem;
    line-height: 1.6;
  }
</style>
