<script lang="ts">
  import { goldsOf } from '../../engine/experiment/setup.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ConversionStatus, { Conversion } from '../views/files/ConversionStatus.svelte';
  import { TOOL_SNIPPETS } from '../views/files/tool-snippets.ts';
  import CopyButton from '../widgets/CopyButton.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Icon from '../widgets/Icon.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const conversion = new Conversion();
  let tool = $state('spaCy');
  const snippet = $derived(TOOL_SNIPPETS[tool]);
  let code = $state<HTMLElement>();
  const golds = $derived(goldsOf(workspace.setup));
</script>

<Dialog title="Get output from my tool" {onclose}>
  <h3>1. Save the gold’s raw text as raw.txt</h3>
  <div class="row">
    {#each golds as gold, i (i)}
      <button
        class="button"
        onclick={() =>
          conversion.save(async (context) => ({
            ...(await fileTools.convert(gold, 'text', context)),
            name: 'raw.txt',
          }))}
      >
        <Icon name="download" size={16} /><span class="wraps">Raw text of <bdi>{gold.name}</bdi></span>
      </button>
    {:else}
      <p class="note">Choose a gold file first, and its raw text is offered here.</p>
    {/each}
  </div>
  <ConversionStatus {conversion} />
  <h3>2. Run this Python in the same folder</h3>
  <Segmented label="Tool" options={Object.keys(TOOL_SNIPPETS)} bind:value={tool} />
  <pre class="well" bind:this={code}>{snippet.code}</pre>
  <p class="note">{snippet.note}</p>
  <div class="row">
    <CopyButton text={snippet.code} primary select={() => code && getSelection()?.selectAllChildren(code)} />
  </div>
  <h3>3. Drop the file that it writes on Goldlens</h3>
</Dialog>

<style>
  pre {
    font-size: var(--text-tiny);
  }
</style>
