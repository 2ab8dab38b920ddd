<!-- @component Takes files by a drop or a button. A backup, a pack or a leaderboard among them opens on its own page. -->
<script lang="ts">
  import type { PickedFile } from '../../../services/files.ts';
  import { openOwnFiles } from '../../../state/app/own-files.ts';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import FileButton from '../../widgets/FileButton.svelte';

  interface Props {
    hint: string;
    buttons: [files: string, folder?: string];
    onpicked: (files: PickedFile[]) => void;
  }

  let { hint, buttons, onpicked }: Props = $props();

  async function onfiles(dropped: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const others = await openOwnFiles(dropped);
    if (others.length > 0) onpicked(others);
  }
</script>

<DropAnywhere {hint} {onfiles} />
<div class="row">
  <FileButton label={buttons[0]} multiple {onfiles} />
  {#if buttons[1]}<FileButton label={buttons[1]} folder {onfiles} />{/if}
</div>
