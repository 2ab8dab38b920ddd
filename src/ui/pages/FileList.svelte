<script lang="ts">
  import type { Snippet } from 'svelte';
  import { experimentOf } from '../../engine/experiment/experiment.ts';
  import { folderOf } from '../../engine/experiment/path-names.ts';
  import { fileRefsOf, type Setup } from '../../engine/experiment/setup.ts';
  import { withoutRepeats } from '../../engine/experiment/tokenizers.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { sum } from '../../engine/scoring/metrics/scores.ts';
  import { asOneCorpus } from '../../state/evaluate/join-parts.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';

  /** The files of an experiment, summed up in a line and folded away if they are many. */
  let { setup, onpairing, children }: { setup: Setup; onpairing: () => void; children: Snippet } = $props();

  const FEW_FILES = 5;
  const { datasets, systems } = $derived(experimentOf(setup));
  const runs = $derived(sum(systems.map((system) => system.runs.length)));
  let choice = $state<boolean | null>(null);
  const isOpen = $derived(
    choice ?? (systems.length === 0 || fileRefsOf(withoutRepeats(setup)).length <= FEW_FILES),
  );
  const guessed = $derived([
    ...new Set(datasets.flatMap(({ gold }) => (gold.isGuess ? folderOf(gold.name) || gold.name : []))),
  ]);
</script>

{#if setup.gold && setup.systems.length > 0 && (fileRefsOf(setup).length > 2 || systems.length === 0)}
  <div class="row spread">
    <p>
      {#if systems.length === 0}<strong>No output is paired with a gold file.</strong>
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
    <div class="row screen-only">
      <button class="link small" aria-expanded={isOpen} onclick={() => (choice = !isOpen)}>
        {isOpen ? 'Hide' : 'Show'} the files
      </button>
      <button class="link small" onclick={onpairing}>Correct the pairing</button>
      {#if datasets.length > 1 && systems.length > 0}<button
          class="link small"
          onclick={() => workspace.change(asOneCorpus)}
        >
          Take as one corpus
        </button>{/if}
      {#if !isOpen}<button class="link small" onclick={() => workspace.clear()}>Start over</button>{/if}
    </div>
  </div>
{/if}
<div hidden={!isOpen && systems.length > 0}>{@render children()}</div>
