<script lang="ts">
  import { SUSPECT_LAYERS } from '../../../engine/analysis/annotation/suspects.ts';
  import { suspectsCsv } from '../../../engine/export/annotation-tables.ts';
  import { slugOf } from '../../../engine/primitives/file-names.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { download } from '../../download.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';

  interface Props extends Pick<ResultProps, 'ask' | 'view' | 'onopen'> {
    /** How many are chosen. */
    systems: number;
    goldName: string;
  }

  let { systems, goldName, ask, view, onopen }: Props = $props();

  const votes = $derived(Array.from({ length: systems - 1 }, (_, i) => String(systems - i)));
  const wanted = $derived(view.choice('votes', votes));
  /** By default, all that predict the layer. */
  const atLeast = $derived(wanted === votes[0] ? undefined : Number(wanted));
</script>

<Section
  title="Suspected errors in gold"
  note="Words on which the systems give one answer, and gold another. These are leads, not verdicts: systems that learned from one training set share its mistakes."
>
  {#snippet controls()}
    <label class="field">
      Systems that must agree
      <select bind:value={() => wanted, (value) => view.set({ votes: value })}>
        {#each votes as each, i (each)}<option value={each}>
            {i === 0 ? 'All' : `At least ${each}`}
          </option>{/each}
      </select>
    </label>
  {/snippet}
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
        {const metric = $derived(view.choice('suspects', layers))}
        <Numbers
          numbers={layers.map((layer) => ({
            label: layer,
            value: integer(audit.counts[layer] ?? 0),
            detail: `${audit.voters[layer]} systems vote`,
            open: () => onopen({ kind: 'suspect', metric: layer, atLeast }),
          }))}
        />
        <div class="row spread">
          <Segmented
            label="Layer"
            options={layers.map((layer) => [layer, layer] as const)}
            value={metric}
            onchange={(suspects) => view.set({ suspects })}
          />
          <button
            class="button"
            onclick={() => download(`${slugOf(goldName, 'gold')}-suspects.csv`, suspectsCsv(audit))}
          >
            <Icon name="download" size={16} />All suspects with their lines (CSV)
          </button>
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
                {
                  label: 'Words',
                  strong: true,
                  text: ({ count }) => integer(count),
                  open:
                    ({ pattern }) =>
                    () =>
                      onopen({ kind: 'suspect', metric, atLeast, pattern }),
                },
              ]}
            />
          {/snippet}
        </Awaited>
      {/if}
    {/snippet}
  </Awaited>
</Section>
