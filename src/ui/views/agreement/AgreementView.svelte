<script lang="ts">
  import {
    AGREEMENT_LAYERS,
    type Agreement,
    type AgreementLayer,
  } from '../../../engine/analysis/annotation/agreement.ts';
  import { rankConfusions } from '../../../engine/analysis/matrix.ts';
  import { agreementBasis, agreementReasons, kappaName } from '../../../engine/export/annotation-tables.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import { named } from '../../widgets/options.ts';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import { confusionColumns } from '../breakdowns/columns.ts';
  import ConfusionMatrix from '../result/ConfusionMatrix.svelte';
  import Breakdown from '../breakdowns/Breakdown.svelte';

  let { agreement, ask, view, onopen }: { agreement: Agreement } & Omit<ResultProps, 'report'> = $props();

  const isMeasured = (on: AgreementLayer): boolean => agreement.layers[on].observed !== undefined;
  const layers = $derived((['upos', 'xpos', 'deprel', 'feats', 'lemma'] as const).filter(isMeasured));
  const layer = $derived(viewChoice(view, 'layer', named(layers, AGREEMENT_LAYERS)));
  const on = $derived(layer.value);
  const pairs = $derived(agreement.segmentation.map(({ files }) => files));
  const pair = $derived(pairs.find((each) => each.join() === view.get('pair')) ?? pairs[0]);
  const namesOf = (both: number[]): string[] => both.map((file) => agreement.files[file].name);
  const axes = $derived(namesOf(pair) as [string, string]);

  const openCell = (...labels: (string | null)[]): void =>
    onopen({ kind: 'disputed', on, cell: pair.map((file, i) => [file, labels[i] ?? '']) });

  const coefficient = (field: 'kappa' | 'alpha') => (on: AgreementLayer) =>
    agreement.layers[on][field]?.toFixed(4).replace('-', '−') ?? '–';
</script>

<Section title="Labels" note={agreementBasis(agreement).join(' ')}>
  <DataTable
    caption="Agreement"
    rows={(Object.keys(AGREEMENT_LAYERS) as AgreementLayer[]).filter(isMeasured)}
    empty="No layer is annotated in all files."
    columns={[
      { label: 'Layer', text: (on) => AGREEMENT_LAYERS[on] },
      { label: 'Observed', text: (on) => percent(agreement.layers[on].observed ?? 0) },
      { label: kappaName(agreement), term: 'Kappa', strong: true, text: coefficient('kappa') },
      { label: 'Krippendorff’s α', term: 'Alpha', strong: true, text: coefficient('alpha') },
      {
        label: 'Disagreements',
        text: (on) => integer(agreement.layers[on].disagreements ?? 0),
        open: (on) => () => onopen({ kind: 'disputed', on }),
      },
    ]}
  />
  <div>
    {#each agreementReasons(agreement) as reason (reason)}<p class="note">{reason}</p>{/each}
  </div>
</Section>
<Breakdown
  title="Segmentation"
  note="Labels are compared only on the words that align in all files."
  caption="Agreement on words"
  rows={agreement.segmentation}
  columns={[
    { label: 'Files', text: (pair) => namesOf(pair.files).join(' and ') },
    { label: 'Words F1', term: 'Words', strong: true, text: ({ f1 }) => percent(f1) },
  ]}
/>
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
