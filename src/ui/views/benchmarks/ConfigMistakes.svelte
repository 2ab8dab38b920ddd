<script lang="ts">
  import type { ConfigError } from '../../../engine/benchmark/parse-config.ts';

  let { mistakes }: { mistakes: readonly ConfigError[] } = $props();
</script>

<div class="small wraps" role="alert">
  <ul class="plain-list stack" aria-label="Mistakes">
    {#each mistakes as { line, column, message, excerpt }, i (i)}
      <li>
        <p><strong>Line {line}, column {column}:</strong> {message}</p>
        {#if excerpt}
          <code dir="ltr">{excerpt.slice(0, column - 1)}<mark>{excerpt.slice(column - 1)}</mark></code>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-small);
    background: var(--wrong-soft);
  }

  code {
    display: block;
    white-space: pre-wrap;
  }

  mark {
    background: none;
    color: var(--wrong);
    font-weight: 600;
  }
</style>
