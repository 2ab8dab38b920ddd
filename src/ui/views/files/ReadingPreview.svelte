<!-- @component A file's raw lines beside its sentences as read, with a role to pick above each column. -->
<script lang="ts">
  import {
    COLUMN_ROLES,
    withRole,
    withRoles,
    type ColumnRole,
    type Layout,
  } from '../../../engine/input/layout.ts';
  import type { ReadingPreview } from '../../../services/import/preview.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Scroller from '../../widgets/Scroller.svelte';
  import Select from '../../widgets/Select.svelte';
  import ReadWords from './ReadWords.svelte';

  interface Props {
    preview: ReadingPreview;
    onlayout: (layout: Layout) => void;
    /** Takes a layout that is to be applied at once. */
    onoffer: (layout: Layout) => void;
  }

  let { preview, onlayout, onoffer }: Props = $props();
  const { grid, offers = [] } = $derived(preview);
  const isOffered = (column: number): boolean => offers.some(({ index }) => index === column);

  function pick(index: number, picked: string): void {
    const role = (picked || null) as ColumnRole | null;
    if (grid) onlayout(withRoles(grid.layout, withRole(grid.roles, index, role), grid.names));
  }
</script>

{#if offers.length > 0}
  <Banner tone="warning">
    {preview.problem}
    {#snippet actions()}
      {#each offers as { index, title, role, layout } (index)}
        <button type="button" class="button primary" onclick={() => onoffer(layout)}>
          Score column <bdi>{title}</bdi> as {COLUMN_ROLES[role]}
        </button>
      {/each}
    {/snippet}
  </Banner>
{/if}
{#if grid}
  <Scroller label="Columns">
    <table class="cells">
      <thead>
        <tr>
          {#each grid.columns.keys() as i (i)}
            <th scope="col" class={{ offered: isOffered(i) }}>
              <Select
                label="Role of column {grid.names?.[i] || i + 1}"
                look="unseen"
                none="Not used"
                options={COLUMN_ROLES}
                value={grid.roles[i] ?? ''}
                onchange={(role) => pick(i, role)}
              />
              {#if grid.names}<div><bdi>{grid.names[i]}</bdi></div>{/if}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each grid.columns[0]?.keys() ?? [] as row (row)}
          <tr>
            {#each grid.columns as values, i (i)}<td class={{ note: !grid.roles[i], offered: isOffered(i) }}>
                <bdi>{values[row]?.slice(0, 40)}</bdi>
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
{/if}

<div class="columns">
  <section class="stack tight">
    <h3>In the file</h3>
    <Scroller label="In the file"><pre class="small">{preview.lines.slice(0, 14).join('\n')}</pre></Scroller>
  </section>
  <section class="stack tight">
    <h3>As read</h3>
    {#if preview.problem && offers.length === 0}<Banner tone="warning">{preview.problem}</Banner>{/if}
    {#if preview.sentences.length > 0}
      <Scroller label="As read">
        <div class="sentences stack">
          {#each preview.sentences as words, i (i)}<ReadWords {words} />{/each}
        </div>
      </Scroller>
    {/if}
  </section>
</div>

<style>
  .sentences {
    justify-items: start;
  }

  th,
  td {
    border-inline: 1px solid var(--line);
  }

  th :global(select) {
    width: 8.5rem;
  }

  .offered {
    background: var(--caution-soft);
  }
</style>
