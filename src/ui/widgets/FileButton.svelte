<script lang="ts">
  import type { PickedFile } from '../../services/files.ts';
  import { onPicked } from '../dropped-files.ts';

  interface Props {
    label: string;
    look?: 'button' | 'button primary' | 'link';
    accept?: string;
    multiple?: boolean;
    folder?: boolean;
    onfiles: (files: PickedFile[]) => void;
  }

  let { label, look = 'button', accept, multiple, folder, onfiles }: Props = $props();
  const onchange = $derived(onPicked(onfiles));
</script>

<label class={look}>
  {label}<input type="file" class="visually-hidden" {accept} {multiple} webkitdirectory={folder} {onchange} />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }

  .link {
    display: inline-flex;
    align-items: center;
  }
</style>
