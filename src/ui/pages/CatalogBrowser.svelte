<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { RELEASES, treebankFileAt, SPLITS, type Split } from '../../engine/catalog/addresses.ts';
  import { searchTreebanks, type Treebank } from '../../engine/catalog/catalog.ts';
  import { counted, integer } from '../../engine/primitives/numbers.ts';
  import { publicAddress } from '../../state/catalog/downloads.ts';
  import { GoldLoads, labelOf } from '../../state/catalog/gold-loads.svelte.ts';
  import TreebankRow from '../views/catalog/TreebankRow.svelte';
  import Select from '../widgets/Select.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import TextField from '../widgets/TextField.svelte';
  import CatalogDownload from './CatalogDownload.svelte';

  let { loads, onclose }: { loads: GoldLoads; onclose: () => void } = $props();

  const PAGE = 30;
  const { catalog, release, chosen } = $derived(loads);
  let query = $state('');
  let limit = $state(PAGE);
  let byAddress = $state(false);
  let typed = $state('');
  let address = $state<string | null>(null);

  // Stored treebanks come first. The order is settled on opening, so that no row jumps from under the pointer.
  const stored = untrack(() => [...loads.held.keys()].map((url) => treebankFileAt(url)?.repository));
  const rank = ({ repository }: Treebank): number => (stored.includes(repository) ? 0 : 1);
  const matching = $derived(
    searchTreebanks(
      catalog.treebanks.toSorted((a, b) => rank(a) - rank(b)),
      query,
    ),
  );
  const offered = $derived(matching.filter(({ releases }) => releases.has(release)));
  /** A search also says when what it finds came out. */
  const found = $derived([...new Set([...offered, ...(query.trim() ? matching : [])])]);

  /** What is stored or under way in any release, and what failed in the chosen one. */
  const files = $derived(
    [...new Set([...loads.held.keys(), ...loads.tasks.keys()])].sort().flatMap((url) => {
      const file = treebankFileAt(url);
      const shown = file?.release === release || loads.held.has(url) || loads.tasks.get(url)?.progress;
      return file && shown ? [{ url, ...file }] : [];
    }),
  );

  function loadAddress(): void {
    if (address) loads.tasks.get(address)?.cancel();
    address = publicAddress(typed) ?? typed;
    void loads.load(address);
  }

  onDestroy(() => loads.cancelAll());

  const codesOf = (treebanks: Treebank[]): string =>
    treebanks.map((each) => (each.releases.get(release) ?? each).code).join(', ');
  const lacking = (split: Split): Treebank[] => chosen.filter((each) => !loads.urlOf(each, split));
  const absent = $derived(lacking('test'));
</script>

<div class="filters">
  <TextField
    label="Language, name or code"
    type="search"
    placeholder="Irish, EWT, zh…"
    autocomplete="off"
    spellcheck="false"
    bind:value={query}
    oninput={() => (limit = PAGE)}
    {@attach (input) => input.focus()}
  />
  <Select label="Release" look="above" options={RELEASES} bind:value={loads.release} />
</div>

<div class="results stack tight">
  <div class="row spread">
    <p class="note" role="status">{counted(offered.length, 'treebank')}</p>
    <button class="link small" aria-expanded={byAddress} onclick={() => (byAddress = !byAddress)}>
      Another address
    </button>
  </div>
  {#if byAddress}
    <div class="panel snug stack tight">
      <form class="filters" onsubmit={loadAddress}>
        <TextField
          label="Address of a file"
          type="url"
          required
          placeholder="https://…"
          spellcheck="false"
          bind:value={typed}
        />
        <button class="button">Load</button>
      </form>
      <p class="note">Any format, plain, gzipped or zipped. A link to a file’s page on GitHub works too.</p>
      {#if address}{#key address}<CatalogDownload url={address} {loads} {onclose} />{/key}{/if}
    </div>
  {/if}
  {#if found.length === 0}
    <p class="none lined note centred">
      No treebank matches “<bdi>{query}</bdi>”. Languages go by their English names.
    </p>
  {:else}
    <ul class="plain-list" aria-label="Treebanks">
      {#each found.slice(0, limit) as treebank (treebank.repository)}
        <TreebankRow {treebank} {loads}>
          {#each files.filter(({ repository }) => repository === treebank.repository) as file (file.url)}
            <CatalogDownload url={file.url} label={labelOf(treebank, file)} {loads} {onclose} />
          {/each}
        </TreebankRow>
      {/each}
    </ul>
    {#if found.length > limit}
      <button class="link small" onclick={() => (limit = Infinity)}>
        Show all ({integer(found.length - limit)} more)
      </button>
    {/if}
  {/if}
</div>
{#if chosen.length > 0}
  <div class="chosen floating stack tight" role="group" aria-label="Chosen treebanks">
    <div class="row spread">
      <p>
        {chosen.length} chosen: {codesOf(chosen)}
        <button class="link" onclick={() => (loads.chosen = [])}>Clear</button>
      </p>
      <div class="row">
        {#each SPLITS as split (split)}
          <button
            class={['button', { primary: split === 'test' }]}
            disabled={lacking(split).length > 0 || loads.batch.progress !== null}
            onclick={async () => (await loads.loadChosen(split)) && onclose()}
          >
            Add {split} files as gold
          </button>
        {/each}
      </div>
    </div>
    {#if absent.length > 0}
      <p class="note">Not in release {release}: {codesOf(absent)}.</p>
    {:else if lacking('dev').length > 0}
      <p class="note">No dev file: {codesOf(lacking('dev'))}.</p>
    {/if}
    <TaskStatus task={loads.batch} />
  </div>
{/if}

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }

  /* As tall as the window allows, so that the dialog keeps its size and place while the list narrows. */
  .results {
    min-height: calc(100dvh - 2 * var(--gutter) - 13rem);
  }

  .none {
    padding-block: var(--space-5);
  }

  .chosen {
    position: sticky;
    bottom: 0;
    padding: var(--space-3);
  }
</style>
