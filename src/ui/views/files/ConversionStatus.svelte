<script lang="ts">
  import Banner from '../../widgets/Banner.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import type { Conversion } from './conversion.svelte.ts';

  let { conversion }: { conversion: Conversion } = $props();
</script>

<TaskStatus task={conversion} />
{#if conversion.lacksSpacing}
  <Banner tone="warning">
    This file records no spacing, so its raw text has a space after every token. That gives the token
    boundaries away.
  </Banner>
{/if}
