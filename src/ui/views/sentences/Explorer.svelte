<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Filter, FilterChoices } from '../../../engine/analysis/examples.ts';
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import { COMPARED_LAYER_NAMES } from '../../../engine/analysis/hits.ts';
  import { slugOf } from '../../../engine/primitives/file-names.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { type Role, ROLES } from '../../../engine/problems/notice.ts';
  import { Task } from '../../../state/app/task.svelte.ts';
  import { download } from '../../download.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import { getSignature } from '../../provenance.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { named } from '../../widgets/options.ts';
  import Pager from '../../widgets/Pager.svelte';
  import SaveButton from '../../widgets/SaveButton.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { ORDER_NAMES, selectionTitle, capitalised } from '../../wording.ts';
  import AlignedWords from './AlignedWords.svelte';
  import AllAnswers from './AllAnswers.svelte';
  import Boundaries from './Boundaries.svelte';
  import { bestDrawing, type Drawing, DRAWINGS, layersFor } from './drawings.ts';
  import PieceRows, { PIECES_NOTE } from './PieceRows.svelte';
  import SaveTree from './SaveTree.svelte';
  import SentenceCard from './SentenceCard.svelte';
  import { Stepper } from './stepper.ts';

  interface Props extends Pick<ResultProps, 'ask' | 'view'> {
    /** A selection, as it stands in the address. */
    shown: string;
    /** Of the files that `ask` is about, gold first. One system and its gold need none. */
    names?: string[];
    /** Where several of those files are runs of one system. */
    systemNames?: string[];
    /** More choices, above the sentences. */
    controls?: Snippet;
    /** What can be done with one sentence. */
    actions?: Snippet<[SentenceDetail]>;
    oncancel: () => void;
    onclose: () => void;
  }

  let { shown, ask, view, names, systemNames, controls, actions, oncancel, onclose }: Props = $props();

  const selection = $derived.by((): Selection => {
    try {
      const parsed = JSON.parse(shown) as Selection;
      if (selectionTitle(parsed)) return parsed;
    } catch {
      // An address that was edited or cut short falls back to the general view.
    }
    return { kind: 'errors' };
  });
  const text = (key: string): string | undefined => view.get(key) ?? undefined;
  const filter = $derived({
    error: text('error'),
    tag: text('tag'),
    relation: text('relation'),
    feature: text('feat'),
    word: text('word'),
  } as Filter);
  const order = $derived(viewChoice(view, 'sort', ORDER_NAMES).value);
  const search = $derived({ selection, filter, order });
  const page = $derived((Number(view.get('page')) || 1) - 1);
  let hasTrees = $state(true);
  const drawings: Drawing[] = $derived(hasTrees ? ['boundaries', 'tags', 'trees'] : ['boundaries', 'tags']);
  const best = $derived(bestDrawing(selection));
  const drawing = $derived(view.choice('draw', [best === 'trees' && !hasTrees ? 'tags' : best, ...drawings]));
  /** As a string, so that a change of drawing does not ask again. */
  const request = $derived(JSON.stringify({ ...search, page }));

  const title = $derived(selectionTitle(selection, names, systemNames));
  const ofPieces = $derived(selection.kind === 'subwords');
  const allErrors = $derived(selection.kind === 'errors' || selection.kind === 'all');

  const set = (changes: Record<string, string | number | null>): void => view.set(changes, { replace: true });
  const stepper = new Stepper((to) => set({ page: to + 1 }));

  const onfilter = (field: keyof Filter, value: string): void =>
    set({ [field === 'feature' ? 'feat' : field]: value || null, page: null });

  const id = $props.id();

  const FIELDS = ['tag', 'relation', 'feature', 'word'] as const;
  const ERRORS = { unaligned: 'Segmentation', ...COMPARED_LAYER_NAMES };

  const fileNames = $derived(names ?? [...ROLES]);
  const signature = getSignature();
  const task = new Task();

  async function loadChoices(): Promise<FilterChoices> {
    const choices = await ask('filterChoices');
    hasTrees = choices.relation.length > 0 || choices.layers.includes('head');
    return choices;
  }

  /** As CSV, or one file's sentences as CoNLL-U. */
  async function save(role?: Role, name = ''): Promise<void> {
    const text = await task.run('Writing the examples', () =>
      role
        ? ask('examplesConllu', search, role, signature())
        : ask('examplesCsv', search, fileNames, signature()),
    );
    const ending = role ? `-${slugOf(name, role)}.conllu` : '.csv';
    if (text !== undefined) download(slugOf(title, 'examples') + ending, text);
  }
