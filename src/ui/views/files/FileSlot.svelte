<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Role } from '../../../engine/problems/notice.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import { pickedFiles } from '../../dropped-files.ts';
  import Icon from '../../widgets/Icon.svelte';

  interface Props {
    role: Role;
    filled: boolean;
    compact: boolean;
    onfiles: (files: PickedFile[]) => void;
    children: Snippet;
    actions?: Snippet;
  }

  let { role, filled, compact, onfiles, children, actions }: Props = $props();
  const id = $props.id();
  let input = $state<HTMLInputElement>();
  let over = $state(false);

  const WORDS = {
    gold: { label: 'Gold file', hint: 'The correct annotation', choose: 'Choose a file', again: 'Replace' },
    system: {
      label: 'System files',
      hint: 'What one or more tools produced',
      choose: 'Choose files',
      again: 'Add',
    },
  };
  const words = $derived(WORDS[role]);

  function onchange(): void {
    if (!input?.files?.length) return;
    onfiles(pickedFiles(input.files));
    input.value = '';
  }
</script>

<div
  class={['slot', { filled, compact, over }]}
  data-role={role}
  role="group"
  ondragover={() => (over = true)}
  ondragleave={() => (over = false)}
  ondrop={() => (over = false)}
>
  {#if !filled}<span class="icon"><Icon name="upload" size={22} /></span>{/if}
  <label for={id}>{words.label}</label>
  <input bind:this={input} {id} type="file" class="visually-hidden" tabindex="-1" multiple {onchange} />
  {#if filled}
    <ul class="plain-list">{@render children()}</ul>
  {:else}
    <p class="note">{words.hint}. Drop it here.</p>
  {/if}
  <div class="actions small row screen-only">
    <button class={filled ? 'link' : 'button choose'} onclick={() => input?.click()}>
      {filled ? words.again : words.choose}
    </button>
    {@render actions?.()}
  </div>
</div>

<style>
  .slot {
    position: relative;
    display: flex;
    min-width: 0;
    min-height: 13rem;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding: var(--gutter);
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }

  .slot:not(.filled) {
    max-height: 18rem;
  }

  .icon {
    display: grid;
    margin-bottom: var(--space-1);
    padding: 0.6rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .slot > label {
    font-size: var(--text-large);
    font-weight: 600;
    cursor: pointer;
  }

  .actions {
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-3);
  }

  .actions :global(.link) {
    min-height: 1.5rem;
  }

  .filled {
    border: 1px solid var(--line);
  }

  ul {
    width: 100%;
    text-align: start;
  }

  .compact {
    min-height: 0;
    flex-flow: row wrap;
    place-content: start space-between;
    column-gap: var(--space-4);
    padding: var(--space-3) var(--space-4) var(--space-2);
  }

  .compact > label {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }

  .compact .actions {
    justify-content: start;
    margin: 0;
  }

  .compact ul {
    order: 1;
  }

  .over {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
