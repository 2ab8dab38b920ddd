<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';

  let { text, primary, ...attributes }: HTMLButtonAttributes & { text: string; primary?: boolean } = $props();
</script>

<button class={['button', { primary }]} {...attributes}><Icon name="download" size={16} />{text}</button>
