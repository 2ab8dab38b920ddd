<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sourceUrl, type Split } from '../../../engine/catalog/addresses.ts';
  import { splitsOf, type Treebank } from '../../../engine/catalog/catalog.ts';
  import Icon from '../../widgets/Icon.svelte';

  interface Props {
    treebank: Treebank;
    release: string;
    chosen: Treebank[];
    isHeld: (split: Split) => boolean;
    onload: (split: Split) => void;
    /** Its downloads. */
    children: Snippet;
  }

  let { treebank, release = $bindable(), chosen = $bindable(), isHeld, onload, children }: Props = $props();
  const isChosen = $derived(chosen.includes(treebank));
  const then = $derived(treebank.releases.get(release));
  const releases = $derived([...treebank.releases.keys()]);
  const title = $derived(`${treebank.language} ${treebank.name}`);

  const LABELS = { dev: 'Dev', test: 'Test' };
</script>

<li class="stack tight">
  <div class="row tight unbroken">
    <input
      type="checkbox"
      aria-label="Choose {title}"
      checked={isChosen}
      disabled={!then && !isChosen}
      onchange={() =>
        (chosen = isChosen ? chosen.filter((each) => each !== treebank) : [...chosen, treebank])}
    />
    <div class="grow">
      <p><strong>{treebank.language}</strong> {treebank.name}</p>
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
      <button
        class={['button', { held: isHeld(split) }]}
        aria-label="Load {split} of {title}"
        onclick={() => onload(split)}
      >
        <Icon name={isHeld(split) ? 'check' : 'download'} size={15} />{LABELS[split]}
      </button>
    {:else}
      <p class="note">
        Not in {release}.
        <button class="link" onclick={() => (release = releases[0])}>First in {releases[0]}</button>
      </p>
    {/each}
  </div>
  {@render children()}
</li>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .grow {
    flex-basis: 0;
  }

  strong {
    font-weight: 600;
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
