<script lang="ts">
  import { onMount } from 'svelte';
  import { type FileRef, fileRefsOf, hasSeveralPairs } from '../../engine/experiment/setup.ts';
  import type { Role } from '../../engine/problems/notice.ts';

  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';

  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import Working from '../widgets/Working.svelte';
  import FileDialog from './FileDialog.svelte';
  import FileSlots from './FileSlots.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import GoldChoice from './GoldChoice.svelte';
  import PairingNotes from './PairingNotes.svelte';

  const { run, setup } = $derived(workspace);
  const compact = $derived(setup.gold !== null && setup.systems.length > 0);
  const results = $derived(
    hasSeveralPairs(setup) || run.status === 'done' ? workspace.scoring.resultsFor(setup) : null,
  );
  const goldFaults = $derived(hasSeveralPairs(setup) ? workspace.scoring.goldFaultsIn(setup) : []);
  let pairing = $state(false);
  const onpairing = (): void => void (pairing = true);
  const nextRole: Role = $derived(workspace.setup.gold ? 'system' : 'gold');
  const loadResults = (): Promise<typeof import('./ExperimentResults.svelte')> =>
    import('./ExperimentResults.svelte');

  // The results' code comes while the user looks for files. If it cannot, the results say so.
  onMount(() => void loadResults().catch(() => {}));

  let editing = $state.raw<FileRef | null>(null);
  let choosingBaseline = $state(false);
  let showsTools = $state(false);

  // Back can take a file from the page, and its dialog could then change nothing.
  $effect(() => {
    if (editing && !fileRefsOf(setup).includes(editing)) editing = null;
  });

  const onedit = (file: FileRef): void => void (editing = file);
  const onbaseline = (): void => void (choosingBaseline = true);
  const ontool = (): void => void (showsTools = true);
</script>

<DropAnywhere pasteAs={nextRole} onfiles={(files, role) => fileIntake.add(files, role)} />

{#if workspace.ready}
  <div class={['stack', { welcome: !compact }]}>
    <h1 class={{ 'visually-hidden': compact }}>
      {compact ? 'Evaluation' : 'Score a tokenizer, tagger or parser, and see why it goes wrong.'}
    </h1>

    {#await import('./Notifications.svelte') then { default: Notifications }}<Notifications
        onlyLosses
      />{:catch}<!-- The Library has them too. -->{/await}
    <FileSlots {compact} {onedit} {onbaseline} {onpairing} {ontool} />
    {#if compact}<PairingNotes {setup} {onpairing} />{/if}

    {#if workspace.setup.gold && !compact}
      <div class="row baseline">
        <p>No system output yet? Run a simple tokenizer or tagger here.</p>
        <button class="button primary" onclick={onbaseline}>Built-in baseline</button>
      </div>
    {/if}

    <GoldChoice {setup} />
    {#if workspace.problem}<Banner tone="error">{workspace.problem}</Banner>{/if}

    <div class="stack outcome">
      {#if run.status === 'stopped' || run.status === 'failed'}
        <Banner tone={run.status === 'failed' ? 'error' : 'info'}>
          {run.status === 'failed' ? run.message : 'Scoring was stopped. The files are still here.'}
          {#snippet actions()}<button class="button" onclick={() => workspace.retry()}>
              Score again
            </button>{/snippet}
        </Banner>
      {/if}
      {#each goldFaults as { gold, fault: { line, message, remedy } } (gold)}
        <Banner tone="error" action="How it is read" onaction={() => onedit(gold)}>
          The gold <bdi>{gold.name}</bdi> cannot be read, at line {line}. {message}
          {remedy} Then drop it again.
        </Banner>
      {/each}
      {#if results && goldFaults.length === 0}
        <Awaited load={loadResults}>
          {#snippet children({ default: ExperimentResults })}<ExperimentResults
              {setup}
              {results}
              {onedit}
            />{/snippet}
        </Awaited>
      {/if}
      {#if run.status === 'working'}
        <Working floats progress={run.progress} oncancel={() => workspace.cancel()} />
      {/if}
    </div>

    {#if !compact}<FirstSteps {ontool} />{/if}
  </div>
{/if}

{#if pairing && compact}<Lazy
    load={() => import('./PairingDialog.svelte')}
    {onedit}
    onclose={() => (pairing = false)}
  />{/if}
{#if editing}<FileDialog file={editing} onclose={() => (editing = null)} />{/if}
{#if choosingBaseline}<Lazy
    load={() => import('./BaselineDialog.svelte')}
    onclose={() => (choosingBaseline = false)}
  />{/if}
{#if showsTools}<Lazy load={() => import('./ToolDialog.svelte')} onclose={() => (showsTools = false)} />{/if}

<style>
  .welcome {
    width: min(100%, 54rem);
    margin-inline: auto;
  }

  .welcome h1 {
    max-width: 46rem;
    margin: clamp(0.5rem, 7vh, 4rem) auto var(--gutter);
    font-size: var(--text-hero);
    letter-spacing: -0.025em;
    text-align: center;
    text-wrap: balance;
  }

  .outcome:not(:focus, :has(> :global(*))) {
    position: absolute;
  }

  .baseline {
    justify-content: center;
    text-align: center;
  }
</style>
