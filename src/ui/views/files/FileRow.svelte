<script lang="ts">
  import type { FileRef } from '../../../engine/experiment/setup.ts';
  import { fileSize } from '../../../engine/primitives/numbers.ts';
  import IconButton from '../../widgets/IconButton.svelte';

  interface Props {
    file: FileRef;
    record?: { size: number; format: string | null };
    onremove: () => void;
    onedit: () => void;
    onswap?: () => void;
  }

  let { file, record, onremove, onedit, onswap }: Props = $props();
</script>

<li>
  <div class="row">
    <bdi class="wraps">{file.name}</bdi>
    <button class="badge" title="Change how it is read, or save it in another format" onclick={onedit}>
      {[
        file.columns ??
          file.item ??
          file.format ??
          (file.separator ? undefined : (record?.format ?? 'Unknown format')),
        file.separator && `parted by ${file.separator}`,
        file.encoding,
        file.labelMap && 'labels mapped',
        file.leftOut && 'left out',
      ]
        .filter(Boolean)
        .join(', ')}
    </button>
    <span class="note">{record && fileSize(record.size)}</span>
  </div>
  <IconButton icon="edit" label="Options for {file.name}" onclick={onedit} />
  {#if onswap}<IconButton icon="swap" label="Make {file.name} the gold" onclick={onswap} />{/if}
  <IconButton icon="close" label="Remove {file.name}" onclick={onremove} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    margin-inline-end: calc(-1 * var(--space-2));
  }

  div {
    min-width: 0;
    flex: 1;
    align-items: baseline;
    gap: 0 var(--space-2);
    padding-block: var(--space-1);
  }

  .badge {
    min-height: 1.5rem;
    white-space: normal;
  }

  bdi {
    font-weight: 500;
  }

  @media (max-width: 34rem) {
    .note {
      display: none;
    }
  }
</style>
