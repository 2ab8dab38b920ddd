<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { METRIC_NAMES } from '../../../engine/scoring/metrics/metric.ts';
  import type { NewSubmission } from '../../../services/benchmark/submissions.ts';
  import type { PendingSubmission } from '../../../state/benchmarks/submission-form.svelte.ts';
  import CheckGroup from '../../widgets/CheckGroup.svelte';
  import TextField from '../../widgets/TextField.svelte';

  /** `usable` are the checked submissions that can be scored. */
  let { pending, usable }: { pending: PendingSubmission; usable: NewSubmission['files'][] } = $props();

  const SPEED = { type: 'number', min: 0, step: 'any' };
  const teams = $derived([...new Set(usable.map(({ team }) => team))]);
  const tasks = $derived(
    METRIC_NAMES.filter((task) =>
      usable.some(({ tagset }) => tagset.datasets.some((dataset) => dataset.tasks.includes(task))),
    ),
  );
  const { fields, skipped } = $derived(pending.details.value ?? { fields: {}, skipped: [] });
  const chosen = $derived(tasks.filter((task) => !skipped.includes(task)));

  const entered = (team: string | null, name: string): string =>
    fields[`/${team ?? ''}`]?.[name] ?? (name === 'model' ? (team ?? '') : '');

  /** The attributes of the input for one detail of one team's model. */
  function field(team: string | null, name: string): HTMLInputAttributes {
    const key = `/${team ?? ''}`;
    return {
      value: entered(team, name),
      oninput: ({ currentTarget: { value } }) =>
        (pending.details.value = {
          skipped,
          fields: { ...fields, [key]: { ...fields[key], [name]: value } },
        }),
    };
  }

  function choose(wanted: string[]): void {
    pending.details.value = { fields, skipped: tasks.filter((task) => !wanted.includes(task)) };
  }

  function onsubmit(): void {
    const entries = usable.map((offer) => {
      const text = (name: string): string | undefined => entered(offer.team, name).trim() || undefined;
      const speed = (name: string): number | undefined => Number(text(name)) || undefined;
      return {
        files: offer,
        details: {
          model: text('model') ?? 'Unnamed',
          embeddings: text('embeddings'),
          authors: text('authors'),
          url: text('url'),
          cpu: speed('cpu'),
          gpu: speed('gpu'),
        },
      };
    });
    pending.score(entries, skipped.length > 0 ? chosen : null);
  }
</script>

{#snippet optionalFields(team: string | null)}
  <div class="columns snug" style:--column="10rem">
    <TextField label="Embeddings" {...field(team, 'embeddings')} />
    <TextField label="Authors" {...field(team, 'authors')} />
    <TextField
      label="Address"
      type="url"
      {...field(team, 'url')}
      pattern="https?://.*"
      placeholder="https://"
    />
    <TextField label="Tokens a second, CPU" {...field(team, 'cpu')} {...SPEED} />
    <TextField label="Tokens a second, GPU" {...field(team, 'gpu')} {...SPEED} />
  </div>
{/snippet}

<form class="stack" {onsubmit}>
  {#each teams as team (team)}
    {const own = $derived(usable.filter((offer) => offer.team === team))}
    <div class="stack tight team">
      <div class="row">
        <label class="field nowrap">
          Model name <input type="text" {...field(team, 'model')} required />
        </label>
        <span class="note">
          {own
            .map(({ tagset, files }) => `${tagset.name ?? tagset.id}: ${counted(files.size, 'data set')}`)
            .join('; ')}
        </span>
      </div>
      {#if teams.length === 1}{@render optionalFields(team)}{:else}<details>
          <summary>More about {team}</summary>{@render optionalFields(team)}
        </details>{/if}
    </div>
  {/each}
  <CheckGroup legend="Tasks entered" options={tasks} checked={chosen} onchange={choose} />
  <div class="row">
    <button class="button primary" disabled={chosen.length === 0}>
      Score {counted(usable.length, 'submission')}
    </button>
    <button type="button" class="button" onclick={() => pending.discard()}>Discard</button>
    <span class="note">The results stay a private draft until you publish them.</span>
  </div>
</form>

<style>
  .team {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  input[type='text'] {
    min-width: 0;
  }
</style>
