<script lang="ts">
  import { analyse, datasetKey, defaultTasks, tasksIn } from '../../../engine/benchmark/analysis.ts';
  import type { Leaderboard } from '../../../engine/benchmark/model.ts';
  import { counted, integer } from '../../../engine/primitives/numbers.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { viewChoice } from '../../view-options.ts';
  import CorrelationMap from '../../views/analysis/CorrelationMap.svelte';
  import Chart from '../../widgets/Chart.svelte';
  import CheckGroup from '../../widgets/CheckGroup.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { scoreAxis } from '../../wording.ts';

  let { leaderboard }: { leaderboard: Leaderboard } = $props();

  const allTasks = $derived(tasksIn(leaderboard));
  const datasets = $derived(
    leaderboard.tagsets.flatMap((board) =>
      board.datasets.map(({ id, name }) => ({
        id: datasetKey(board.id, id),
        name: leaderboard.tagsets.length > 1 ? `${name} (${board.name})` : name,
      })),
    ),
  );
  const keys = $derived(datasets.map(({ id }) => id));

  const named = $derived(route.get('tasks')?.split(','));
  const tasks = $derived(named ? allTasks.filter((task) => named.includes(task)) : defaultTasks(leaderboard));
  // An id may hold a comma, but no backslash.
  const leftOut = $derived(route.get('without')?.split('\\') ?? []);
  const groupings = $derived(
    viewChoice(route, 'group', { model: 'Tagset and model', embeddings: 'Also embeddings' }),
  );
  const kinds = $derived(viewChoice(route, 'correlation', ['Pearson', 'Spearman']));
  const devices = $derived(viewChoice(route, 'device', { cpu: 'CPU', gpu: 'GPU' }));
  const [grouping, kind, device] = $derived([groupings.value, kinds.value, devices.value] as const);
  const deviceName = $derived(device.toUpperCase());

  const { groups, speeds, omitted } = $derived(
    analyse(leaderboard, { tasks, leftOut, byEmbeddings: grouping === 'embeddings' }),
  );
</script>

<Section
  title="Score vectors"
  note="A model’s vector holds its F1 on each chosen task, averaged over the chosen data sets and over the rows of its group."
>
  {#snippet controls()}<Segmented label="Group by" {...groupings} />{/snippet}
  <CheckGroup
    legend="Tasks"
    options={allTasks}
    checked={tasks}
    onchange={(chosen) => route.set({ tasks: chosen.join() })}
  />
  {#if datasets.length > 1}
    <CheckGroup
      legend="Data sets"
      options={datasets}
      checked={keys.filter((key) => !leftOut.includes(key))}
      onchange={(chosen) =>
        route.set({ without: keys.filter((key) => !chosen.includes(key)).join('\\') || null })}
    />
  {/if}
  {#if omitted.length > 0}
    <details>
      <summary>{counted(omitted.length, 'row')} left out</summary>
      <ul class="note">
        {#each omitted as { label, reason }, i (i)}<li><bdi>{label}</bdi>: {reason}</li>{/each}
      </ul>
    </details>
  {/if}
  {#if groups.length === 0}
    <p>Nothing to analyse yet. It takes a published, comparable result for the chosen tasks and data sets.</p>
  {/if}
</Section>

{#if groups.length > 0}
  <Section
    title="Correlation"
    note="Near 1, two models find the same tasks easy and hard, however good each is. Pearson compares the scores, and Spearman only their order."
  >
    {#snippet controls()}<Segmented label="Correlation" {...kinds} />{/snippet}
    {#if groups.length < 2 || tasks.length < 3}
      <p>A correlation takes at least two models and three tasks.</p>
    {:else}
      <CorrelationMap {kind} {groups} />
      <p class="note">
        Colour runs from the lowest value shown to 1. A dash marks a model whose scores are all equal, which
        has no correlation. Each value rests on only {tasks.length} scores.
      </p>
    {/if}
  </Section>

  <Section
    title="Spread of scores"
    note="Every chosen task on every chosen data set. A box holds the middle half, with the median; whiskers reach the lowest and highest."
  >
    <Chart
      kind="boxes"
      model={{
        title: 'F1 scores of each model',
        categoryName: 'Model',
        axis: scoreAxis('F1'),
        rows: groups.map(({ label, spread }) => ({ label, ...spread })),
      }}
    />
  </Section>

  <Section
    title="Speed against quality"
    note="Speeds are self-reported, and may come from different machines."
  >
    {#snippet controls()}<Segmented label="Speed on" {...devices} />{/snippet}
    {#if speeds[device].length === 0}
      <p>No model reports its speed on a {deviceName}.</p>
    {:else}
      <Chart
        kind="scatter"
        model={{
          title: `${deviceName} speed against mean F1`,
          categoryName: 'Model',
          x: {
            name: `Tokens per second on ${deviceName}`,
            format: (speed) => integer(Math.round(speed)),
            limits: [0, Infinity],
          },
          y: scoreAxis('Mean F1 of the chosen tasks'),
          rows: speeds[device].map(({ label, speed, quality }) => ({ label, x: speed, y: quality })),
        }}
      />
    {/if}
  </Section>
{/if}
