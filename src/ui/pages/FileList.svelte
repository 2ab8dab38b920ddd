<script lang="ts">
  import type { Snippet } from 'svelte';
  import { experimentOf } from '../../engine/experiment/experiment.ts';
  import { folderOf } from '../../engine/experiment/path-names.ts';
  import { fileRefsOf, type Setup } from '../../engine/experiment/setup.ts';
  import { withoutRepeats } from '../../engine/experiment/tokenizers.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { sum } from '../../engine/scoring/metrics/scores.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { openPanel } from '../../state/evaluate/address.ts';
  import { asOneCorpus } from '../../state/evaluate/join-parts.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Menu from '../widgets/Menu.svelte';

  interface Props {
    setup: Setup;
    onpairing: () => void;
    /** The menu's ways to add files. */
    actions: Snippet;
    children: Snippet;
  }

  /** The files of an experiment, summed up in a line. They fold away if they are many, or one output's result is open. */
  let { setup, onpairing, actions, children }: Props = $props();

  const FEW_FILES = 5;
  const { datasets, systems } = $derived(experimentOf(setup));
  const runs = $derived(sum(systems.map((system) => system.runs.length)));
  const count = $derived(fileRefsOf(withoutRepeats(setup)).length);
  const folds = $derived(systems.length > 0 && count > (route.get('system') && !openPanel() ? 2 : FEW_FILES));
  let isOpen = $state(false);
  const guessed = $derived([
    ...new Set(datasets.flatMap(({ gold }) => (gold.isGuess ? folderOf(gold.name) || gold.name : []))),
  ]);
</script>

{#if setup.gold && setup.systems.length > 0}
  <div class="row spread">
    <p>
      {#if systems.length === 0}<strong>No output is paired with a gold file.</strong>
      {:else if count === 2}<strong><bdi>{systems[0].name}</bdi></strong> on
        <strong><bdi>{datasets[0].name}</bdi></strong>
      {:else}
        <strong>{counted(systems.length, 'system')}</strong>{runs > systems.length
          ? ` in ${counted(runs, 'run')}`
          : ''} on
        <strong>
          <bdi>{datasets.length > 1 ? counted(datasets.length, 'data set') : datasets[0].gold.name}</bdi>
        </strong>
        {#if datasets.length > 1 && guessed.length > 0}<span class="note">
            with <bdi>{guessed.length > 3 ? counted(guessed.length, 'file') : guessed.join(', ')}</bdi> taken as
            gold
          </span>{/if}
      {/if}
    </p>
    <div class="row tight screen-only">
      {#if folds}<button class="button quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
          {isOpen ? 'Hide' : 'Show'} the files
        </button>{/if}
      <button class="button quiet" onclick={() => workspace.clear()}>Start over</button>
      <Menu label="More">
        {@render actions()}
        {#if count > 2 || systems.length === 0}
          <hr />
          <button class="link" onclick={onpairing}>Correct the pairing</button>
        {/if}
        {#if datasets.length > 1 && systems.length > 0}
          <button class="link" onclick={() => workspace.change(asOneCorpus)}>Take as one corpus</button>
        {/if}
      </Menu>
    </div>
  </div>
{/if}
<div hidden={folds && !isOpen}>{@render children()}</div>
