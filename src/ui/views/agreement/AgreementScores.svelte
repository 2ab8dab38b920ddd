<script lang="ts">
  import {
    AGREEMENT_LAYERS,
    type Agreement,
    type AgreementLayer,
  } from '../../../engine/analysis/annotation/agreement.ts';
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import { agreementBasis, agreementReasons, kappaName } from '../../../engine/export/annotation-tables.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';

  let { agreement, onopen }: { agreement: Agreement; onopen: (selection: Selection) => void } = $props();

  const { layers, files } = $derived(agreement);
  const rows = $derived(
    (Object.keys(AGREEMENT_LAYERS) as AgreementLayer[]).filter((on) => layers[on].observed !== undefined),
  );
  const coefficient = (field: 'kappa' | 'alpha') => (on: AgreementLayer) =>
    layers[on][field]?.toFixed(4).replace('-', '−') ?? '–';
</script>

<Section title="Labels" note={agreementBasis(agreement).join(' ')}>
  <DataTable
    caption="Agreement"
    {rows}
    empty="No layer is annotated in all files."
    columns={[
      { label: 'Layer', text: (on) => AGREEMENT_LAYERS[on] },
      { label: 'Observed', text: (on) => percent(layers[on].observed ?? 0) },
      { label: kappaName(agreement), term: 'Kappa', strong: true, text: coefficient('kappa') },
      { label: 'Krippendorff’s α', term: 'Alpha', strong: true, text: coefficient('alpha') },
      {
        label: 'Disagreements',
        text: (on) => integer(layers[on].disagreements ?? 0),
        open: (on) => () => onopen({ kind: 'disputed', on }),
      },
    ]}
  />
  <div>
    {#each agreementReasons(agreement) as reason (reason)}<p class="note">{reason}</p>{/each}
  </div>
</Section>
<Section title="Segmentation" note="Labels are compared only on the words that align in all files.">
  <DataTable
    caption="Agreement on words"
    rows={agreement.segmentation}
    columns={[
      { label: 'Files', text: (pair) => pair.files.map((file) => files[file].name).join(' and ') },
      { label: 'Words F1', term: 'Words', strong: true, text: ({ f1 }) => percent(f1) },
    ]}
  />
</Section>
