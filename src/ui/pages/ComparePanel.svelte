<script lang="ts">
  import type { Result } from '../../state/results.ts';

  let { results }: { results: Result[]; current?: number; onclose?: () => void } = $props();
</script>

{results.length}
