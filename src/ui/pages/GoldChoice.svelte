<script lang="ts">
  import { isNamedAsGold } from '../../engine/experiment/path-names.ts';
  import { withSwapped } from '../../engine/experiment/roles.ts';
  import type { Setup } from '../../engine/experiment/setup.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Banner from '../widgets/Banner.svelte';

  /** Asks for the gold among several files, or says that it was a guess. */
  let { setup }: { setup: Setup } = $props();

  const { gold, moreGold, systems } = $derived(setup);
  const isOpen = $derived(
    systems.length > 1 && !moreGold && (!gold || (gold.isGuess && !isNamedAsGold(gold.name))),
  );

  function onchange({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const name = currentTarget.value;
    currentTarget.value = '';
    workspace.change((current) => {
      const chosen = current.systems.find((ref) => ref.name === name);
      return chosen ? withSwapped(current, chosen) : current;
    });
  }
</script>

{#if isOpen}
  <Banner>
    {#if gold}Goldlens guessed that <bdi>{gold.name}</bdi> is the gold.
    {:else}There is no gold yet. Add it, or say which of these files it is.{/if}
    {#snippet actions()}
      <select aria-label="Take as gold" {onchange}>
        <option value="">{gold ? 'Choose another' : 'Choose the gold'}</option>
        {#each systems as { name }, i (i)}<option value={name}>{name}</option>{/each}
      </select>
    {/snippet}
  </Banner>
{/if}

<style>
  select {
    max-width: 14rem;
  }
</style>
