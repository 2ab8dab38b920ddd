<!-- @component Fetches a component when it is first shown, and passes it all other props. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import Awaited from './Awaited.svelte';

  interface Loading {
    load: () => Promise<{ default: Component<Props> }>;
    stage?: string;
  }

  let { load, stage, ...props }: Loading & NoInfer<Props> = $props();
</script>

<Awaited {load} {stage}>
  {#snippet children({ default: Loaded })}<Loaded {...props as Props} />{/snippet}
</Awaited>
