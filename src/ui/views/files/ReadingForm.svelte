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
  import Select from '../../widgets/Select.svelte';
  import TextField from '../../widgets/TextField.svelte';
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
    <TextField label="Name" bind:value={name} />
    <Select
      label="Format"
      look="above"
      none="Detected: {detected ?? 'unknown'}"
      options={choices.formats}
      value={options.format ?? ''}
      onchange={(id) => (options = readOptionsOf({ encoding: options.encoding, format: id || undefined }))}
    />
    <Select
      label="Encoding"
      look="above"
      options={choices.encodings.map(
        ({ id, name, preview: text }) => [id, text ? `${name}: ${text.slice(0, 28)}` : name] as const,
      )}
      value={options.encoding ?? ''}
      onchange={(id) => (options = readOptionsOf({ ...options, encoding: id || undefined }))}
    />
    {#if !isStandard}
      <TextField
        label="Shape of one word"
        spellcheck="false"
        placeholder={preview?.grid?.layout.item ?? 'such as {form}({tag})'}
        bind:value={() => options.item ?? '', (item) => setLayout({ item, separator: options.separator })}
      />
      <TextField
        label="Separator"
        spellcheck="false"
        placeholder={preview?.grid?.layout.separator ?? 'such as |'}
        bind:value={() => options.separator ?? '', (separator) => setLayout({ ...options, separator })}
      />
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
