<script lang="ts">
  import { untrack } from 'svelte';
  import type { OutputScores } from '../../engine/experiment/rank-systems.ts';
  import { type FileRef, goldFor, hasSeveralPairs, type Setup } from '../../engine/experiment/setup.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import type { Result } from '../../state/evaluate/results.ts';
  import { TO_TABLE } from '../../state/evaluate/run-address.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Awaited from '../widgets/Awaited.svelte';
  import RunResults from './RunResults.svelte';

  interface Props {
    /** Neither this nor `gold` may change while the component lives. */
    setup: Setup;
    gold: FileRef;
    scores: OutputScores;
    /** The place of the output that the address names, or -1 for any. */
    index: number;
    onedit: (file: FileRef) => void;
  }

  let { setup, gold, scores, index, onedit }: Props = $props();

  /** It grows as outputs are scored, so that the open result keeps its dialogs and fields. */
  let results = $state.raw<Result[]>([]);
  let isComplete = $state(false);
  const ownScores = $derived(scores.filter((_, i) => goldFor(setup, setup.systems[i]) === gold));
  const unscoredCount = $derived(ownScores.filter((each) => each === undefined).length);

  async function load(): Promise<void> {
    const isLast = unscoredCount === 0;
    const found = await untrack(() => workspace.scoring.resultsOn(setup, gold, results));
    if (found.length > results.length)
      results = found.map((each) => results.find(({ id }) => id === each.id) ?? each);
    isComplete ||= isLast;
  }

  const isShown = $derived(results.some(({ place }) => index < 0 || place === index + 1));
  $effect(() => void (isShown && !isComplete && load().catch(() => {})));

  function whyNone(): string {
    if (scores[index] === undefined) return 'is not scored yet.';
    return goldFor(setup, setup.systems[index])
      ? 'has no stored result. Add its file and its gold again to score it.'
      : 'is left out, so it has no result.';
  }
</script>

{#if isShown}
  <RunResults {results} {isComplete} {onedit} />
{:else}
  {#if index >= 0 || hasSeveralPairs(setup)}
    <p><button class="button" onclick={() => route.set(TO_TABLE)}>← All systems</button></p>
  {/if}
  <Awaited {load}>
    {#if index >= 0}<p class="note"><bdi>{setup.systems[index].name}</bdi> {whyNone()}</p>{/if}
  </Awaited>
{/if}
