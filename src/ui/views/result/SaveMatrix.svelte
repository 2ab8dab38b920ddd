<script lang="ts">
  import { matrixSvg } from '../../../engine/export/matrix-svg.ts';
  import { download } from '../../download.ts';
  import { getProvenance } from '../../provenance.ts';
  import { svgToPng } from '../../svg-to-png.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let matrix: Omit<Parameters<typeof matrixSvg>[0], 'notes'> = $props();
  let failed = $state(false);
  const provenance = getProvenance();

  async function save(format: 'svg' | 'png'): Promise<void> {
    const vector = new Blob([matrixSvg({ ...matrix, notes: provenance() })], { type: 'image/svg+xml' });
    const image = format === 'svg' ? vector : await svgToPng(vector);
    failed = image === null;
    if (image) download(`confusion-matrix-${matrix.mode}.${format}`, image);
  }
</script>

<div class="row screen-only">
  {#each ['svg', 'png'] as const as format (format)}
    <button
      class="button quiet"
      aria-label="Save the matrix as {format.toUpperCase()}"
      onclick={() => save(format)}
    >
      <Icon name="download" size={16} />{format.toUpperCase()}
    </button>
  {/each}
</div>
{#if failed}<Banner tone="error">This browser could not draw the PNG. Save the SVG instead.</Banner>{/if}

<style>
  div {
    justify-content: end;
    gap: var(--space-1);
  }
</style>
