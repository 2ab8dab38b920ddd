<!-- @component One or more of the options, in an order that the user sets. -->
<script lang="ts">
  import IconButton from './IconButton.svelte';
  import Select from './Select.svelte';

  interface Props {
    legend: string;
    options: readonly string[];
    chosen: readonly string[];
    onchange: (chosen: string[]) => void;
  }

  let { legend, options, chosen, onchange }: Props = $props();
  const others = $derived(options.filter((each) => !chosen.includes(each)));
</script>

<fieldset class="wraps">
  <legend class="note">{legend}</legend>
  <div class="row snug">
    {#each chosen as name, i (name)}
      <span class="field">
        {#if i > 0}
          <IconButton
            icon="earlier"
            label="Move {name} earlier"
            onclick={() => onchange(chosen.toSpliced(i - 1, 2, name, chosen[i - 1]))}
          />
        {/if}
        <bdi>{name}</bdi>
        {#if chosen.length > 1}
          <IconButton
            icon="close"
            label="Leave out {name}"
            onclick={() => onchange(chosen.toSpliced(i, 1))}
          />
        {/if}
      </span>
    {/each}
    {#if others.length > 0}
      <Select
        label="Add to {legend}"
        look="unseen"
        none="Add…"
        options={others}
        onchange={(name) => onchange([...chosen, name])}
      />
    {/if}
  </div>
</fieldset>

<style>
  span {
    min-height: 2.25rem;
    gap: 0;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }

  bdi:first-child {
    padding-inline-start: var(--space-3);
  }

  bdi:last-child {
    padding-inline-end: var(--space-3);
  }
</style>
