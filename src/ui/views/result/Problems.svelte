<script lang="ts">
  import type { Notice, Role } from '../../../engine/problems/notice.ts';
  import NoticeCard from './NoticeCard.svelte';

  let { notices, names }: { notices: Notice[]; names: Record<Role, string> } = $props();

  const RANKS = { error: 0, warning: 1, info: 2 };
</script>

{#each notices.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]) as notice, i (i)}
  <NoticeCard {notice} fileName={names[notice.file]} />
{:else}
  <p class="panel">No problems: both files were read just as they are.</p>
{/each}
