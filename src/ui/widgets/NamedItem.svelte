<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import RenameForm from './RenameForm.svelte';

  interface Props {
    name: string;
    /** What renaming starts from, if not all of `name`. */
    editable?: string;
    href: string;
    onrename?: (name: string) => void;
    ondelete?: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  let { name, editable, href, onrename, ondelete, children, actions }: Props = $props();
  let draft = $state<string | null>(null);
</script>

<div class="row spread">
  <div class="grow">
    {#if draft === null}
      <a class="bold" {href}><bdi>{name}</bdi></a>
    {:else}
      <RenameForm bind:draft {onrename} />
    {/if}
    <div class="note">{@render children()}</div>
  </div>
  <div class="row tight">
    {@render actions?.()}
    {#if onrename}<IconButton
        icon="edit"
        label="Rename {name}"
        onclick={() => (draft = editable ?? name)}
      />{/if}
    {#if ondelete}<IconButton icon="trash" label="Delete {name}" onclick={ondelete} />{/if}
  </div>
</div>

<style>
  a {
    display: inline-block;
  }

  a:not(:hover) {
    text-decoration: none;
  }
</style>
