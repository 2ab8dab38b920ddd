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

  const { id } = untrack(() => benchmark.record);
  const editing = unsaved<PageEdit>(`page ${id}`);
  let deleted = $state.raw<{ title: string; before: string; after: string } | null>(null);
  let refusal = $state<string | null>(null);

  function edit(at: number): void {
    const stored = pages.at(at);
    editing.value = {
      index: at,
      from: stored?.title,
      base: stored?.text,
      page: stored ?? { title: '', text: '' },
    };
  }

  function save(typed: PageEdit): void {
    const change = { ...typed, page: { ...typed.page, title: typed.page.title.trim() } };
    const parsed = parseConfig(withPage(benchmark.record.yaml, change));
    if (!parsed.ok) return void (refusal = parsed.mistakes[0].message);
    route.set({ page: placeOf(pages, change) + 1 }, { replace: true });
    void benchmarks.change(id, ({ yaml }) => ({ yaml: withPage(yaml, change) }));
    close();
  }

  function remove({ title }: Page): void {
    const before = benchmark.record.yaml;
    deleted = { title, before, after: withoutPage(before, benchmark.config, index) };
    void benchmarks.setYaml(id, deleted.after);
  }

  function close(): void {
    editing.value = refusal = null;
  }
</script>

{#if editing.value}
  {const current = $derived(editing.value)}
  <Lazy
    load={() => import('../../views/markdown/PageEditor.svelte')}
    page={current.page}
    oninput={(changed) => (editing.value = { ...current, page: changed })}
    onsave={() => save(current)}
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
    <Banner action="Undo" onaction={() => deleted && benchmarks.setYaml(id, deleted.before)}>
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
