<script lang="ts">
  import { NEW_DATASET, NEW_METRIC, NEW_TAGSET, type Draft } from '../../../engine/benchmark/draft.ts';
  import type { Catalog } from '../../../engine/catalog/catalog.ts';
  import { METRIC_NAMES } from '../../../engine/scoring/metrics/metric.ts';
  import Checkbox from '../../widgets/Checkbox.svelte';
  import CheckGroup from '../../widgets/CheckGroup.svelte';
  import Section from '../../widgets/Section.svelte';
  import Select from '../../widgets/Select.svelte';
  import DraftText from './DraftText.svelte';
  import FieldGroup from './FieldGroup.svelte';
  import GoldFields from './GoldFields.svelte';

  let { draft, catalog }: { draft: Draft; catalog: Catalog | null } = $props();

  const tagsets = $derived(draft.at('tagsets').items);
</script>

{#snippet flag(label: string, draft: Draft)}
  <Checkbox {label} checked={draft.text === 'true'} onchange={(isOn) => draft.set(isOn)} />
{/snippet}

{#snippet datasetFields(draft: Draft)}
  {const tasks = $derived(draft.at('tasks').items.map(({ text }) => text))}
  <!-- Two at most, so that test and development gold stand side by side. -->
  <div class="columns" style:--column="max(40%, 16rem)">
    <DraftText label="Data set id" draft={draft.at('id')} placeholder="Its file name in a submission" />
    <DraftText label="Data set name" draft={draft.at('name')} optional />
    <GoldFields draft={draft.at('test')} split="test" {catalog} />
    <GoldFields draft={draft.at('dev')} split="dev" {catalog} />
    <DraftText label="Licence" draft={draft.at('licence')} optional />
  </div>
  <CheckGroup
    legend="Tasks"
    options={METRIC_NAMES}
    checked={tasks}
    onchange={(all) => draft.at('tasks').set(all)}
  />
  {@render flag('Optional: shown, but outside the ranked Average', draft.at('optional'))}
{/snippet}

<Section title="Basics">
  <div class="columns">
    <DraftText label="Title" draft={draft.at('title')} />
    <DraftText label="Language" draft={draft.at('language')} />
    <Select
      label="If a submission lacks a data set"
      look="above"
      options={{ refuse: 'Refuse the submission', zero: 'Score that data set 0' }}
      value={draft.at('missing').text || 'refuse'}
      onchange={(rule) => draft.at('missing').set(rule)}
    />
  </div>
  {@render flag('Allow several roots in a sentence', draft.at('multipleRootsOkay'))}
</Section>

<Section
  title="Tagsets and data sets"
  note="Each tagset has its own leaderboard. The gold files themselves are loaded later, on the Data tab."
>
  {#each tagsets as tagset, t (t)}
    {const datasets = $derived(tagset.at('datasets').items)}
    <FieldGroup
      title="Tagset {t + 1}"
      onremove={tagsets.length > 1 ? () => tagset.set(undefined) : undefined}
    >
      <div class="columns">
        <DraftText label="Tagset id" draft={tagset.at('id')} placeholder="Its folder name in a submission" />
        <DraftText label="Tagset name" draft={tagset.at('name')} optional />
      </div>
      {#each datasets as dataset, d (d)}
        <FieldGroup
          title="Data set {t + 1}.{d + 1}"
          onremove={datasets.length > 1 ? () => dataset.set(undefined) : undefined}
        >
          {@render datasetFields(dataset)}
        </FieldGroup>
      {/each}
      <p>
        <button class="button" onclick={() => tagset.at('datasets').append(NEW_DATASET)}>
          Add a data set
        </button>
      </p>
    </FieldGroup>
  {/each}
  <p><button class="button" onclick={() => draft.at('tagsets').append(NEW_TAGSET)}>Add a tagset</button></p>
</Section>

<Section
  title="Custom metrics"
  note="Each is a JavaScript function over the aligned sentences. It runs in isolation, and only after you agree."
>
  {#each draft.at('metrics').items as metric, m (m)}
    <FieldGroup title="Metric {m + 1}" onremove={() => metric.set(undefined)}>
      <DraftText label="Metric name" draft={metric.at('name')} />
      <label class="field above">
        Code
        <textarea
          class="code"
          rows="8"
          dir="ltr"
          spellcheck="false"
          value={metric.at('code').text}
          oninput={({ currentTarget }) => metric.at('code').set(currentTarget.value)}></textarea>
      </label>
    </FieldGroup>
  {/each}
  <p><button class="button" onclick={() => draft.at('metrics').append(NEW_METRIC)}>Add a metric</button></p>
</Section>
