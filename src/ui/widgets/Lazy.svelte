<!-- @component Fetches a component when it is first shown, and passes it all other props. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import Awaited from './Awaited.svelte';

  let { load, ...props }: { load: () => Promise<{ default: Component<Props> }> } & NoInfer<Props> = $props();
</script>

<Awaited {load}>
  {#snippet children({ default: Loaded })}<Loaded {...props as Props} />{/snippet}
</Awaited>
