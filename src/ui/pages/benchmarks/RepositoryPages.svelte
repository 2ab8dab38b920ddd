<script lang="ts">
  import type { Benchmark } from '../../../state/benchmarks.svelte.ts';

  const props: { benchmark: Benchmark } = $props();
</script>

{Object.keys(props).length}
