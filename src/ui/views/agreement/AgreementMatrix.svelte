<script lang="ts">
  import { AGREEMENT_LAYERS, type Agreement } from '../../../engine/analysis/annotation/agreement.ts';
  import { rankConfusions } from '../../../engine/analysis/matrix.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { labelText } from '../../../engine/scoring/report/labels.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import ConfusionMatrix from '../result/ConfusionMatrix.svelte';

  let { agreement, ask, view, onopen }: { agreement: Agreement } & Omit<ResultProps, 'report'> = $props();

  const layers = $derived(
    (['upos', 'xpos', 'deprel', 'feats', 'lemma'] as const).filter(
      (on) => agreement.layers[on].observed !== undefined,
    ),
  );
  const on = $derived(view.choice('layer', layers));
  const pairs = $derived(agreement.segmentation.map(({ files }) => files));
  const pair = $derived(pairs.find((each) => each.join() === view.get('pair')) ?? pairs[0]);
  const namesOf = ([a, b]: [number, number]): [string, string] => [
    agreement.files[a].name,
    agreement.files[b].name,
  ];
  const axes = $derived(namesOf(pair));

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
        <label class="field">
          Pair
          <select bind:value={() => pair.join(), (value) => view.set({ pair: value })}>
            {#each pairs as each (each)}<option value={each.join()}>
                {namesOf(each).join(' and ')}
              </option>{/each}
          </select>
        </label>
      {/if}
      <Segmented
        label="Layer"
        options={layers.map((each) => [each, AGREEMENT_LAYERS[each]] as const)}
        value={on}
        onchange={(layer) => view.set({ layer })}
      />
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
          columns={[
            { label: axes[0], text: ({ gold }) => labelText(gold) },
            { label: axes[1], words: true, text: ({ system }) => labelText(system) },
            {
              label: 'Words',
              strong: true,
              text: ({ count }) => integer(count),
              open:
                ({ gold, system }) =>
                () =>
                  openCell(gold, system),
            },
          ]}
        />
      {/snippet}
    </Awaited>
  </Section>
{/if}
