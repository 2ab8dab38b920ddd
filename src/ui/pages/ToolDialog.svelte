<script lang="ts">
  import { datasetId, goldsOf, type FileRef } from '../../engine/experiment/setup.ts';
  import type { WriterId } from '../../services/import/file-tools.ts';
  import { hrefOf } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ConversionStatus, { Conversion } from '../views/files/ConversionStatus.svelte';
  import { TOOL_SNIPPETS } from '../views/files/tool-snippets.ts';
  import CopyButton from '../widgets/CopyButton.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import SampleForm from './SampleForm.svelte';

  let { onclose }: { onclose: () => void } = $props();

  /** By the kind that the snippets read: what can be scored, its file, and another for the user's own script. */
  const SETTINGS = {
    text: {
      note: 'The tool finds sentences and tokens itself, and everything is scored.',
      files: { text: 'raw.txt', sentences: 'sentences.txt' },
      other: 'a sentence on each line',
    },
    blank: {
      note: 'The tool gets gold’s words, and tags, lemmas and trees are scored. This is usual for taggers.',
      files: { blank: 'blank.conllu', tokens: 'tokens.jsonl' },
      other: 'a JSON list of words on each line',
    },
  };

  const conversion = new Conversion();
  const golds = $derived(goldsOf(workspace.setup));
  let chosen = $state('');
  const gold = $derived(golds.find((each) => datasetId(each) === chosen) ?? golds.at(0));
  let setting = $state<keyof typeof SETTINGS>('text');
  const [first, second] = $derived(Object.entries(SETTINGS[setting].files));
  let tool = $state('spaCy');
  const snippet = $derived(TOOL_SNIPPETS[tool]);
  let code = $state<HTMLElement>();

  const save = (ref: FileRef, [kind, name]: string[]): Promise<void> =>
    conversion.save(async (context) => ({
      ...(await fileTools.convert(ref, kind as WriterId, context)),
      name,
    }));
</script>

<Dialog title="Get output from my tool" {onclose}>
  {#if gold}
    <div class="stack tight">
      {#if golds.length > 1}
        <Select
          label="Data set"
          options={golds.map((each) => [datasetId(each), each.name] as const)}
          value={datasetId(gold)}
          onchange={(id) => (chosen = id)}
        />
      {:else}<p class="wraps" role="status">The gold is <strong><bdi>{gold.name}</bdi></strong>.</p>{/if}
      <details>
        <summary>Use a sample of it</summary>
        <SampleForm {gold} />
      </details>
      <p>
        Is your tool a chat model?
        <a href={hrefOf('/prompts', { gold: datasetId(gold) })} onclick={onclose}>Get prompts for it</a>.
      </p>
    </div>
  {/if}
  <ConversionStatus {conversion} />
  <h3>1. Save the input</h3>
  <Segmented label="Input" options={{ text: 'Raw text', blank: 'Gold tokens' }} bind:value={setting} />
  <p class="note">{SETTINGS[setting].note}</p>
  {#if gold}
    <div class="row">
      <DownloadButton text={first[1]} onclick={() => save(gold, first)} />
      <p class="note">
        For your own script, <button class="link" onclick={() => save(gold, second)}>{second[1]}</button> has
        {SETTINGS[setting].other}.
      </p>
    </div>
  {:else}
    <p>Choose a gold file first. Its input, and prompts for a chat model, are then offered here.</p>
  {/if}
  <h3>2. Run this Python in the same folder</h3>
  <Segmented label="Tool" options={Object.keys(TOOL_SNIPPETS)} bind:value={tool} />
  <pre class="well" bind:this={code}>{snippet[setting]}</pre>
  <p class="note">{snippet.note}</p>
  <div class="row">
    <CopyButton
      text={snippet[setting]}
      primary
      select={() => code && getSelection()?.selectAllChildren(code)}
    />
  </div>
  <h3>3. Drop the file that it writes on Goldlens</h3>
</Dialog>

<style>
  pre {
    font-size: var(--text-tiny);
  }
</style>
