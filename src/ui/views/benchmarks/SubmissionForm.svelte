<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Config } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { METRIC_NAMES } from '../../../engine/scoring/metrics/metric.ts';
  import type { CheckedSubmissions, NewSubmission } from '../../../services/benchmark/submissions.ts';
  import type { SubmissionDetails } from '../../../state/benchmarks/submission-form.svelte.ts';
  import Checkbox from '../../widgets/Checkbox.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import SubmissionProblems from './SubmissionProblems.svelte';

  interface Props {
    config: Config;
    checked: CheckedSubmissions;
    details: SubmissionDetails;
    onscore: (entries: NewSubmission[], tasks: string[] | null) => void;
    ondiscard: () => void;
  }

  let { config, checked, details = $bindable(), onscore, ondiscard }: Props = $props();

  const SPEED = { type: 'number', min: 0, step: 'any' };
  const isComplete = ({ missing }: NewSubmission['files']): boolean =>
    missing.length === 0 || config.missing === 'zero';
  const usable = $derived(checked.candidates.filter(isComplete));
  const teams = $derived([...new Set(usable.map(({ team }) => team))]);
  const tasks = $derived(
    METRIC_NAMES.filter((task) =>
      usable.some(({ tagset }) => tagset.datasets.some((dataset) => dataset.tasks.includes(task))),
    ),
  );
  const { skipped } = $derived(details);

  const entered = (team: string | null, name: string): string =>
    details.fields[`/${team ?? ''}`]?.[name] ?? (name === 'model' ? (team ?? '') : '');

  /** The attributes of the input for one detail of one team's model. */
  function field(team: string | null, name: string): HTMLInputAttributes {
    const key = `/${team ?? ''}`;
    return {
      value: entered(team, name),
      oninput: ({ currentTarget: { value } }) =>
        (details = {
          ...details,
          fields: { ...details.fields, [key]: { ...details.fields[key], [name]: value } },
        }),
    };
  }

  function enter(task: string, isOn: boolean): void {
    details = { ...details, skipped: isOn ? skipped.filter((each) => each !== task) : [...skipped, task] };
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
    onscore(entries, skipped.length > 0 ? tasks.filter((task) => !skipped.includes(task)) : null);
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

<SubmissionProblems {config} {checked} />
{#if usable.length > 0}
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
    <div class="row" role="group" aria-label="Tasks entered">
      <span class="note">Tasks entered</span>
      {#each tasks as task (task)}
        <Checkbox label={task} checked={!skipped.includes(task)} onchange={(isOn) => enter(task, isOn)} />
      {/each}
    </div>
    <div class="row">
      <button class="button primary" disabled={tasks.every((task) => skipped.includes(task))}>
        Score {counted(usable.length, 'submission')}
      </button>
      <button type="button" class="button" onclick={ondiscard}>Discard</button>
      <span class="note">The results stay a private draft until you publish them.</span>
    </div>
  </form>
{/if}

<style>
  .team {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  input[type='text'] {
    min-width: 0;
  }
</style>
