<script lang="ts">
  import { integer } from '../../engine/primitives/numbers.ts';

  /** `page` counts from 0. */
  let { page, pages, onchange }: { page: number; pages: number; onchange: (page: number) => void } = $props();
</script>

{#if pages > 1}
  <div class="row">
    <button class="button" disabled={page === 0} onclick={() => onchange(page - 1)}>Previous</button>
    <span class="note">Page {integer(page + 1)} of {integer(pages)}</span>
    <button class="button" disabled={page === pages - 1} onclick={() => onchange(page + 1)}>Next</button>
  </div>
{/if}
