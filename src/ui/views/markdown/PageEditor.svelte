<script lang="ts">
  import type { Editor } from '@tiptap/core';
  import { untrack } from 'svelte';
  import TextField from '../../widgets/TextField.svelte';
  import './prose.css';
  import type { Page } from '../../../engine/benchmark/pages.ts';
  import { createEditor, setLink, TOOLS, type Tool } from './editor.ts';

  interface Props {
    page: Page;
    /** Hears the page as it stands after each change. */
    oninput: (page: Page) => void;
    onsave: () => void;
    oncancel: () => void;
  }

  let { page, oninput, onsave, oncancel }: Props = $props();

  const formId = $props.id();
  let active = $state.raw<Tool[]>([]);
  /** Null while the link's field is closed. */
  let address = $state<string | null>(null);
  let editor: Editor;

  function mount(element: HTMLElement): () => void {
    editor = untrack(() => createEditor(element, page.text, (text) => oninput({ ...page, text })));
    // Removing the focused editor makes a transaction while Svelte is rendering.
    editor.on('transaction', () =>
      queueMicrotask(() => (active = editor.isDestroyed ? [] : TOOLS.filter(({ isOn }) => isOn?.(editor)))),
    );
    return () => editor.destroy();
  }

  function link(): void {
    setLink(editor, address ?? '');
    address = null;
  }
</script>

<div class="panel stack">
  <form id={formId} onsubmit={onsave}>
    <TextField
      label="Page title"
      dir="auto"
      required
      pattern=".*\S.*"
      bind:value={() => page.title, (title) => oninput({ ...page, title })}
      {@attach (input) => input.focus()}
    />
  </form>

  <div class="row close" role="group" aria-label="Formatting">
    {#each TOOLS as tool (tool.label)}
      <button
        class="button quiet"
        aria-pressed={tool.isOn && active.includes(tool)}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => tool.run(editor.chain().focus()).run()}
      >
        {tool.label}
      </button>
    {/each}
    <button
      class="button quiet"
      aria-expanded={address !== null}
      onclick={() => (address = address === null ? (editor.getAttributes('link').href ?? '') : null)}
    >
      Link
    </button>
  </div>

  {#if address !== null}
    <form class="row" onsubmit={link}>
      <input
        type="url"
        aria-label="Link address"
        placeholder="https://"
        pattern="(https?://|mailto:).+"
        title="A web or mail address. Leave it empty to remove the link."
        bind:value={address}
        {@attach (input) => input.focus()}
      />
      <button class="button">Set link</button>
    </form>
  {/if}

  <div class="sheet" {@attach mount}></div>

  <div class="row">
    <button class="button primary" form={formId}>Save page</button>
    <button class="button" onclick={oncancel}>Cancel</button>
    <p class="note">It is stored as Markdown in the benchmark’s file.</p>
  </div>
</div>

<style>
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--text);
  }

  .sheet > :global(.prose) {
    max-width: none;
    min-height: 14rem;
    padding: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    overflow-x: auto;
    white-space: pre-wrap;
  }
</style>
