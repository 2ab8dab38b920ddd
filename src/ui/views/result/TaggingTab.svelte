<script lang="ts">
  import { TAG_LAYERS } from '../../../engine/scoring/metrics/tag-rows.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { LAYER_NAMES, STATUS_WORDS } from '../../wording.ts';
  import TagLayerScores from './TagLayerScores.svelte';
  import TokenizationCost from './TokenizationCost.svelte';

  let { report, ask, view, onopen }: ResultProps = $props();

  const scoredFirst = $derived(
    TAG_LAYERS.toSorted(
      (a, b) => +(report.tags[b].status === 'scored') - +(report.tags[a].status === 'scored'),
    ),
  );
  const layer = $derived(view.choice('layer', scoredFirst));
  const tags = $derived(report.tags[layer]);
</script>

<Segmented
  label="Layer"
  options={TAG_LAYERS.map((each) => [each, LAYER_NAMES[each]] as const)}
  value={layer}
  onchange={(value) => view.set({ layer: value })}
/>

{#if tags.status === 'scored'}
  {#if layer !== 'deprel' && report.metrics.Words.f1 < 1}<TokenizationCost
      metric={layer === 'upos' ? 'UPOS' : 'XPOS'}
      {report}
      {ask}
      {onopen}
    />{/if}
  {#key layer}<TagLayerScores {layer} counted={tags} {view} {onopen} />{/key}
{:else}
  <Banner>
    {LAYER_NAMES[layer]}: {STATUS_WORDS[tags.status].toLowerCase()}, so there is nothing to compare.
  </Banner>
{/if}
