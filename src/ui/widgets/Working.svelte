<script lang="ts">
  import type { Progress } from '../../engine/progress.ts';

  let { progress, oncancel }: { progress: Progress; oncancel?: () => void } = $props();
</script>

<div class="working row">
  <div>
    <p role="status">{progress.stage}…</p>
    {#if progress.fraction === null}
      <progress aria-label="Progress"></progress>
    {:else}
      <progress aria-label="Progress" value={progress.fraction}></progress>
    {/if}
  </div>
  {#if oncancel}<button class="button" onclick={oncancel}>Cancel</button>{/if}
</div>

<style>
  /* Quick work ends before anything flashes up. */
  .working {
    animation: appear 300ms step-end;
  }

  .working > div {
    flex: 1 1 10rem;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
