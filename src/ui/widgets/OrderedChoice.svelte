<!-- @component One or more of the options, in an order that the user sets. -->
<script lang="ts">
  import { tick } from 'svelte';
  import IconButton from './IconButton.svelte';
  import Select from './Select.svelte';

  interface Props {
    legend: string;
    options: readonly string[];
    chosen: readonly string[];
    onchange: (chosen: string[]) => void;
  }

  let { legend, options, chosen, onchange }: Props = $props();
  let box: HTMLElement;
  const others = $derived(options.filter((each) => !chosen.includes(each)));

  /** A control that moves or goes loses the focus. */
  async function change(next: string[]): Promise<void> {
    const focused = document.activeElement as HTMLElement;
    onchange(next);
    await tick();
    (focused.isConnected ? focused : (box.querySelector('select') ?? box)).focus();
  }
</script>

<fieldset class="wraps" tabindex="-1" bind:this={box}>
  <legend class="note">{legend}</legend>
  <div class="row snug">
    {#each chosen as name, i (name)}
      <span class="small">
        {#if i > 0}
          <IconButton
            icon="earlier"
            label="Move {name} earlier"
            onclick={() => change(chosen.toSpliced(i - 1, 2, name, chosen[i - 1]))}
          />
        {/if}
        <bdi>{name}</bdi>
        {#if chosen.length > 1}
          <IconButton icon="close" label="Leave out {name}" onclick={() => change(chosen.toSpliced(i, 1))} />
        {/if}
      </span>
    {/each}
    {#if others.length > 0}
      {#key others.length}
        <Select
          label="Add to {legend}"
          look="unseen"
          none="Add…"
          options={others}
          value={'' as string}
          onchange={(name) => change([...chosen, name])}
        />
      {/key}
    {/if}
  </div>
</fieldset>

<style>
  span {
    display: inline-flex;
    min-height: 2.25rem;
    align-items: center;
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
