<script lang="ts">
  import { fetchCatalog } from '../../state/catalog/downloads.ts';
  import { GoldLoads } from '../../state/catalog/gold-loads.svelte.ts';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import CatalogBrowser from './CatalogBrowser.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Public treebanks" {onclose}>
  <p class="note">
    From <a href="https://universaldependencies.org/" target="_blank" rel="noreferrer">
      Universal Dependencies
    </a>, each the work of its own contributors. A file is downloaded once, when you click, and then works
    offline. Tick several for an experiment.
  </p>
  <Awaited load={async () => new GoldLoads(await fetchCatalog())} stage="Opening the catalog">
    {#snippet children(loads)}<CatalogBrowser {loads} {onclose} />{/snippet}
  </Awaited>
</Dialog>
