<script lang="ts">
  import { experimentOf, runLabel } from '../../engine/experiment/experiment.ts';
  import { withFilesChanged } from '../../engine/experiment/roles.ts';
  import type { FileRef } from '../../engine/experiment/setup.ts';
  import { experimentName } from '../../engine/library/integrity.ts';
  import type { SavedExperiment } from '../../engine/library/records.ts';
  import { counted, percent } from '../../engine/primitives/numbers.ts';
  import { coverageText } from '../../engine/scoring/report/labels.ts';
  import type { Report } from '../../engine/scoring/report/report.ts';
  import { hrefOf } from '../../state/app/route.svelte.ts';
  import { libraryActions } from '../../state/library/library-actions.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { dateText, fileLabels } from '../file-labels.ts';
  import NamedItem from '../widgets/NamedItem.svelte';

  let { saved }: { saved: SavedExperiment } = $props();

  const labelOf = $derived(fileLabels(library.files));
  const label = ({ file, name }: FileRef): string => labelOf({ id: file, name });

  const labelled = (ref: FileRef): FileRef => ({ ...ref, name: label(ref) });
  const isPair = $derived(saved.systems.length === 1);
  const name = $derived(experimentName(isPair ? withFilesChanged(saved, labelled) : saved));
  /** A larger experiment is summed up, since its reports would take long to read. */
  const isListed = $derived(saved.systems.length <= 6 && !saved.moreGold);

  /** As the experiment's table names it. An output that has no row there goes by its file. */
  function nameOf(output: number): string {
    const names = experimentOf(saved).systems.flatMap(({ name, runs, outputs }) =>
      runs.filter((_, r) => outputs[r].includes(output)).map((run) => runLabel(name, run)),
    );
    return (!isPair && names[0]) || label(saved.systems[output]);
  }

  function headline({ metrics, comparable, coverage }: Report): string {
    const scored = (['Spans', 'Tokens', 'UPOS', 'XPOS', 'LAS'] as const).filter(
      (metric) => metrics[metric]?.status === 'scored',
    );
    return (
      scored.map((metric) => `${metric} ${percent(metrics[metric].f1)}`).join(' · ') +
      (coverage ? ` ${coverageText(coverage)}` : '') +
      (comparable ? '' : ' (unofficial)')
    );
  }
</script>

<NamedItem
  {name}
  editable={experimentName(saved)}
  href={hrefOf('/', { run: saved.id })}
  onrename={(next) => libraryActions.renameExperiment(saved, next)}
  ondelete={() => libraryActions.delete('runs', saved.id, name)}
>
  <p>
    {#if library.isUnsaved(saved.id)}<span class="badge error">not saved</span>{/if}
    {dateText(saved.createdAt)}{#if saved.name && !saved.moreGold}, on <bdi>
        {label(saved.gold)}
      </bdi>{/if}{#if !isListed}, {counted(saved.reports.filter(Boolean).length, 'output')} scored{/if}
  </p>
  {#await isListed ? libraryActions.reportsOf(saved) : [] then loaded}
    {#each loaded as report, i (i)}
      <p>
        {#if saved.name || loaded.length > 1}<bdi>{nameOf(i)}</bdi>:{/if}
        {#if report}{headline(report)}
        {:else if report === null}{saved.systems[i].leftOut ? 'left out' : 'refused'}
        {:else}open the experiment to score it again{/if}
      </p>
    {/each}
  {:catch}
    <p>Its reports could not be read.</p>
  {/await}
</NamedItem>
