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

  /* The browser's own bar repaints sixty times a second, on a core that the work could use. */
  progress {
    appearance: none;
    width: 100%;
    height: var(--space-2);
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-small);
    background: var(--line);
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress:not(:indeterminate)::-moz-progress-bar {
    background: var(--accent);
  }

  progress:indeterminate::-moz-progress-bar {
    background: none;
  }

  progress:indeterminate {
    background: repeating-linear-gradient(90deg, var(--accent) 0 1rem, var(--line) 0 3rem) 0 0 / 3rem;
    animation: march 1.2s steps(6) infinite;
  }

  @media (prefers-reduced-motion: reduce) {
    progress:indeterminate {
      animation: none;
    }
  }

  @keyframes march {
    to {
      background-position-x: 3rem;
    }
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
