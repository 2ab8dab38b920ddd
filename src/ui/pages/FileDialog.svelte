<script lang="ts">
  import { type FileRef, goldFor, goldsOf } from '../../engine/experiment/setup.ts';
  import type { Layout } from '../../engine/input/layout.ts';
  import { checkedReadOptions, formatsFor, readOptionsOf } from '../../engine/input/read-options.ts';
  import { isTokenizerFormat } from '../../engine/input/tokenizer-files.ts';
  import type { ReadingPreview as Preview } from '../../services/import/preview.ts';
  import { Answer } from '../../state/evaluate/answer.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ReadingPreview from '../views/files/ReadingPreview.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Select from '../widgets/Select.svelte';
  import TextField from '../widgets/TextField.svelte';
  import SaveAs from './SaveAs.svelte';

  let { file, onclose }: { file: FileRef; onclose: () => void } = $props();

  function loadPreview(): Promise<Preview> {
    const { setup } = workspace;
    const ref = { file: file.file, name: file.name, extension: file.extension, ...options };
    if (!goldsOf(setup).includes(file)) return fileTools.preview(ref, 'system', goldFor(setup, file));
    const output = setup.systems.find((each) => goldFor(setup, each) === file);
    return fileTools.preview(ref, 'gold', output);
  }

  function apply(): void {
    workspace.changeFile(file, name.trim() || file.name, options);
    onclose();
  }

  let name = $derived(file.name);
  let options = $derived(readOptionsOf(file));

  const isTokenizer = $derived(!options.format && isTokenizerFormat(fileCache.record(file)?.format ?? null));

  // The last preview stays until the next is there, so that nothing jumps.
  const reading = new Answer<Preview>().follow(
    () => !isTokenizer && options,
    'Reading',
    () => loadPreview().catch((error: Error) => ({ lines: [], sentences: [], problem: error.message })),
  );
  const preview = $derived(reading.last);

  const isValid = $derived.by(() => {
    try {
      return Boolean(checkedReadOptions(options));
    } catch {
      return false;
    }
  });
  const isStandard = $derived(
    !!preview?.format &&
      !['columns', 'word-tag', 'separated', 'text', 'token-lines', 'answer'].includes(preview.format),
  );

  function setLayout({ columns, item, separator }: Layout): void {
    const layout = { columns, item: item || undefined, separator: separator || undefined };
    const format = options.format && formatsFor(layout).includes(options.format) ? options.format : undefined;
    options = readOptionsOf({ encoding: options.encoding, format, ...layout });
  }
</script>

<Dialog title={file.name} wide {onclose}>
  <Awaited load={() => fileTools.readOptionChoices(file)}>
    {#snippet children(choices)}
      <form class="stack snug" onsubmit={apply}>
        <div class="columns snug" style:--column="13rem">
          <TextField label="Name" bind:value={name} />
          <Select
            label="Format"
            look="above"
            none="Detected: {fileCache.record(file)?.format ?? 'unknown'}"
            options={choices.formats}
            value={options.format ?? ''}
            onchange={(id) =>
              (options = readOptionsOf({ encoding: options.encoding, format: id || undefined }))}
          />
          {#if !isTokenizer}
            <Select
              label="Encoding"
              look="above"
              options={choices.encodings.map(
                ({ id, name, preview: text }) => [id, text ? `${name}: ${text.slice(0, 28)}` : name] as const,
              )}
              value={options.encoding ?? ''}
              onchange={(id) => (options = readOptionsOf({ ...options, encoding: id || undefined }))}
            />
          {/if}
          {#if !isStandard && !isTokenizer}
            <TextField
              label="Shape of one word"
              spellcheck="false"
              placeholder={preview?.grid?.layout.item ?? 'such as {form}({tag})'}
              bind:value={
                () => options.item ?? '', (item) => setLayout({ item, separator: options.separator })
              }
            />
            <TextField
              label="Separator"
              spellcheck="false"
              placeholder={preview?.grid?.layout.separator ?? 'such as |'}
              bind:value={() => options.separator ?? '', (separator) => setLayout({ ...options, separator })}
            />
          {/if}
        </div>
        {const sample = $derived(
          choices.encodings.find(({ id }) => id === (options.encoding ?? ''))?.preview,
        )}
        <p role="status" class={{ note: isTokenizer || !sample }}>
          {#if isTokenizer}A tokenizer holds no text of its own. It is run on the text of every data set.
          {:else if sample}<span class="note">Preview:</span> <bdi>{sample}</bdi>
          {:else}The file is plain ASCII, so the encoding does not matter.{/if}
        </p>
        {#if preview && !isTokenizer}<ReadingPreview
            {preview}
            onlayout={setLayout}
            onoffer={(layout) => {
              setLayout(layout);
              apply();
            }}
          />{/if}
        <div class="row">
          <button class="button primary" disabled={!isValid}>Apply</button>
          {#if Object.keys(options).length > 0}
            <button type="button" class="link" onclick={() => (options = {})}>Detect again</button>
          {/if}
        </div>
      </form>
    {/snippet}
  </Awaited>
  {#if !isTokenizer}<SaveAs {file} />{/if}
</Dialog>
