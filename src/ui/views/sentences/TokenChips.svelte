<script lang="ts" module>
  /** The colour token of each kind of region. */
  export const REGION_TONES = { split: 'over', merge: 'under', crossing: 'crossing', changed: 'wrong' };
</script>

<script lang="ts">
  import type { SpanDetail } from '../../../engine/analysis/sentence-detail.ts';

  /** Without `dir`, the tokens run in the direction of their own script, and with null in that of their parent. */
  let {
    forms,
    kind = 'match',
    dir = 'auto',
    lit,
  }: {
    forms: string[];
    kind?: SpanDetail['kind'];
    dir?: 'auto' | 'ltr' | 'rtl' | null;
    lit?: string;
  } = $props();

  const tone = $derived(kind === 'match' ? null : REGION_TONES[kind]);
</script>

<span
  class="chips"
  style:--edge={tone && `var(--${tone})`}
  style:--fill={tone && `var(--${tone}-soft)`}
  {dir}
>
  {#each forms as form, i (i)}<span class={['chip wraps', { lit: form === lit }]}>{form}</span>{:else}<i
      class="note"
    >
      nothing
    </i>{/each}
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
    text-align: center;
    white-space: pre-wrap;
  }

  .lit {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
