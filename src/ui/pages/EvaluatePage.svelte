<script lang="ts">
  import { onMount, onDestroy } from 'svelte';
  import { fileRefsOf, hasSeveralPairs } from '../../engine/experiment/setup.ts';
  import type { Role } from '../../engine/problems/notice.ts';

  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';

  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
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
  const nextRole: Role = $derived(workspace.setup.gold ? 'system' : 'gold');
  const loadResults = (): Promise<typeof import('./ExperimentResults.svelte')> =>
    import('./ExperimentResults.svelte');

  // The results' code comes while the user looks for files. If it cannot, the results say so.
  onMount(() => void loadResults().catch(() => {}));

  const DIALOGS = {
    pairing: () => import('./PairingDialog.svelte'),
    baseline: () => import('./BaselineDialog.svelte'),
    tool: () => import('./ToolDialog.svelte'),
    catalog: () => import('./CatalogDialog.svelte'),
    model: () => import('./ModelDialog.svelte'),
  };
  onDestroy(() => (dialogs.open = dialogs.file = null));

  // Back can take files from the page, and their dialogs could then change nothing.
  $effect(() => {
    if (dialogs.file && !fileRefsOf(setup).includes(dialogs.file)) dialogs.file = null;
    if (dialogs.open === 'pairing' ? !compact : dialogs.open === 'baseline' && !setup.gold)
      dialogs.open = null;
  });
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
    <FileSlots {compact} />
    {#if compact}<PairingNotes {setup} />{/if}

    {#if workspace.setup.gold && !compact}
      <div class="row centred">
        <p>No system output yet? Run a simple tokenizer or tagger here.</p>
        <button class="button primary" onclick={() => (dialogs.open = 'baseline')}>Built-in baseline</button>
      </div>
    {/if}

    <GoldChoice {setup} />
    {#if workspace.problem}<Banner tone="error">{workspace.problem}</Banner>{/if}

    <div class="stack outcome">
      {#if run.status === 'stopped' || run.status === 'failed'}
        <Banner
          tone={run.status === 'failed' ? 'error' : 'info'}
          action="Score again"
          onaction={() => workspace.retry()}
        >
          {run.status === 'failed' ? run.message : 'Scoring was stopped. The files are still here.'}
        </Banner>
      {/if}
      {#each goldFaults as { gold, fault: { line, message, remedy, kind } } (gold)}
        <Banner tone="error" action="How it is read" onaction={() => (dialogs.file = gold)}>
          The gold <bdi>{gold.name}</bdi> cannot be read, at line {line}. {message}
          {remedy}
          {#if kind !== 'class-ids'}Then drop it again.{/if}
        </Banner>
      {/each}
      {#if goldFaults.some(({ fault }) => fault.kind === 'class-ids')}
        <Lazy load={() => import('./ScoringOptionsForm.svelte')} isForIds />
      {/if}
      {#if results && goldFaults.length === 0}<Lazy load={loadResults} {setup} {results} />{/if}
      {#if run.status === 'working'}
        <Working floats progress={run.progress} oncancel={() => workspace.cancel()} />
      {/if}
    </div>

    {#if !compact}<FirstSteps />{/if}
  </div>
{/if}

{#if dialogs.open}<Lazy load={DIALOGS[dialogs.open]} onclose={() => (dialogs.open = null)} />{/if}
{#if dialogs.file}<FileDialog file={dialogs.file} onclose={() => (dialogs.file = null)} />{/if}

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
</style>
