<script lang="ts">
  import { AGREEMENT_LAYERS, type Agreement } from '../../../engine/analysis/annotation/agreement.ts';
  import { rankConfusions } from '../../../engine/analysis/matrix.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import { named } from '../../widgets/options.ts';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import { confusionColumns } from '../breakdowns/columns.ts';
  import ConfusionMatrix from '../result/ConfusionMatrix.svelte';

  let { agreement, ask, view, onopen }: { agreement: Agreement } & Omit<ResultProps, 'report'> = $props();

  const layers = $derived(
    (['upos', 'xpos', 'deprel', 'feats', 'lemma'] as const).filter(
      (on) => agreement.layers[on].observed !== undefined,
    ),
  );
  const layer = $derived(viewChoice(view, 'layer', named(layers, AGREEMENT_LAYERS)));
  const on = $derived(layer.value);
  const pairs = $derived(agreement.segmentation.map(({ files }) => files));
  const pair = $derived(pairs.find((each) => each.join() === view.get('pair')) ?? pairs[0]);
  const namesOf = (both: number[]): string[] => both.map((file) => agreement.files[file].name);
  const axes = $derived(namesOf(pair) as [string, string]);

  const openCell = (first: string | null, second: string | null): void =>
    onopen({
      kind: 'disputed',
      on,
      cell: [
        [pair[0], first ?? ''],
        [pair[1], second ?? ''],
      ],
    });
</script>

{#if layers.length > 0}
  <Section title="Which labels differ" note="A cell opens its sentences.">
    {#snippet controls()}
      {#if pairs.length > 1}
        {const options = $derived(
          pairs.map((each) => ({ id: each.join(), name: namesOf(each).join(' and ') })),
        )}
        <Select label="Pair" {...viewChoice(view, 'pair', options)} />
      {/if}
      <Segmented label="Layer" {...layer} />
    {/snippet}
    <Awaited load={() => ask('agreementMatrix', on, pair)}>
      {#snippet children(cells)}
        {#if on !== 'feats' && on !== 'lemma'}
          <ConfusionMatrix
            title="Agreement matrix: {AGREEMENT_LAYERS[on]}"
            {cells}
            {axes}
            mode="counts"
            onopen={openCell}
          />
        {/if}
        <DataTable
          caption="Commonest disagreements"
          rows={rankConfusions(cells)}
          limit={10}
          empty="These two agree on every word."
          columns={confusionColumns([...axes, 'Words'], openCell)}
        />
      {/snippet}
    </Awaited>
  </Section>
{/if}
