<script lang="ts">
  import { Task } from '../../../state/app/task.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { fetchPreset, PRESETS, type Preset } from '../../../state/benchmarks/presets.ts';
  import Section from '../../widgets/Section.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { oncreated }: { oncreated: (id: string) => void } = $props();
  const task = new Task();

  async function use(preset: Preset): Promise<void> {
    const id = await task.run('Opening the preset', async ({ signal }) =>
      benchmarks.create({ yaml: await fetchPreset(preset, signal) }),
    );
    if (id) oncreated(id);
  }
</script>

<Section title="Presets" note="Ordinary benchmark files. You get a copy of your own to change.">
  <ul class="plain-list stack">
    {#each PRESETS as preset (preset.file)}
      <li class="row spread">
        <div class="grow">
          <h3>{preset.name}</h3>
          <p class="note">{preset.about}</p>
        </div>
        <button class="button" disabled={!!task.progress} onclick={() => use(preset)}>
          Use {preset.name}
        </button>
      </li>
    {/each}
  </ul>
  <TaskStatus {task} />
  <p class="note">
    They follow <cite>
      NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing
      systems
    </cite> (2024). The keys are our own: we claim no compatibility with NLPre’s YAML.
  </p>
</Section>
