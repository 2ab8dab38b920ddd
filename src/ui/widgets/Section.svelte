<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    title,
    note,
    controls,
    children,
  }: { title: string; note?: string; controls?: Snippet; children: Snippet } = $props();
</script>

<section class="panel stack">
  <header class="row spread">
    <div class="stack close">
      <h2>{title}</h2>
      {#if note}<p class="note">{note}</p>{/if}
    </div>
    {#if controls}<div class="row">{@render controls()}</div>{/if}
  </header>
  {@render children()}
</section>

<style>
  header {
    align-items: start;
  }

  header > div {
    max-width: 100%;
  }
</style>
