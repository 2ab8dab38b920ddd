<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import { counted } from '../../../engine/report/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Pager from '../../widgets/Pager.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { selectionTitle } from '../../wording.ts';
  import AlignedWords from './AlignedWords.svelte';
  import Boundaries from './Boundaries.svelte';
  import { drawingsFor, layersFor } from './drawings.ts';
  import SentenceCard from './SentenceCard.svelte';

  interface Props extends Pick<ResultProps, 'ask' | 'view'> {
    /** A selection, as it stands in the address. */
    shown: string;
    oncancel: () => void;
    onclose: () => void;
  }

  let { shown, ask, view, oncancel, onclose }: Props = $props();

  const selection = $derived.by((): Selection => {
    try {
      const parsed = JSON.parse(shown) as Selection;
      if (selectionTitle(parsed)) return parsed;
    } catch {
      // An address that was edited or cut short falls back to the general view.
    }
    return { kind: 'errors' };
  });
  const page = $derived((Number(view.get('page')) || 1) - 1);
  const drawing = $derived(view.choice('draw', drawingsFor(selection)));
</script>

<Dialog title={selectionTitle(selection)} tall {onclose}>
  <Segmented
    label="Drawing"
    options={[
      ['boundaries', 'Boundaries'],
      ['tags', 'Tags'],
      ['trees', 'Trees'],
    ]}
    value={drawing}
    onchange={(draw) => view.set({ draw }, { replace: true })}
  />
  <Awaited load={() => ask('examplePage', { selection, page })} stage="Finding the sentences" {oncancel}>
    {#snippet children(found)}
      <p role="status">{counted(found.hits, 'example')} in {counted(found.sentences, 'sentence')}</p>
      {#each found.examples as sentence (sentence.index)}
        <SentenceCard {sentence}>
          {#if drawing === 'boundaries'}
            <Boundaries {sentence} />
          {:else}
            <AlignedWords
              {sentence}
              layers={layersFor(selection, found.layers)}
              trees={drawing === 'trees'}
            />
          {/if}
        </SentenceCard>
      {/each}
      <Pager
        page={found.page}
        pages={found.pages}
        onchange={(to) => view.set({ page: to + 1 }, { replace: true })}
      />
    {/snippet}
  </Awaited>
</Dialog>
