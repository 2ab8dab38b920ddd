<script lang="ts">
  import { SUSPECT_LAYERS } from '../../../engine/analysis/annotation/suspects.ts';
  import { suspectsCsv } from '../../../engine/export/annotation-tables.ts';
  import { slugOf } from '../../../engine/primitives/file-names.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { download } from '../../download.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import { tallyColumn } from '../../widgets/table-column.ts';

  interface Props extends Pick<ResultProps, 'ask' | 'view' | 'onopen'> {
    /** How many are chosen. */
    systems: number;
    goldName: string;
  }

  let { systems, goldName, ask, view, onopen }: Props = $props();

  const votes = $derived(Array.from({ length: systems - 1 }, (_, i) => String(systems - i)));
  const options = $derived(votes.map((id, i) => ({ id, name: i === 0 ? 'All' : `At least ${id}` })));
  const quorum = $derived(viewChoice(view, 'votes', options));
  const wanted = $derived(quorum.value);
  /** By default, all that predict the layer. */
  const atLeast = $derived(wanted === votes[0] ? undefined : Number(wanted));
</script>

<Section
  title="Suspected errors in gold"
  note="Words on which the systems give one answer, and gold another. These are leads, not verdicts: systems that learned from one training set share its mistakes."
>
  {#snippet controls()}<Select label="Systems that must agree" {...quorum} />{/snippet}
  <Awaited load={() => ask('auditGold', atLeast)} stage="Checking the gold">
    {#snippet children(audit)}
      {const layers = $derived(SUSPECT_LAYERS.filter((layer) => layer in audit.counts))}
      {const tooFew = $derived(Object.keys(audit.voters).filter((layer) => !(layer in audit.counts)))}
      {#if tooFew.length > 0}<p class="note">Fewer than {wanted} systems predict {tooFew.join(', ')}.</p>{/if}
      {#if layers.length === 0}
        <p>
          Gold and {atLeast ?? 'two'} of these systems have no layer in common, so there is nothing to check.
        </p>
      {:else}
        {const choice = $derived(viewChoice(view, 'suspects', layers))}
        {const metric = $derived(choice.value)}
        <Numbers
          numbers={layers.map((layer) => ({
            label: layer,
            value: integer(audit.counts[layer] ?? 0),
            detail: `${audit.voters[layer]} systems vote`,
            open: () => onopen({ kind: 'suspect', metric: layer, atLeast }),
          }))}
        />
        <div class="row spread">
          <Segmented label="Layer" {...choice} />
          <DownloadButton
            text="All suspects with their lines (CSV)"
            onclick={() => download(`${slugOf(goldName, 'gold')}-suspects.csv`, suspectsCsv(audit))}
          />
        </div>
        <Awaited load={() => ask('suspectPatterns', metric, atLeast)}>
          {#snippet children(rows)}
            <DataTable
              caption="Suspected {metric} errors by pattern"
              {rows}
              limit={15}
              columns={[
                { label: 'Gold', text: ({ pattern }) => pattern[0] },
                { label: 'Systems', words: true, text: ({ pattern }) => pattern[1] },
                { label: 'Commonest forms', words: true, text: ({ forms }) => forms.join(' · ') },
                tallyColumn('Words', ({ pattern }: (typeof rows)[number]) =>
                  onopen({ kind: 'suspect', metric, atLeast, pattern }),
                ),
              ]}
            />
          {/snippet}
        </Awaited>
      {/if}
    {/snippet}
  </Awaited>
</Section>
