<script lang="ts">
  import { fileSize } from '../../../engine/report/numbers.ts';
  import type { Slot } from '../../../engine/setup.ts';
  import IconButton from '../../widgets/IconButton.svelte';

  interface Props {
    slot: Slot;
    record: { size: number; format: string | null };
    onremove: () => void;
    onedit: () => void;
    onswap?: () => void;
  }

  let { slot, record, onremove, onedit, onswap }: Props = $props();
</script>

<li>
  <div>
    <bdi>{slot.name}</bdi>
    <button class="badge" title="Change how it is read, or save it in another format" onclick={onedit}>
      {[slot.format ?? record.format ?? 'Unknown format', slot.encoding].filter(Boolean).join(', ')}
    </button>
    <span class="note">{fileSize(record.size)}</span>
  </div>
  <IconButton icon="edit" label="Options for {slot.name}" onclick={onedit} />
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
    padding-block: var(--space-1);
  }

  .badge {
    min-height: 1.5rem;
    white-space: normal;
  }

  bdi {
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  @media (max-width: 34rem) {
    .note {
      display: none;
    }
  }
</style>
