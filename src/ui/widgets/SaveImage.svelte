<script lang="ts">
  import Awaited from './Awaited.svelte';
  import type { ImageSource } from './ImageExport.svelte';
  import SaveButton from './SaveButton.svelte';

  let { text = 'Save image', ...image }: ImageSource & { text?: string } = $props();

  let isOpen = $state(false);
</script>

<SaveButton {text} of={image.title} onclick={() => (isOpen = true)} />
{#if isOpen}
  <Awaited load={() => import('./ImageExport.svelte')}>
    {#snippet children({ default: ImageExport })}<ImageExport
        {...image}
        onclose={() => (isOpen = false)}
      />{/snippet}
  </Awaited>
{/if}
