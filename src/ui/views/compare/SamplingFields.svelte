<script lang="ts">
  import type { Sampling } from '../../../engine/experiment/bootstrap.ts';
  import { SAMPLING_LIMITS } from '../../../engine/experiment/compare-request.ts';
  import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
  import type { ComparisonRequest } from '../../../state/evaluate/comparison.svelte.ts';
  import type { ViewOptions } from '../../view-options.ts';

  let { request, metrics, view }: { request: ComparisonRequest; metrics: Metric[]; view: ViewOptions } =
    $props();

  function change(key: keyof Sampling, input: HTMLInputElement): void {
    if (input.reportValidity()) view.set({ [key]: input.valueAsNumber });
  }
</script>

{#snippet number(key: keyof Sampling, label: string)}
  <label class="field">
    {label}
    <input
      type="number"
      required
      {...SAMPLING_LIMITS[key]}
      value={request[key]}
      onchange={({ currentTarget }) => change(key, currentTarget)}
    />
  </label>
{/snippet}

<label class="field">
  Metric
  <select
    value={request.metric}
    onchange={({ currentTarget }) => view.set({ compared: currentTarget.value })}
  >
    {#each metrics as metric (metric)}<option value={metric}>{metric}</option>{/each}
  </select>
</label>
{@render number('draws', 'Draws')}
{@render number('seed', 'Seed')}

<style>
  input {
    width: 6rem;
  }
</style>
