<script lang="ts" generics="T extends string">
  import Checkbox from './Checkbox.svelte';
  import { listed, type Options } from './options.ts';

  interface Props {
    legend: string;
    options: Options<NoInfer<T>>;
    checked: readonly T[];
    /** Gets the checked values, in the order of the options. */
    onchange: (checked: T[]) => void;
  }

  let { legend, options, checked, onchange }: Props = $props();

  const all = $derived(listed<T>(options));
  const toggled = (one: T): T[] =>
    all.map(([value]) => value).filter((value) => checked.includes(value) !== (value === one));
</script>

<fieldset class="wraps">
  <legend class="note">{legend}</legend>
  <div class="row">
    {#each all as [value, label], i (i)}
      <Checkbox {label} checked={checked.includes(value)} onchange={() => onchange(toggled(value))} />
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-1);
  }
</style>
