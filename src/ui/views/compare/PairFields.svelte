<script lang="ts">
  import { SIDES, type Side } from '../../../engine/experiment/head-to-head.ts';
  import type { ComparisonRequest, System } from '../../../state/evaluate/comparison.svelte.ts';
  import IconButton from '../../widgets/IconButton.svelte';

  let { request, onpair }: { request: ComparisonRequest; onpair: (a: System, b: System) => void } = $props();

  /** Choosing the system that is on the other side swaps the two. */
  function choose(side: Side, system: System): void {
    const { a, b } = request;
    if (side === 'a') onpair(system, system === b ? a : b);
    else onpair(system === a ? b : a, system);
  }
</script>

{#each SIDES as side (side)}
  <label class="field">
    {side.toUpperCase()}
    <select
      aria-label="System {side.toUpperCase()}"
      value={request[side].id}
      onchange={({ currentTarget }) => choose(side, request.systems[currentTarget.selectedIndex])}
    >
      {#each request.systems as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/each}
<IconButton icon="swap" label="Swap A and B" onclick={() => onpair(request.b, request.a)} />
