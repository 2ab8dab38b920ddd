<!-- @component The options of a list of stored files, newest first. -->
<script lang="ts">
  import type { FileRecord } from '../../../engine/library/records.ts';
  import { fileLabels } from '../../file-labels.ts';

  let { files }: { files: readonly FileRecord[] } = $props();
  const label = $derived(fileLabels(files));
</script>

{#each files.toReversed() as file (file.id)}<option value={file.id}>{label(file)}</option>{/each}
