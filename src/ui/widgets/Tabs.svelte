<script lang="ts" generics="T extends string">
  import type { Snippet } from 'svelte';
  import { type ChoiceProps, listed } from './options.ts';

  interface Props extends Required<ChoiceProps<T>> {
    badges?: Record<string, number | undefined>;
    children: Snippet;
    actions?: Snippet;
  }

  let { label, options, value, onchange, badges = {}, children, actions }: Props = $props();
  const prefix = $props.id();
  const tabs = $derived(listed<T>(options));

  function onkeydown({ key }: KeyboardEvent): void {
    const at = tabs.findIndex(([id]) => id === value);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[key];
    const tab = to === undefined ? undefined : tabs.at(to)?.[0];
    if (!tab) return;
    onchange(tab);
    document.getElementById(`${prefix}-${tab}`)?.focus();
  }
</script>

<div class="stack">
  <div class="bar row spread">
    <div class="row" role="tablist" aria-label={label}>
      {#each tabs as [id, text] (id)}
        <button
          role="tab"
          class="medium"
          id="{prefix}-{id}"
          aria-selected={id === value}
          aria-controls="{prefix}-panel"
          tabindex={id === value ? 0 : -1}
          onclick={() => onchange(id)}
          {onkeydown}
        >
          {text}
          {#if badges[id]}<span class="badge">{badges[id]}</span>{/if}
        </button>
      {/each}
    </div>
    {#if actions}<div class="actions row tight screen-only">{@render actions()}</div>{/if}
  </div>
  <div role="tabpanel" id="{prefix}-panel" aria-labelledby="{prefix}-{value}" class="stack">
    {@render children()}
  </div>
</div>

<style>
  [role='tablist'] {
    gap: 0 var(--gutter);
  }

  .bar {
    flex-wrap: wrap-reverse;
    align-items: stretch;
    row-gap: 0;
    border-bottom: 1px solid var(--line);
  }

  .actions {
    padding-bottom: var(--space-1);
  }

  button {
    margin-bottom: -1px;
    padding: var(--space-2) 0.125rem;
    border-bottom: 2px solid transparent;
  }

  [aria-selected='false']:not(:hover) {
    color: var(--muted);
  }

  [aria-selected='true'] {
    border-color: var(--accent);
  }

  /* Switching to a tab that is still loading must not throw the page back to its top. */
  [role='tabpanel'] {
    min-height: 60vh;
  }
</style>
