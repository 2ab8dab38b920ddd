<script lang="ts">
  import { experimentOf, leftOutOf, missingPaths } from '../../engine/experiment/experiment.ts';
  import { misnamedIn } from '../../engine/experiment/pairing.ts';
  import { numberedSystems, withRunsJoined } from '../../engine/experiment/regroup.ts';
  import { type FileRef, fileRefsOf, LEFT_OUT_REASONS, type Setup } from '../../engine/experiment/setup.ts';
  import { absentMessage } from '../../engine/library/records.ts';
  import { counted, integer } from '../../engine/primitives/numbers.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import Banner from '../widgets/Banner.svelte';

  let { setup }: { setup: Setup } = $props();
  const onpairing = (): void => void (dialogs.open = 'pairing');

  const SHOWN = 3;
  const experiment = $derived(experimentOf(setup));
  const leftOut = $derived(leftOutOf(setup));
  const unclear = $derived(leftOut.find(({ reason }) => reason === 'ambiguous')?.files ?? []);
  const waiting = $derived(
    experiment.datasets.flatMap(({ gold }, d) =>
      experiment.systems.length > 0 &&
      experiment.systems.every(({ outputs }) => outputs.every((run) => run[d] === null))
        ? gold
        : [],
    ),
  );
  const missing = $derived(missingPaths(setup));
  const misnamed = $derived(misnamedIn(setup));
  const used = $derived(new Set(fileRefsOf(setup).map(({ file }) => file)));
  const absent = $derived(library.files.filter(({ id, isAbsent }) => isAbsent && used.has(id)));
  const unstored = $derived(absent.filter(({ id }) => !library.isHiddenGold(id)).length);

  function some(files: readonly (FileRef | string)[], shown = SHOWN): string {
    const names = files.slice(0, shown).map((file) => (typeof file === 'string' ? file : file.name));
    return names.join(', ') + (files.length > shown ? ` and ${integer(files.length - shown)} more` : '');
  }
</script>

{#if unclear.length > 0}
  <Banner tone="warning" action="Choose" onaction={onpairing}>
    Several gold files have the text of <bdi>{some(unclear)}</bdi>. Which is meant?
  </Banner>
{/if}
{#if misnamed.length > 0}
  <Banner tone="warning">
    Named as one data set, but paired with another by the text: <bdi>{some(misnamed)}</bdi>.
  </Banner>
{/if}
{#if experiment.systems.some(({ name }) => / \(\d+\)$/.test(name))}
  <Banner action="Name the systems" onaction={onpairing}>
    Several files have one name, so they are numbered as they came.
  </Banner>
{/if}
{#each numberedSystems(experiment).slice(0, SHOWN) as [name, members] (name)}
  <p class="note screen-only">
    Are <bdi>{some(members)}</bdi> runs of one system?
    <button
      class="link"
      onclick={() => workspace.change((current) => withRunsJoined(current, name, members))}
    >
      Take as runs of <bdi>{name}</bdi>
    </button>
  </p>
{/each}
{#each absent.filter(({ id }) => library.isHiddenGold(id)) as file (file.id)}
  <Banner>{absentMessage(file, true)}</Banner>
{/each}
{#if unstored > 0}
  <Banner tone="warning">
    Storage has no room for {counted(unstored, 'file')}, so only the reports are kept. After a reload the
    table and the scores still open, but examples and tests need the files again.
  </Banner>
{/if}
{#if leftOut.length + waiting.length + missing.length + experiment.unused.length + experiment.identical.length > 0}
  <ul class="plain-list note" aria-label="Left out and identical files">
    {#each leftOut.filter(({ reason }) => reason !== 'ambiguous') as { reason, files } (reason)}
      <li>
        <button class="link" onclick={onpairing}>{counted(files.length, 'file')} left out.</button>
        {LEFT_OUT_REASONS[reason]}: <bdi>{some(files, 2)}</bdi>.
      </li>
    {/each}
    {#if missing.length > 0}<li>Missing: <bdi>{some(missing)}</bdi>.</li>{/if}
    {#if waiting.length > 0}<li>No output has the text of <bdi>{some(waiting)}</bdi>.</li>{/if}
    {#if experiment.systems.length > 0 && experiment.unused.length > 0}
      <li>No output is for the split of <bdi>{some(experiment.unused)}</bdi>, which is left out.</li>
    {/if}
    {#each experiment.identical.slice(0, SHOWN) as same, i (i)}
      <li><strong>Identical:</strong> <bdi>{some(same, 6)}</bdi>.</li>
    {/each}
    {#if experiment.identical.length > SHOWN}
      <li>
        <details>
          <summary>{counted(experiment.identical.length - SHOWN, 'more set')} of identical files</summary>
          {#each experiment.identical.slice(SHOWN) as same, i (i)}<p><bdi>{some(same, 30)}</bdi>.</p>{/each}
        </details>
      </li>
    {/if}
  </ul>
{/if}
