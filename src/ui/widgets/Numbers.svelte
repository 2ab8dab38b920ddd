<script lang="ts" module>
  import type { TermName } from '../../lessons/glossary.ts';

  export interface ShownNumber {
    /** By default the term. */
    label?: string;
    term?: TermName;
    value: string;
    detail?: string;
    open?: () => void;
  }
</script>

<script lang="ts">
  import Term from './Term.svelte';

  let { numbers, large = false }: { numbers: ShownNumber[]; large?: boolean } = $props();
</script>

<dl class={{ large }}>
  {#each numbers as { term, label = term, value, detail, open } (label)}
    <div>
      <dt class="note medium">
        {#if term}<Term name={term} text={label} />{:else}{label}{/if}
      </dt>
      <dd class="value bold">
        {#if open}<button class="opens" onclick={open}>{value}</button>{:else}{value}{/if}
      </dd>
      {#if detail}<dd class="note">{detail}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least, 7.25rem), 1fr));
    gap: var(--space-4) var(--space-3);
  }

  .large {
    --least: 5.5rem;
    --size: var(--text-score);
  }

  dt {
    line-height: 1.5rem;
  }

  .value,
  button {
    font-size: var(--size, var(--text-title));
    letter-spacing: -0.02em;
    line-height: 1.2;
  }
</style>
