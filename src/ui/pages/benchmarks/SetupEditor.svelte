<script lang="ts">
  import { Draft, NEW_BENCHMARK } from '../../../engine/benchmark/draft.ts';
  import { mergeYaml } from '../../../engine/benchmark/edit-yaml.ts';
  import type { BenchmarkRecord } from '../../../engine/benchmark/model.ts';
  import { parseConfig } from '../../../engine/benchmark/parse-config.ts';
  import { withRowsInStep } from '../../../engine/benchmark/published-rows.ts';
  import type { Catalog } from '../../../engine/catalog/catalog.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { appFile } from '../../../state/app/app-files.ts';
  import { unsaved } from '../../../state/app/unsaved.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { fetchCatalog } from '../../../state/catalog/downloads.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import { download } from '../../download.ts';
  import ConfigMistakes from '../../views/benchmarks/ConfigMistakes.svelte';
  import SetupForm from '../../views/benchmarks/SetupForm.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Segmented from '../../widgets/Segmented.svelte';

  /** Without `record`, it sets up a new benchmark. */
  let { record }: { record?: BenchmarkRecord } = $props();

  const stored = $derived(record?.yaml ?? NEW_BENCHMARK);
  /** `base` is the stored file that `text` was made from. */
  const edits = unsaved<{ base: string; text: string }>(`setup ${route.path}`);
  const merged = $derived(edits.value && mergeYaml(edits.value.base, edits.value.text, stored));
  const text = $derived(merged?.yaml ?? edits.value?.text ?? stored);
  let discarded = $state.raw<typeof edits.value>(null);
  let view = $state<'form' | 'yaml'>('form');
  let tried = $state(false);
  let saving = $state(false);
  let saved = $state<string | null>(null);
  let catalog = $state.raw<Catalog | null>(null);

  const file = $derived(withRowsInStep(stored, text));
  const parsed = $derived(parseConfig(file, { isEdited: true }));
  const draft = $derived(Draft.of(text, edit));
  // A form that is still being filled in is not scolded.
  const showsMistakes = $derived(tried || !draft || (view === 'yaml' && text !== NEW_BENCHMARK));

  // Without the catalog, the form still shows the entries that the file names.
  fetchCatalog().then(
    (loaded) => (catalog = loaded),
    () => {},
  );

  function edit(changed: string): void {
    const base = merged || !edits.value ? stored : edits.value.base;
    edits.value = changed === stored ? null : { base, text: changed };
    discarded = null;
  }

  function swapDiscarded(): void {
    [discarded, edits.value] = [edits.value, discarded];
  }

  async function save(): Promise<void> {
    tried = !parsed.ok;
    if (!parsed.ok || saving) return;
    const yaml = file;
    saving = true;
    // An existing benchmark shows the new file at once. A new one's form stays as it is until the page changes.
    const saves = record && benchmarks.setYaml(record.id, yaml);
    if (!record) route.go(`/benchmarks/${await benchmarks.create({ yaml })}`, { tab: 'data' });
    edits.value = null;
    await saves;
    [saved, saving] = [yaml, false];
  }
</script>

<div class="row spread">
  <Segmented label="Edit as" options={{ form: 'Form', yaml: 'YAML' }} bind:value={view} />
  <p class="note">
    Both edit one file. Its <a href={appFile('benchmark.schema.json')} download="benchmark.schema.json">
      JSON Schema
    </a> lets a text editor check it too.
  </p>
</div>

{#if view === 'yaml'}
  <textarea
    class="code"
    aria-label="YAML"
    rows="22"
    dir="ltr"
    spellcheck="false"
    autocapitalize="off"
    bind:value={() => text, edit}></textarea>
{:else if draft}
  <SetupForm {draft} {catalog} />
{:else}
  <Banner tone="warning">The form cannot show this file. Repair it in the YAML view first.</Banner>
{/if}

{#if merged && merged.conflicts.length > 0}
  <Banner tone="warning">
    {merged.conflicts.join(', ')} has also been changed elsewhere since you began. Saving keeps your version.
  </Banner>
{/if}
{#if !parsed.ok && showsMistakes}<ConfigMistakes mistakes={parsed.mistakes} />{/if}

<div class="row">
  <button class="button primary" onclick={save}>{record ? 'Save changes' : 'Create benchmark'}</button>
  <button class="button" disabled={!parsed.ok} onclick={() => download('benchmark.yaml', file)}>
    Download the file
  </button>
  {#if edits.value || discarded}
    <button class="button" onclick={swapDiscarded}>
      {discarded ? 'Bring the changes back' : 'Discard changes'}
    </button>
  {/if}
  <p class="note" role="status">
    {#if text === saved && !library.unsaved}Saved.{:else if text !== stored}Not saved yet.{/if}
  </p>
</div>

<style>
  textarea {
    padding: var(--space-3);
    white-space: pre;
  }
</style>
