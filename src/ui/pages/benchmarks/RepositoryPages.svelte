<script lang="ts" module>
  import type { Page } from '../../../engine/benchmark/pages.ts';
  import { mayHoldUnsaved } from '../../../state/app/activity.ts';

  interface Editing {
    /** A new page has the index after the last. */
    index: number;
    /** The title that the stored page had when its editor was opened. */
    from: string | undefined;
    page: Page;
  }

  /** Edits that are not saved yet, by benchmark, so that a look at another tab does not lose them. */
  const unsaved: Record<string, Editing | undefined> = {};
  mayHoldUnsaved(() => Object.values(unsaved).some(Boolean));
</script>

<script lang="ts">
  import { editYaml, type Edit } from '../../../engine/benchmark/edit-yaml.ts';
  import { pagesOf } from '../../../engine/benchmark/pages.ts';
  import { parseConfig } from '../../../engine/benchmark/parse-config.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { route } from '../../../state/app/route.svelte.ts';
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

  let editing = $state.raw(resumed());
  let deleted = $state.raw<{ title: string; before: string; after: string } | null>(null);
  let refusal = $state<string | null>(null);

  /** If the setup has moved or removed the page meanwhile, the edit becomes a new page and overwrites none. */
  function resumed(): Editing | null {
    const kept = unsaved[benchmark.record.id];
    if (!kept) return null;
    return pages[kept.index]?.title === kept.from ? kept : { ...kept, index: pages.length, from: undefined };
  }

  function edit(at: number): void {
    editing = { index: at, from: pages.at(at)?.title, page: pages.at(at) ?? { title: '', text: '' } };
  }

  function keep(changed: Page): void {
    if (editing) unsaved[benchmark.record.id] = { ...editing, page: changed };
  }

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
    unsaved[benchmark.record.id] = undefined;
    await store(yaml);
    close();
    route.set({ page: at + 1 }, { replace: true });
  }

  function remove({ title }: Page): void {
    deleted = { title, before: benchmark.record.yaml, after: edited([['pages', index], undefined]) };
    void store(deleted.after);
  }

  function close(): void {
    unsaved[benchmark.record.id] = undefined;
    editing = refusal = null;
  }
</script>

<div class="stack">
  {#if editing}
    {const { index: at, page: original } = $derived(editing)}
    <Awaited load={() => import('../../views/markdown/PageEditor.svelte')}>
      {#snippet children({ default: PageEditor })}
        <PageEditor page={original} oninput={keep} onsave={(changed) => save(at, changed)} oncancel={close} />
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
      <button class="button" onclick={() => edit(pages.length)}> Add a page </button>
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
          <button class="button" onclick={() => edit(index)}>Edit page</button>
          <button class="button" onclick={() => remove(page)}>Delete page</button>
        {/snippet}
        <Markdown text={page.text} />
      </Section>
    {/if}
  {/if}
</div>
