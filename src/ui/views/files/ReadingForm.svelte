<script lang="ts">
  import type { FileRef } from '../../../engine/experiment/setup.ts';
  import type { Layout } from '../../../engine/input/layout.ts';
  import {
    checkedReadOptions,
    formatsFor,
    readOptionsOf,
    type ReadOptions,
  } from '../../../engine/input/read-options.ts';
  import type { ReadOptionChoices } from '../../../services/import/file-tools.ts';
  import type { ReadingPreview as Preview } from '../../../services/import/preview.ts';
  import ReadingPreview from './ReadingPreview.svelte';

  interface Props {
    file: FileRef;
    detected: string | null;
    choices: ReadOptionChoices;
    loadPreview: (options: ReadOptions) => Promise<Preview>;
    onapply: (name: string, options: ReadOptions) => void;
  }

  let { file, detected, choices, loadPreview, onapply }: Props = $props();
  let name = $derived(file.name);
  let options = $derived(readOptionsOf(file));
  let preview = $state.raw<Preview | null>(null);

  // The last preview stays until the next is there, so that nothing jumps.
  $effect(() => {
    const asked = options;
    const show = (loaded: Preview): void => void (asked === options && (preview = loaded));
    loadPreview(asked).then(show, (error: Error) =>
      show({ lines: [], sentences: [], problem: error.message }),
    );
  });

  const isValid = $derived.by(() => {
    try {
      return Boolean(checkedReadOptions(options));
    } catch {
      return false;
    }
  });
  const isStandard = $derived(
    !!preview?.format &&
      !['columns', 'word-tag', 'separated', 'text', 'token-lines'].includes(preview.format),
  );

  function setLayout({ columns, item, separator }: Layout): void {
    const layout = { columns, item: item || undefined, separator: separator || undefined };
    const format = options.format && formatsFor(layout).includes(options.format) ? options.format : undefined;
    options = readOptionsOf({ encoding: options.encoding, format, ...layout });
  }
</script>

<form class="stack snug" onsubmit={() => onapply(name.trim() || file.name, options)}>
  <div class="columns snug" style:--column="13rem">
    <label class="field above">Name <input type="text" bind:value={name} /></label>
    <label class="field above">
      Format
      <select
        bind:value={
          () => options.format ?? '',
          (id) => (options = readOptionsOf({ encoding: options.encoding, format: id || undefined }))
        }
      >
        <option value="">Detected: {detected ?? 'unknown'}</option>
        {#each choices.formats as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label class="field above">
      Encoding
      <select
        bind:value={
          () => options.encoding ?? '',
          (id) => (options = readOptionsOf({ ...options, encoding: id || undefined }))
        }
      >
        {#each choices.encodings as each (each.id)}<option value={each.id}>
            {each.name}{each.preview && `: ${each.preview.slice(0, 28)}`}
          </option>{/each}
      </select>
    </label>
    {#if !isStandard}
      <label class="field above">
        Shape of one word
        <input
          type="text"
          spellcheck="false"
          placeholder={preview?.grid?.layout.item ?? 'such as {form}({tag})'}
          bind:value={() => options.item ?? '', (item) => setLayout({ item, separator: options.separator })}
        />
      </label>
      <label class="field above">
        Separator
        <input
          type="text"
          spellcheck="false"
          placeholder={preview?.grid?.layout.separator ?? 'such as |'}
          bind:value={() => options.separator ?? '', (separator) => setLayout({ ...options, separator })}
        />
      </label>
    {/if}
  </div>
  {const sample = $derived(choices.encodings.find(({ id }) => id === (options.encoding ?? ''))?.preview)}
  <p class="note" role="status">
    {#if sample}Preview: <bdi>{sample}</bdi>{:else}The file is plain ASCII, so the encoding does not matter.{/if}
  </p>
  {#if preview}<ReadingPreview {preview} onlayout={setLayout} />{/if}
  <div class="row">
    <button class="button primary" disabled={!isValid}>Apply</button>
    {#if Object.keys(options).length > 0}<button type="button" class="link" onclick={() => (options = {})}>
        Detect again
      </button>{/if}
  </div>
</form>

<style>
  bdi {
    color: var(--text);
    font-size: 1rem;
  }
</style>
