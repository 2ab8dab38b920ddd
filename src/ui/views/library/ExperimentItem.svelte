<script lang="ts">
  import { experimentOf, runLabel } from '../../../engine/experiment/experiment.ts';
  import { withFilesChanged } from '../../../engine/experiment/roles.ts';
  import type { FileRef } from '../../../engine/experiment/setup.ts';
  import { experimentName } from '../../../engine/library/integrity.ts';
  import type { SavedExperiment } from '../../../engine/library/records.ts';
  import { counted, percent } from '../../../engine/primitives/numbers.ts';
  import { coverageText } from '../../../engine/scoring/report/labels.ts';
  import type { Report } from '../../../engine/scoring/report/report.ts';
  import { dateText } from '../../file-labels.ts';
  import NamedItem from '../../widgets/NamedItem.svelte';

  interface Props {
    saved: SavedExperiment;
    label: (file: FileRef) => string;
    isUnsaved: boolean;
    href: string;
    reports: () => Promise<(Report | null | undefined)[]>;
    onrename: (name: string) => void;
    ondelete: (name: string) => void;
  }

  let { saved, label, isUnsaved, href, reports, onrename, ondelete }: Props = $props();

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

<NamedItem {name} editable={experimentName(saved)} {href} {onrename} ondelete={() => ondelete(name)}>
  <p>
    {#if isUnsaved}<span class="badge error">not saved</span>{/if}
    {dateText(saved.createdAt)}{#if saved.name && !saved.moreGold}, on <bdi>
        {label(saved.gold)}
      </bdi>{/if}{#if !isListed}, {counted(saved.reports.filter(Boolean).length, 'output')} scored{/if}
  </p>
  {#await isListed ? reports() : [] then loaded}
    {#each loaded as report, i (i)}
      <p>
        {#if saved.name || loaded.length > 1}<bdi>{nameOf(i)}</bdi>:{/if}
        {report
          ? headline(report)
          : report === null
            ? saved.systems[i].leftOut
              ? 'left out'
              : 'refused'
            : 'open the experiment to score it again'}
      </p>
    {/each}
  {:catch}
    <p>Its reports could not be read.</p>
  {/await}
</NamedItem>
