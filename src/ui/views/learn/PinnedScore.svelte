<script lang="ts">
  import type { Report } from '../../../engine/scoring/report/report.ts';
  import type { Panel, PanelChoice } from '../../../lessons/lesson.ts';
  import Select from '../../widgets/Select.svelte';
  import { chosenPanel, headlineOf } from './headlines.ts';

  let {
    report,
    panels,
    choice = $bindable(),
  }: { report: Report; panels: Panel[]; choice: PanelChoice } = $props();

  const panel = $derived(chosenPanel(panels, choice));
  const { title, value } = $derived(headlineOf(report, panel, choice));
</script>

<!-- It stays in view for as long as an editor does. -->
<div class="pinned floating row spread">
  {#if panels.length > 1}
    <Select
      label="Score kept in view"
      look="unseen"
      options={panels.map((each) => [each, headlineOf(report, each, choice).title] as const)}
      value={panel}
      onchange={(formula) => (choice = { ...choice, formula })}
    />
  {:else}<span>{title}</span>{/if}
  <output aria-label="{title} now">{value}</output>
</div>

<style>
  .pinned {
    position: sticky;
    z-index: 2;
    top: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border-color: var(--accent);
  }

  output {
    font-size: var(--text-title);
    font-weight: 650;
  }

  :global(html):has(.pinned) {
    scroll-padding-top: 4rem;
  }
</style>
