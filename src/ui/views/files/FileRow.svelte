<script lang="ts">
  import { fileSize } from '../../../engine/report/numbers.ts';
  import type { Slot } from '../../../engine/setup.ts';
  import IconButton from '../../widgets/IconButton.svelte';

  interface Props {
    slot: Slot;
    record: { size: number; format: string | null };
    onremove: () => void;
    onswap?: () => void;
  }

  let { slot, record, onremove, onswap }: Props = $props();
</script>

<li>
  <div>
    <bdi>{slot.name}</bdi>
    <span class="badge">{record.format ?? 'Unknown format'}</span>
    <span class="note">{fileSize(record.size)}</span>
  </div>
  {#if onswap}<IconButton icon="swap" label="Make {slot.name} the gold" onclick={onswap} />{/if}
  <IconButton icon="close" label="Remove {slot.name}" onclick={onremove} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    margin-inline-end: calc(-1 * var(--space-2));
  }

  div {
    display: flex;
    min-width: 0;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
  }

  bdi {
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
