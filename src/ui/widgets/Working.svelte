<script lang="ts">
  import type { Progress } from '../../engine/primitives/progress.ts';

  /** `floats` is for the end of what the work fills in: it stays in view there, and moves nothing. */
  let { progress, oncancel, floats }: { progress: Progress; oncancel?: () => void; floats?: boolean } =
    $props();
</script>

<div class={['late row', { floating: floats }]}>
  <div class="small">
    <p role="status">{progress.stage}…</p>
    {#if progress.fraction === null}
      <progress aria-label="Progress"></progress>
    {:else}
      <progress aria-label="Progress" value={progress.fraction} style:--part={progress.fraction}></progress>
    {/if}
  </div>
  {#if oncancel}<button class="button" onclick={oncancel}>Cancel</button>{/if}
</div>

<style>
  .floating {
    position: sticky;
    z-index: 2;
    bottom: var(--space-4);
    padding: var(--space-3) var(--gutter);
  }

  .row > div {
    flex: 1 1 10rem;
  }

  /* The browser's own bar repaints sixty times a second, on a core that the work could use. */
  progress {
    appearance: none;
    width: 100%;
    height: var(--space-2);
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-small);
    background: linear-gradient(to right, var(--accent) calc(var(--part) * 100%), var(--line) 0);
  }

  progress::-webkit-progress-bar {
    opacity: 0;
  }

  progress::-moz-progress-bar {
    opacity: 0;
  }

  progress:indeterminate {
    background: linear-gradient(90deg, transparent, var(--accent), transparent) 50% 0 / 40% no-repeat
      var(--line);
    animation: sweep 2s steps(16) infinite;
  }

  @media (prefers-reduced-motion: reduce) {
    progress:indeterminate {
      animation: none;
    }
  }

  @keyframes sweep {
    from {
      background-position-x: -50%;
    }

    to {
      background-position-x: 150%;
    }
  }
</style>
