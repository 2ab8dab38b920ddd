<!-- @component The sentence that leads a table of tokenizers. -->
<script lang="ts">
  import type { ScoredExperiment } from '../../../engine/experiment/ranking.ts';
  import { tokenizerAdvice } from '../../../engine/experiment/tokenizer-advice.ts';

  let { experiment }: { experiment: ScoredExperiment } = $props();

  const advice = $derived(tokenizerAdvice(experiment));
</script>

{#if advice}<p class="tinted bigger wraps" role="status">{advice}</p>{/if}
