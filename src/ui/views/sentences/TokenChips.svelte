<script lang="ts">
  import type { SpanDetail } from '../../../engine/analysis/sentence-detail.ts';

  /** Without `dir`, the tokens run in the direction of their own script. */
  let {
    forms,
    kind = 'match',
    dir = 'auto',
  }: { forms: string[]; kind?: SpanDetail['kind']; dir?: 'auto' | 'ltr' | 'rtl' } = $props();
</script>

<span class="chips {kind}" {dir}>
  {#each forms as form, i (i)}<span class="chip">{form}</span>{:else}<span class="nothing">
      nothing
    </span>{/each}
</span>

<style>
  .chips {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px;
    font-weight: 400;
  }

  .chip {
    flex-grow: 1;
    padding: 0 0.3rem;
    border: 1px solid var(--edge, var(--line-strong));
    border-radius: 0.25rem;
    background: var(--fill, var(--surface));
    overflow-wrap: anywhere;
    text-align: center;
    white-space: pre-wrap;
  }

  .nothing {
    color: var(--muted);
    font-size: var(--text-small);
    font-style: italic;
  }

  .split {
    --edge: var(--over);
    --fill: var(--over-soft);
  }

  .merge {
    --edge: var(--under);
    --fill: var(--under-soft);
  }

  .crossing {
    --edge: var(--crossing);
    --fill: var(--crossing-soft);
  }

  .changed {
    --edge: var(--wrong);
    --fill: var(--wrong-soft);
  }
</style>
