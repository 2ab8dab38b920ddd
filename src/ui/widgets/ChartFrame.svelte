<script lang="ts" generics="Model extends { title: string }">
  import type { Snippet } from 'svelte';
  import { theme } from '../../state/app/theme.svelte.ts';
  import { getProvenance } from '../provenance.ts';
  import Banner from './Banner.svelte';
  import Icon from './Icon.svelte';
  import { saveChartImage } from './chart-image.ts';

  interface Drawn {
    destroy(): void;
  }

  interface Props {
    /** Such as "Bar chart". */
    kind: string;
    model: Model;
    height: string;
    /** Imports the drawing code, so that chart.js is fetched only when a chart is shown. */
    load: () => Promise<(canvas: HTMLCanvasElement, model: Model) => Drawn>;
    /** The same figures as a table. */
    children: Snippet;
  }

  let { kind, model, height, load, children }: Props = $props();
  const provenance = getProvenance();
  let painted = $state.raw<HTMLCanvasElement | null>(null);
  let problem = $state<string | null>(null);

  function paint(canvas: HTMLCanvasElement): () => void {
    const shown = model;
    let chart: Drawn | undefined;
    let removed = false;
    load().then(
      (draw) => {
        if (removed) return;
        chart = draw(canvas, shown);
        painted = canvas;
      },
      () => (problem = 'The chart could not be loaded. Its figures are in the table.'),
    );
    return () => {
      removed = true;
      chart?.destroy();
    };
  }

  function save(): void {
    problem = null;
    if (painted)
      saveChartImage(painted, model.title, provenance()).catch((error: Error) => (problem = error.message));
  }
</script>

<figure class="stack">
  <div role="img" aria-label="{kind}: {model.title}" class={{ dark: theme.dark }} style:height>
    {#key [theme.dark, model]}<canvas {@attach paint}></canvas>{/key}
  </div>
  {#if problem}<Banner tone="error">{problem}</Banner>{/if}
  <div>
    <details>
      <summary>Figures as a table</summary>
      {@render children()}
    </details>
    <button class="screen-only" aria-label="Save image: {model.title}" disabled={!painted} onclick={save}>
      <Icon name="download" size={16} />Save image
    </button>
  </div>
</figure>

<style>
  figure {
    gap: var(--space-1);
  }

  div {
    position: relative;
  }

  summary,
  button {
    line-height: 1.75rem;
  }

  button {
    position: absolute;
    top: 0;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--muted);
    font-size: var(--text-small);
    inset-inline-end: 0;
  }

  button:hover:not(:disabled) {
    color: var(--accent);
  }

  /* Paper is always light, and a canvas keeps the colours that it was painted in. */
  @media print {
    canvas {
      max-width: 100%;
      max-height: 100%;
      object-fit: contain;
    }

    .dark {
      filter: invert(1) hue-rotate(180deg);
    }
  }
</style>
