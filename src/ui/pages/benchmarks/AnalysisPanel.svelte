<script lang="ts">
  import type { Leaderboard } from '../../../engine/benchmark/model.ts';

  const props: { leaderboard: Leaderboard } = $props();
</script>

{Object.keys(props).length}
