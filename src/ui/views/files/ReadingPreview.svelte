<!-- @component A file's raw lines beside its sentences as read, with a role to pick above each column. -->
<script lang="ts">
  import { COLUMN_ROLES, withRoles, type ColumnRole, type Layout } from '../../../engine/input/layout.ts';
  import type { ReadingPreview } from '../../../services/import/preview.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Scroller from '../../widgets/Scroller.svelte';
  import Select from '../../widgets/Select.svelte';
  import ReadWords from './ReadWords.svelte';

  let { preview, onlayout }: { preview: ReadingPreview; onlayout: (layout: Layout) => void } = $props();
  const { grid } = $derived(preview);

  /** A role leaves the column that had it. Beside a second tag, a lone one is the other layer. */
  function pick(index: number, picked: string): void {
    if (!grid) return;
    const role = (picked || null) as ColumnRole | null;
    const lone = role === 'upos' ? 'xpos' : role === 'xpos' ? 'upos' : 'tag';
    const roles = grid.roles.map((old, i) =>
      i === index ? role : old === role ? null : old === 'tag' ? lone : old,
    );
    onlayout(withRoles(grid.layout, roles, grid.names));
  }
</script>

{#if grid}
  <Scroller label="Columns">
    <table class="nowrap">
      <thead>
        <tr>
          {#each grid.columns.keys() as i (i)}
            <th scope="col">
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
            {#each grid.columns as values, i (i)}<td class={{ note: !grid.roles[i] }}>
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
    <Scroller label="In the file"><pre>{preview.lines.slice(0, 14).join('\n')}</pre></Scroller>
  </section>
  <section class="stack tight">
    <h3>As read</h3>
    {#if preview.problem}<Banner tone="warning">{preview.problem}</Banner>{/if}
    {#if preview.sentences.length > 0}
      <Scroller label="As read">
        <div class="sentences">
          {#each preview.sentences as words, i (i)}<ReadWords {words} />{/each}
        </div>
      </Scroller>
    {/if}
  </section>
</div>

<style>
  .sentences {
    display: grid;
    justify-items: start;
    gap: var(--space-4);
  }

  pre {
    margin: 0;
    font-size: 0.85rem;
  }

  th,
  td {
    padding: 0.1rem var(--space-2);
    border-inline: 1px solid var(--line);
    font-size: 0.85rem;
    text-align: start;
  }

  th :global(select) {
    width: 8.5rem;
  }
</style>
