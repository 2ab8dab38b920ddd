<script lang="ts">
  import type { ScoredSystem } from '../../../engine/experiment/ranking.ts';

  let { system }: { system: ScoredSystem } = $props();
</script>

<bdi>{system.name}</bdi>
{#if !system.report.comparable}<span class="badge warning">unofficial</span>{/if}