</script>

<Dialog {title} tall {onclose}>
  {@render controls?.()}
  <Awaited load={loadChoices} {oncancel}>
    {#snippet children(choices)}
      <div class="columns filters" role="group" aria-label="Filters">
        {#if !ofPieces}
          <Select
            label="Error type"
            look="above"
            none="Any"
            options={named<keyof typeof ERRORS>(['unaligned', ...choices.layers], ERRORS)}
            value={filter.error ?? ''}
            onchange={(error) => onfilter('error', error)}
          />
        {/if}
        {#each FIELDS.filter((field) => field === 'word' || filter[field] || choices[field].length > 0) as field (field)}
          <TextField
            label={field === 'word' ? 'Word or lemma' : capitalised(field)}
            type="search"
            dir="auto"
            list={field === 'word' ? undefined : `${id}-${field}`}
            value={filter[field] ?? ''}
            oninput={(event) => onfilter(field, event.currentTarget.value)}
          />
          {#if field !== 'word'}
            <datalist id="{id}-{field}">
              {#each choices[field] as value (value)}<option {value}></option>{/each}
            </datalist>
          {/if}
        {/each}
      </div>
    {/snippet}
  </Awaited>
  <div class="row spread">
    {#if ofPieces}<p class="note">Shaded: selected. {PIECES_NOTE}</p>{:else}
      <Segmented
        label="Drawing"
        options={named(drawings, DRAWINGS)}
        value={drawing}
        onchange={(draw) => set({ draw })}
      />{/if}
    <Select
      label="Order"
      options={ORDER_NAMES}
      value={order}
      onchange={(sort) => set({ sort, page: null })}
    />
  </div>
  <Awaited load={() => ask('examplePage', JSON.parse(request))} stage="Finding the sentences" {oncancel}>
    {#snippet children(found)}
      <div class="row spread">
        <p role="status">{counted(found.hits, 'example')} in {counted(found.sentences, 'sentence')}</p>
        {#if found.hits > 0}
          <div class="row">
            <SaveButton text="CSV" of="save the examples" onclick={() => save()} />
            {#each ROLES as role, i (role)}
              {const name = $derived(fileNames[i])}
              <SaveButton text="CoNLL-U of {name}" of="save the examples" onclick={() => save(role, name)} />
            {/each}
          </div>
          <TaskStatus {task} />
        {/if}
      </div>
      {#if !ofPieces}
        <p class="note">
          Shaded: selected. Red: differs. Dashed: wrong head, or no partner. {names && drawing === 'trees'
            ? 'Under the first tree, only the arcs that differ are drawn.'
            : ''} <kbd>J</kbd> and <kbd>K</kbd> step through.
        </p>{/if}
      {const layers = $derived(layersFor(selection, filter, found.layers, drawing))}
      <div class="stack" {@attach stepper.page(found.page, found.pages)}>
        {#each found.examples as sentence (sentence.index)}
          <SentenceCard {sentence} {names}>
            {#if ofPieces && sentence.rows}
              <PieceRows
                label="Pieces of sentence {sentence.index + 1}"
                names={fileNames}
                rows={sentence.rows}
                rightToLeft={sentence.rightToLeft}
                hasGold
              />
            {:else if names}
              <AllAnswers {sentence} {names} {drawing} {layers} {allErrors} />
            {:else if drawing === 'boundaries'}
              <Boundaries {sentence} />
            {:else}
              <AlignedWords {sentence} {layers} trees={drawing === 'trees'} {allErrors} />
            {/if}
            <div class="row spread">
              <div>{@render actions?.(sentence)}</div>
              {#if drawing === 'trees' && !ofPieces}<SaveTree
                  {sentence}
                  names={names ?? ['Gold', 'the system']}
                />{/if}
            </div>
          </SentenceCard>
        {/each}
      </div>
      <Pager page={found.page} pages={found.pages} onchange={(to) => stepper.turnTo(to, 0)} />
    {/snippet}
  </Awaited>
</Dialog>

<style>
  .filters {
    --column: 5.75rem;
    align-items: end;
    gap: var(--space-2) var(--space-3);
  }
</style>
