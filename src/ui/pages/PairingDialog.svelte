<script lang="ts">
  import {
    datasetNames,
    experimentOf,
    type ExperimentSystem,
    outputsOf,
  } from '../../engine/experiment/experiment.ts';
  import type { OutputName } from '../../engine/experiment/name-outputs.ts';
  import { byName, pathPattern } from '../../engine/experiment/path-names.ts';
  import {
    withDataset,
    withoutCorrections,
    withRunsApart,
    withSystemNamed,
  } from '../../engine/experiment/regroup.ts';
  import { withFileReplaced } from '../../engine/experiment/roles.ts';
  import {
    type FileRef,
    goldFor,
    goldsOf,
    LEFT_OUT_REASONS,
    type Setup,
  } from '../../engine/experiment/setup.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import DataTable from '../widgets/DataTable.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { setup } = $derived(workspace);
  const experiment = $derived(experimentOf(setup));
  const datasets = $derived([...datasetNames(goldsOf(setup))]);
  const names = $derived(
    new Map(
      experiment.systems.flatMap(({ name, runs, outputs }) =>
        runs.flatMap((run, r) =>
          outputs[r].map((index) => [setup.systems[index ?? -1], { system: name, run }] as const),
        ),
      ),
    ),
  );
  const firstFile = (system: ExperimentSystem): FileRef => setup.systems[Math.min(...outputsOf(system))];
  /** By path, so that a row stays where it is when it is renamed. */
  const systems = $derived(
    experiment.systems
      .filter((system) => outputsOf(system).length > 0)
      .sort((a, b) => byName(firstFile(a), firstFile(b))),
  );
  let search = $state('');
  /** What needs an answer comes first. */
  const files = $derived(
    setup.systems
      .filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()))
      .sort((a, b) => +(b.leftOut === 'ambiguous') - +(a.leftOut === 'ambiguous') || byName(a, b)),
  );

  /** An earlier change may have made a new reference to the same output. */
  function change({ file, name }: FileRef, edit: (current: Setup, ref: FileRef) => Setup): void {
    workspace.change((current) => {
      const ref = current.systems.find((each) => each.file === file && each.name === name);
      return ref ? edit(current, ref) : current;
    });
  }

  function setName(file: FileRef, field: keyof OutputName, typed: string): void {
    const value = typed.trim() || (field === 'run' ? '' : undefined);
    change(file, (current, ref) => withFileReplaced(current, ref, { ...ref, [field]: value }));
  }

  function setPattern(input: HTMLInputElement): void {
    const pattern = input.value.trim() || undefined;
    try {
      const fits = pattern ? pathPattern(pattern) : null;
      if (fits && !setup.systems.some(({ name }) => fits.test(name)))
        throw new Error('No file’s path ends like this pattern.');
      workspace.change((current) => ({ ...current, pattern }));
    } catch (error) {
      input.setCustomValidity((error as Error).message);
      input.reportValidity();
    }
  }
</script>

{#snippet systemName({ name }: ExperimentSystem)}
  <input
    type="text"
    aria-label="Name of {name}"
    list="system-names"
    value={name}
    onchange={({ currentTarget }) => {
      const next = currentTarget.value.trim();
      currentTarget.value = name;
      if (!next) return;
      if (route.get('baseline') === name) route.set({ baseline: next }, { replace: true });
      workspace.change((current) => withSystemNamed(current, name, next));
    }}
  />
{/snippet}

{#snippet runList({ name, runs }: ExperimentSystem)}
  {runs.length > 1 ? runs.map((run) => run || name).join(', ') : runs[0] || 'One'}
  {const ungroup = (): void => workspace.change((current) => withRunsApart(current, name))}
  {#if runs.length > 1}<button class="link" aria-label="Ungroup {name}" onclick={ungroup}>
      Ungroup
    </button>{/if}
{/snippet}

{#snippet path(file: FileRef)}<button class="opens path wraps" onclick={() => (dialogs.file = file)}>
    <bdi>{file.name}</bdi>
  </button>{/snippet}

{#snippet dataset(file: FileRef)}
  <select
    aria-label="Data set of {file.name}"
    bind:value={
      () => datasets.findIndex(([gold]) => gold === goldFor(setup, file)),
      (index) => change(file, (current, ref) => withDataset(current, ref, datasets[index]?.[0] ?? null))
    }
  >
    {#each datasets as [, name], i (i)}<option value={i}>{name}</option>{/each}
    <option value={-1}>Left out</option>
  </select>
{/snippet}

{#snippet nameField(file: FileRef, label: string)}
  {const field = $derived(label === 'System' ? 'system' : 'run')}
  {#if names.has(file)}
    <input
      type="text"
      class={field}
      aria-label="{label} of {file.name}"
      value={names.get(file)?.[field]}
      onchange={({ currentTarget }) => setName(file, field, currentTarget.value)}
    />
  {:else if field === 'system'}<span class="note">{LEFT_OUT_REASONS[file.leftOut ?? 'other-text']}</span>{/if}
{/snippet}

<Dialog title="Pairing" wide tall {onclose}>
  <p class="note">
    An output belongs to the gold file whose text it has. The rest of its path names its system, and a part
    such as seed3 names its run. Give two systems one name to make them runs of one.
  </p>
  <DataTable
    savedRows={null}
    caption="Systems"
    limit={12}
    empty="No output is paired."
    rows={systems}
    keyOf={(system) => firstFile(system).name}
    columns={[
      { label: 'System', cell: systemName },
      { label: 'Runs', words: true, cell: runList },
      {
        label: 'Outputs',
        text: (system) => `${outputsOf(system).length} of ${system.outputs.flat().length}`,
      },
    ]}
  />
  <datalist id="system-names">
    {#each experiment.systems as { name } (name)}<option value={name}></option>{/each}
  </datalist>
  <div class="row">
    <label class="field">
      Pattern
      <input
        type="text"
        class="pattern"
        placeholder={'{system}/{run}/{dataset}.conllu'}
        value={setup.pattern ?? ''}
        oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        onchange={({ currentTarget }) => setPattern(currentTarget)}
      />
    </label>
    <label class="field">Find a file <input type="search" bind:value={search} /></label>
    <button class="link" onclick={() => workspace.change(withoutCorrections)}>
      Take back my corrections
    </button>
  </div>
  <DataTable
    savedRows={null}
    caption="Outputs"
    limit={50}
    rows={files}
    keyOf={({ name }) => name}
    columns={[
      { label: 'File', cell: path },
      { label: 'Data set', words: true, cell: dataset },
      { label: 'System', words: true, cell: nameField },
      { label: 'Run', words: true, cell: nameField },
    ]}
  />
</Dialog>

<style>
  .path {
    width: max-content;
    max-width: min(32rem, 45vw);
  }
  .pattern {
    width: min(19rem, 60vw);
  }
  .run {
    width: 6rem;
  }
  select {
    max-width: 11rem;
  }
</style>
