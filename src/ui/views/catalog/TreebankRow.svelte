<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sourceUrl } from '../../../engine/catalog/addresses.ts';
  import { splitsOf, type Treebank } from '../../../engine/catalog/catalog.ts';
  import type { GoldLoads } from '../../../state/catalog/gold-loads.svelte.ts';
  import Icon from '../../widgets/Icon.svelte';

  /** `children` are its downloads. */
  let { treebank, loads, children }: { treebank: Treebank; loads: GoldLoads; children: Snippet } = $props();
  const { release, chosen } = $derived(loads);
  const isChosen = $derived(chosen.includes(treebank));
  const then = $derived(treebank.releases.get(release));
  const releases = $derived([...treebank.releases.keys()]);
  const title = $derived(`${treebank.language} ${treebank.name}`);

  const LABELS = { dev: 'Dev', test: 'Test' };
</script>

<li class="lined stack tight">
  <div class="row tight unbroken">
    <input
      type="checkbox"
      aria-label="Choose {title}"
      checked={isChosen}
      disabled={!then && !isChosen}
      onchange={() =>
        (loads.chosen = isChosen ? chosen.filter((each) => each !== treebank) : [...chosen, treebank])}
    />
    <div class="grow">
      <p><strong class="bold">{treebank.language}</strong> {treebank.name}</p>
      <p class="note">
        {(then ?? treebank).code} ·
        {#if then && then.name !== treebank.repository}named {then.name} in {release} ·{/if}
        <span class="nowrap">{treebank.licence ?? 'Licence not listed'}</span> ·
        <a
          class="nowrap"
          href={sourceUrl(treebank.repository)}
          target="_blank"
          rel="noreferrer"
          aria-label="Source of {title}"
        >
          Source
        </a>
      </p>
    </div>
    {#each then ? splitsOf(treebank) : [] as split (split)}
      {const url = $derived(loads.urlOf(treebank, split))}
      <button
        class={['button', { held: loads.held.has(url) }]}
        aria-label="Load {split} of {title}"
        onclick={() => loads.load(url)}
      >
        <Icon name={loads.held.has(url) ? 'check' : 'download'} size={15} />{LABELS[split]}
      </button>
    {:else}
      <p class="note">
        Not in {release}.
        <button class="link" onclick={() => (loads.release = releases[0])}>First in {releases[0]}</button>
      </p>
    {/each}
  </div>
  {@render children()}
</li>

<style>
  .grow {
    flex-basis: 0;
  }

  .button {
    gap: var(--space-1);
    padding-inline: clamp(var(--space-2), 2vw, var(--space-3));
  }

  .held {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
