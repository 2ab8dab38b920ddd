<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Banner from './Banner.svelte';
  import Working from './Working.svelte';

  interface Props {
    /** Called again whenever the state that it reads changes. */
    load: () => Promise<T>;
    stage?: string;
    oncancel?: () => void;
    children: Snippet<[T]>;
  }

  let { load, stage = 'Working', oncancel, children }: Props = $props();
  let attempts = $state(0);
  const promise = $derived(attempts >= 0 ? load() : null);
</script>

<!-- Without the key, the children would see the old value once with the new state. -->
{#key promise}
  {#await promise}
    <Working progress={{ stage, fraction: null }} {oncancel} />
  {:then value}
    {@render children(value as T)}
  {:catch error}
    <Banner tone="error" action="Try again" onaction={() => attempts++}>
      {error.message}
    </Banner>
  {/await}
{/key}
