<script lang="ts">
  import type { ImageSource } from './ImageExport.svelte';
  import Lazy from './Lazy.svelte';
  import SaveButton from './SaveButton.svelte';

  let { text = 'Save image', ...image }: ImageSource & { text?: string } = $props();

  let isOpen = $state(false);
</script>

<SaveButton {text} of={image.title} onclick={() => (isOpen = true)} />
{#if isOpen}
  <Lazy load={() => import('./ImageExport.svelte')} {...image} onclose={() => (isOpen = false)} />
{/if}
