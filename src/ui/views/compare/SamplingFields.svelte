<script lang="ts">
  import { type Sampling, SAMPLING_LIMITS } from '../../../engine/experiment/bootstrap.ts';
  import type { Metric } from '../../../engine/scoring/metrics/metric.ts';
  import type { TestRequest } from '../../../state/evaluate/testing.ts';
  import { type ViewOptions, viewChoice } from '../../view-options.ts';
  import Select from '../../widgets/Select.svelte';
  import { SAMPLING_KEYS } from './options.ts';

  let { request, metrics, view }: { request: TestRequest; metrics: Metric[]; view: ViewOptions } = $props();
  const { metric, sampling } = $derived(request);
  const names = $derived(metrics.map(({ name }) => name));

  function change(key: keyof Sampling, input: HTMLInputElement): void {
    if (input.reportValidity()) view.set({ [SAMPLING_KEYS[key]]: input.valueAsNumber });
  }
</script>

{#snippet number(key: keyof Sampling, label: string)}
  <label class="field beside">
    {label}
    <input
      type="number"
      required
      {...SAMPLING_LIMITS[key]}
      value={sampling[key]}
      onchange={({ currentTarget }) => change(key, currentTarget)}
    />
  </label>
{/snippet}

<Select label="Metric" {...viewChoice(view, 'compared', names, metric.name)} />
{@render number('resamples', 'Resamples')}
{@render number('seed', 'Seed')}
