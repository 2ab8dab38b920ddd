<script lang="ts">
  import { editYaml, type Edit } from '../../../engine/benchmark/edit-yaml.ts';
  import { pagesOf, type Page } from '../../../engine/benchmark/pages.ts';
  import { parseConfig } from '../../../engine/benchmark/parse-config.ts';
  import { benchmarks, type Benchmark } from '../../../state/benchmarks.svelte.ts';
  import { route } from '../../../state/route.svelte.ts';
  import Markdown from '../../views/markdown/Markdown.svelte';
  import Awaited from '../../widgets/Awaited.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const pages = $derived(pagesOf(benchmark.config));
  const options = $derived(pages.map(({ title }, i): [string, string] => [String(i + 1), title]));
  const index = $derived(
    Math.max(
      0,
      options.findIndex(([number]) => number === route.get('page')),
    ),
  );
  const page: Page | undefined = $derived(pages[index]);

  /** A new page has the index after the last. */
  let editing = $state.raw<{ index: number; page: Page } | null>(null);
  let deleted = $state.raw<{ title: string; before: string; after: string } | null>(null);
  let refusal = $state<string | null>(null);

  /** The first change writes the default pages into the file. */
  function edited(...edits: Edit[]): string {
    const defaults: Edit[] = benchmark.config.pages ? [] : [[['pages'], pages]];
    return editYaml(benchmark.record.yaml, ...defaults, ...edits);
  }

  function store(yaml: string): Promise<void> {
    return benchmarks.update(benchmark.record.id, { yaml });
  }

  async function save(at: number, { title, text }: Page): Promise<void> {
    const yaml = edited([['pages', at, 'title'], title], [['pages', at, 'text'], text]);
    const parsed = parseConfig(yaml);
    refusal = parsed.ok ? null : parsed.mistakes[0].message;
    if (!parsed.ok) return;
    await store(yaml);
    editing = null;
    route.set({ page: at + 1 }, { replace: true });
  }

  function remove({ title }: Page): void {
    deleted = { title, before: benchmark.record.yaml, after: edited([['pages', index], undefined]) };
    void store(deleted.after);
  }

  function cancel(): void {
    editing = refusal = null;
  }
</script>

<div class="stack">
  {#if editing}
    {const { index: at, page: original } = $derived(editing)}
    <Awaited load={() => import('../../views/markdown/PageEditor.svelte')}>
      {#snippet children({ default: PageEditor })}
        <PageEditor page={original} onsave={(changed) => save(at, changed)} oncancel={cancel} />
      {/snippet}
    </Awaited>
    {#if refusal}<Banner tone="error">{refusal}</Banner>{/if}
  {:else}
    <div class="row spread">
      {#if pages.length > 0}
        <Segmented
          label="Page"
          {options}
          value={String(index + 1)}
          onchange={(number) => route.set({ page: number })}
        />
      {:else}
        <p class="note">This benchmark has no pages.</p>
      {/if}
      <button
        class="button"
        onclick={() => (editing = { index: pages.length, page: { title: '', text: '' } })}
      >
        Add a page
      </button>
    </div>

    {#if deleted?.after === benchmark.record.yaml}
      <Banner>
        Deleted {deleted.title}.
        {#snippet actions()}<button class="button" onclick={() => deleted && store(deleted.before)}>
            Undo
          </button>{/snippet}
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
          <button class="button" onclick={() => (editing = { index, page })}>Edit page</button>
          <button class="button" onclick={() => remove(page)}>Delete page</button>
        {/snippet}
        <Markdown text={page.text} />
      </Section>
    {/if}
  {/if}
</div>
