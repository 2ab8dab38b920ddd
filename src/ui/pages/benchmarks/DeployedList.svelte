<script lang="ts">
  import { DEPLOYED_INDEX, fetchDeployed, listDeployed } from '../../../state/benchmarks/deployed.ts';
  import { BenchmarkOpener } from '../../../state/benchmarks/opener.svelte.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Section from '../../widgets/Section.svelte';
  import OpenerStatus from './OpenerStatus.svelte';

  const opener = new BenchmarkOpener();
  const listing = listDeployed();
</script>

{#await listing then entries}
  {#if !entries}
    <Banner tone="warning">
      This site’s benchmarks cannot be listed: {DEPLOYED_INDEX} is not a JSON list of files. Tell whoever runs the
      site.
    </Banner>
  {:else if entries.length > 0}
    <Section
      title="On this site"
      note="Opening one stores it on this device. Updating it replaces its setup with the site’s, and keeps your own submissions."
    >
      <ul class="plain-list stack" aria-label="On this site">
        {#each entries as entry, i (i)}
          {const verb = $derived(
            library.benchmarks.some(({ base }) => base === entry.url) ? 'Update' : 'Open',
          )}
          <li class="row spread">
            <div class="grow">
              <h3><bdi>{entry.title}</bdi></h3>
              {#if entry.description}<p class="note">{entry.description}</p>{/if}
            </div>
            <button
              class="button"
              aria-label="{verb} {entry.title}"
              onclick={() => opener.open(fetchDeployed(entry), entry.url)}
            >
              {verb}
            </button>
          </li>
        {/each}
      </ul>
      <OpenerStatus {opener} />
    </Section>
  {/if}
{/await}
