<script lang="ts">
  import type { Entrant } from '../../../engine/comparison/standings.ts';

  let { system }: { system: Entrant } = $props();
</script>

<bdi>{system.name}</bdi>
{#if !system.report.comparable}<span class="badge warning">unofficial</span>{/if}
