<script lang="ts">
  import { TAG_LAYERS } from '../../../engine/scoring/metrics/tag-rows.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Banner from '../../widgets/Banner.svelte';
  import { named } from '../../widgets/options.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import { LAYER_NAMES, STATUS_WORDS } from '../../wording.ts';
  import TagLayerScores from './TagLayerScores.svelte';
  import TokenizationCost from './TokenizationCost.svelte';

  let { report, ask, view, onopen }: ResultProps = $props();

  const firstScored = $derived(TAG_LAYERS.find((each) => report.tags[each].status === 'scored'));
  const layers = $derived(viewChoice(view, 'layer', named(TAG_LAYERS, LAYER_NAMES), firstScored));
  const layer = $derived(layers.value);
  const tags = $derived(report.tags[layer]);
</script>

<Segmented label="Layer" {...layers} />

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
