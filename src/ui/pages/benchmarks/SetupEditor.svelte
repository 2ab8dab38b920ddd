<script lang="ts" module>
  import { mayHoldUnsaved } from '../../../state/app/activity.ts';

  /** Edits that are not saved yet, by address, so that a look at another tab does not lose them. */
  const unsaved: Record<string, { from: string; text: string } | undefined> = {};
  mayHoldUnsaved(() => Object.values(unsaved).some(Boolean));
</script>

<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Draft, NEW_BENCHMARK } from '../../../engine/benchmark/draft.ts';
  import { parseConfig } from '../../../engine/benchmark/parse-config.ts';
  import type { Catalog } from '../../../engine/catalog/catalog.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { fetchCatalog } from '../../../state/catalog/catalog.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { download } from '../../download.ts';
  import ConfigMistakes from '../../views/benchmarks/ConfigMistakes.svelte';
  import SetupForm from '../../views/benchmarks/SetupForm.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Segmented from '../../widgets/Segmented.svelte';

  interface Props {
    /** Null for a new benchmark. */
    yaml: string | null;
    saveLabel: string;
    onsave: (yaml: string) => void | Promise<void>;
  }

  let { yaml, saveLabel, onsave }: Props = $props();

  const VIEWS = [
    ['form', 'Form'],
    ['yaml', 'YAML'],
  ] as const;

  const stored = $derived(yaml ?? NEW_BENCHMARK);
  const { path } = route;
  let text = $derived(unsaved[path]?.from === stored ? (unsaved[path]?.text ?? stored) : stored);
  let submitted: string | null = null;
  let view = $state<'form' | 'yaml'>('form');
  let tried = $state(false);
  let saving = $state(false);
  let saved = $state<string | null>(null);
  let catalog = $state.raw<Catalog | null>(null);

  const parsed = $derived(parseConfig(text));
  const draft = $derived(Draft.of(text, (changed) => (text = changed)));
  // A form that is still being filled in is not scolded.
  const showsMistakes = $derived(tried || !draft || (view === 'yaml' && text !== NEW_BENCHMARK));

  // Without the catalog, the form still shows the entries that the file names.
  fetchCatalog().then(
    (loaded) => (catalog = loaded),
    () => {},
  );

  const isUnsaved = (): boolean => text !== stored && text !== submitted;
  onDestroy(mayHoldUnsaved(isUnsaved));
  onDestroy(() => (unsaved[path] = isUnsaved() ? { from: stored, text } : undefined));

  async function save(): Promise<void> {
    tried = !parsed.ok;
    if (!parsed.ok || saving) return;
    const written = text;
    submitted = written;
    unsaved[path] = undefined;
    saving = true;
    try {
      await onsave(written);
      saved = written;
    } finally {
      saving = false;
    }
  }
</script>

<div class="stack">
  <div class="row spread">
    <Segmented label="Edit as" options={VIEWS} value={view} onchange={(chosen) => (view = chosen)} />
    <p class="note">
      Both edit one file. Its <a href="benchmark.schema.json" download>JSON Schema</a> lets a text editor check
      it too.
    </p>
  </div>

  {#if view === 'yaml'}
    <textarea aria-label="YAML" rows="22" dir="ltr" spellcheck="false" autocapitalize="off" bind:value={text}
    ></textarea>
  {:else if draft}
    <SetupForm {draft} {catalog} />
  {:else}
    <Banner tone="warning">The form cannot show this file. Mend it in the YAML view first.</Banner>
  {/if}

  {#if !parsed.ok && showsMistakes}<ConfigMistakes mistakes={parsed.mistakes} />{/if}

  <div class="row">
    <button class="button primary" onclick={save}>{saveLabel}</button>
    <button class="button" disabled={!parsed.ok} onclick={() => download('benchmark.yaml', text)}>
      Download the file
    </button>
    <p class="note" role="status">
      {#if text === saved && !benchmarks.unsaved}Saved.{:else if text !== stored}Not saved yet.{/if}
    </p>
  </div>
</div>

<style>
  textarea {
    padding: var(--space-3);
    font-family: var(--font-code);
    white-space: pre;
    resize: vertical;
  }
</style>
