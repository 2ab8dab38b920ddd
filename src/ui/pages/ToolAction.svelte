<!-- @component "Get output from my tool", with its dialog. A page shows one at a time. -->
<script lang="ts" module>
  /** Shared, since a sample takes a result off the page, and the dialog goes on under the first steps. */
  let isOpen = $state(false);
</script>

<script lang="ts">
  import Lazy from '../widgets/Lazy.svelte';
</script>

<button class="link" onclick={() => (isOpen = true)}>Get output from my tool</button>
{#if isOpen}<Lazy load={() => import('./ToolDialog.svelte')} onclose={() => (isOpen = false)} />{/if}
