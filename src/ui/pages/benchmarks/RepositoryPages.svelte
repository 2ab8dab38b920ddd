<script lang="ts">
  import { untrack } from 'svelte';
  import { placeOf, withoutPage, withPage, type PageEdit } from '../../../engine/benchmark/edit-pages.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { pagesOf, type Page } from '../../../engine/benchmark/pages.ts';
  import { parseConfig } from '../../../engine/benchmark/parse-config.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { unsaved } from '../../../state/app/unsaved.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { viewChoice } from '../../view-options.ts';
  import Markdown from '../../views/markdown/Markdown.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Lazy from '../../widgets/Lazy.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const pages = $derived(pagesOf(benchmark.config));
  const numbered = $derived(pages.map(({ title }, i) => ({ id: String(i + 1), name: title })));
  const choice = $derived(viewChoice(route, 'page', numbered));
  const index = $derived(Number(choice.value ?? 1) - 1);
  const page: Page | undefined = $derived(pages[index]);
  const isDefault = $derived(!benchmark.config.pages || 'default' in (benchmark.config.pages[index] ?? {}));

  const kept = unsaved<PageEdit>(`page ${untrack(() => benchmark.record.id)}`);
  let editing = $state.raw(kept.value);
  let deleted = $state.raw<{ title: string; before: string; after: string } | null>(null);
  let refusal = $state<string | null>(null);

  function edit(at: number): void {
    const stored = pages.at(at);
    editing = { index: at, from: stored?.title, base: stored?.text, page: stored ?? { title: '', text: '' } };
  }

  function keep(changed: Page): void {
    if (editing) kept.value = { ...editing, page: changed };
  }

  function store(yaml: string): Promise<void> {
    return benchmarks.setYaml(benchmark.record.id, yaml);
  }

  async function save(change: PageEdit): Promise<void> {
    const at = placeOf(pages, change);
    const parsed = parseConfig(withPage(benchmark.record.yaml, change));
    refusal = parsed.ok ? null : parsed.mistakes[0].message;
    if (!parsed.ok) return;
    kept.value = null;
    await benchmarks.savePage(benchmark.record.id, change);
    close();
    route.set({ page: at + 1 }, { replace: true });
  }

  function remove({ title }: Page): void {
    const before = benchmark.record.yaml;
    deleted = { title, before, after: withoutPage(before, benchmark.config, index) };
    void store(deleted.after);
  }

  function close(): void {
    kept.value = editing = refusal = null;
  }
</script>

{#if editing}
  {const current = $derived(editing)}
  <Lazy
    load={() => import('../../views/markdown/PageEditor.svelte')}
    page={current.page}
    oninput={keep}
    onsave={(changed) => save({ ...current, page: changed })}
    oncancel={close}
  />
  {#if refusal}<Banner tone="error">{refusal}</Banner>{/if}
{:else}
  <div class="row spread">
    {#if pages.length > 0}
      <Segmented label="Page" {...choice} />
    {:else}
      <p class="note">This benchmark has no pages.</p>
    {/if}
    <button class="button" onclick={() => edit(pages.length)}> Add a page </button>
  </div>

  {#if deleted?.after === benchmark.record.yaml}
    <Banner action="Undo" onaction={() => deleted && store(deleted.before)}>
      Deleted {deleted.title}.
    </Banner>
  {/if}

  {#if page}
    <Section
      title={page.title}
      note={isDefault ? 'This default page follows the setup until you change it.' : undefined}
    >
      {#snippet controls()}
        <button class="button" onclick={() => edit(index)}>Edit page</button>
        <button class="button" onclick={() => remove(page)}>Delete page</button>
      {/snippet}
      <Markdown text={page.text} />
    </Section>
  {/if}
{/if}
