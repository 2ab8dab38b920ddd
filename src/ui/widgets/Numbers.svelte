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
      <dt class="note">
        {#if term}<Term name={term} text={label} />{:else}{label}{/if}
      </dt>
      <dd class="value">
        {#if open}<button class="opens" onclick={open}>{value}</button>{:else}{value}{/if}
      </dd>
      {#if detail}<dd class="note">{detail}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.25rem, 1fr));
    gap: var(--space-4) var(--space-3);
  }

  .large {
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
  }

  dt {
    font-weight: 500;
    line-height: 1.5rem;
  }

  .value {
    font-size: var(--text-title);
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  .large .value {
    font-size: var(--text-score);
  }

  .value button {
    letter-spacing: inherit;
  }
</style>
