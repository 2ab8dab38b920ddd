<script lang="ts">
  import type { Role } from '../../../engine/problems/notice.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import { carriesFiles, droppedFiles, pickedFiles, pickedText } from '../../dropped-files.ts';

  interface Props {
    /** The role of text that is pasted onto the page. Without it, pasted text is ignored. */
    pasteAs?: Role;
    hint?: string;
    onfiles: (files: PickedFile[] | Promise<PickedFile[]>, role?: Role) => void;
  }

  let {
    pasteAs,
    hint = 'Drop on a slot, or anywhere to have the roles guessed from the names',
    onfiles,
  }: Props = $props();
  let dragging = $state(false);

  function ondragover(event: DragEvent): void {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    dragging = true;
  }

  function ondrop(event: DragEvent): void {
    dragging = false;
    if (!event.dataTransfer || !carriesFiles(event)) return;
    event.preventDefault();
    const slot = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-role]') : null;
    onfiles(droppedFiles(event.dataTransfer), slot?.dataset.role as Role | undefined);
  }

  function onpaste({ clipboardData, target }: ClipboardEvent): void {
    if (
      !clipboardData ||
      (target instanceof Element && target.closest('input:not([type=file]), textarea, dialog'))
    )
      return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const files = [...clipboardData.files].filter((file) => !file.type.startsWith('image/'));
    const text = clipboardData.getData('text/plain');
    if (files.length > 0) onfiles(pickedFiles(files));
    else if (pasteAs && text.trim() !== '') onfiles(pickedText(`Pasted ${pasteAs}`, text), pasteAs);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  {onpaste}
  ondragleave={(event) => (dragging &&= event.relatedTarget !== null)}
/>

<span hidden data-takes-files></span>
{#if dragging}<div><p class="button primary">{hint}</p></div>{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    display: grid;
    padding: var(--space-5);
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    inset: var(--space-2);
    place-items: end center;
    pointer-events: none;
  }
</style>
