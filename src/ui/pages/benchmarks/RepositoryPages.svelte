<script lang="ts">
  import { untrack } from 'svelte';
  import { editYaml, type Edit } from '../../../engine/benchmark/edit-yaml.ts';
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

  interface Editing {
    /** A new page has the index after the last. */
    index: number;
    /** The title that the stored page had when its editor was opened. */
    from: string | undefined;
    page: Page;
  }

  let { benchmark }: { benchmark: Benchmark } = $props();

  const pages = $derived(pagesOf(benchmark.config));
  const numbered = $derived(pages.map(({ title }, i) => ({ id: String(i + 1), name: title })));
  const choice = $derived(viewChoice(route, 'page', numbered));
  const index = $derived(Number(choice.value ?? 1) - 1);
  const page: Page | undefined = $derived(pages[index]);

  const kept = unsaved<Editing>(`page ${untrack(() => benchmark.record.id)}`);
  let editing = $state.raw(kept.value);
  let deleted = $state.raw<{ title: string; before: string; after: string } | null>(null);
  let refusal = $state<string | null>(null);

  /** If the setup has moved the page meanwhile, the edit follows it. If it is gone, the edit becomes a new page. */
  function placeOf({ index: at, from }: Editing): number {
    const place =
      from !== undefined && pages[at]?.title === from ? at : pages.findIndex(({ title }) => title === from);
    return place < 0 ? pages.length : place;
  }

  function edit(at: number): void {
    editing = { index: at, from: pages.at(at)?.title, page: pages.at(at) ?? { title: '', text: '' } };
  }

  function keep(changed: Page): void {
    if (editing) kept.value = { ...editing, page: changed };
  }

  /** The first change writes the default pages into the file. */
  function edited(...edits: Edit[]): string {
    const defaults: Edit[] = benchmark.config.pages ? [] : [[['pages'], pages]];
    return editYaml(benchmark.record.yaml, ...defaults, ...edits);
  }

  function store(yaml: string): Promise<void> {
    return benchmarks.setYaml(benchmark.record.id, yaml);
  }

  async function save(at: number, { title, text }: Page): Promise<void> {
    const yaml = edited([['pages', at, 'title'], title], [['pages', at, 'text'], text]);
    const parsed = parseConfig(yaml);
    refusal = parsed.ok ? null : parsed.mistakes[0].message;
    if (!parsed.ok) return;
    kept.value = null;
    await store(yaml);
    close();
    route.set({ page: at + 1 }, { replace: true });
  }

  function remove({ title }: Page): void {
    deleted = { title, before: benchmark.record.yaml, after: edited([['pages', index], undefined]) };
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
    onsave={(changed) => save(placeOf(current), changed)}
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
      note={benchmark.config.pages
        ? undefined
        : 'These default pages follow the setup until you change one of them.'}
    >
      {#snippet controls()}
        <button class="button" onclick={() => edit(index)}>Edit page</button>
        <button class="button" onclick={() => remove(page)}>Delete page</button>
      {/snippet}
      <Markdown text={page.text} />
    </Section>
  {/if}
{/if}
