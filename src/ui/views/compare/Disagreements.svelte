<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { DisagreementPage, DisagreementRequest } from '../../../engine/experiment/disagreements.ts';
  import { SIDES, type Side } from '../../../engine/experiment/head-to-head.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { ComparisonAnswer } from '../../../state/evaluate/comparison.svelte.ts';
  import type { ViewOptions } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Pager from '../../widgets/Pager.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { labelText } from '../../wording.ts';
  import AlignedWords from '../sentences/AlignedWords.svelte';
  import Boundaries from '../sentences/Boundaries.svelte';
  import SentenceCard from '../sentences/SentenceCard.svelte';
  import { DRAWINGS, drawingsFor, layersFor } from '../sentences/drawings.ts';

  interface Props {
    answer: ComparisonAnswer;
    view: ViewOptions;
    find: (request: DisagreementRequest) => Promise<DisagreementPage>;
    oncancel: () => void;
  }

  let { answer, view, find, oncancel }: Props = $props();

  const winner = $derived(view.choice('only', SIDES));
  const loser: Side = $derived(winner === 'a' ? 'b' : 'a');
  const tag = $derived(view.get('onlyTag'));
  const page = $derived((Math.trunc(Number(view.get('onlyPage'))) || 1) - 1);
  const selection: Selection = $derived({ kind: 'metric', metric: answer.metric, items: 'missed' });
  const drawing = $derived(view.choice('onlyAs', drawingsFor(selection)));
  const subject = $derived(tag === null ? answer.metric : `${answer.metric}, gold ${labelText(tag)}`);

  const change = (changes: Parameters<ViewOptions['set']>[0]): void => view.set(changes, { replace: true });
</script>

<Dialog
  title="{subject}: {answer[winner].name} is right and {answer[loser].name} is wrong"
  tall
  onclose={() => view.set({ only: null, onlyTag: null, onlyPage: null, onlyAs: null })}
>
  <div class="row spread">
    <Segmented
      label="Who is right"
      options={[
        ['a', 'Only A right'],
        ['b', 'Only B right'],
      ]}
      value={winner}
      onchange={(only) => change({ only, onlyPage: null })}
    />
    <Segmented label="Drawing" options={DRAWINGS} value={drawing} onchange={(onlyAs) => change({ onlyAs })} />
  </div>
  <Awaited load={() => find({ winner, tag, page })} stage="Finding the sentences" {oncancel}>
    {#snippet children(found)}
      <p role="status">{counted(found.hits, 'example')} in {counted(found.sentences, 'sentence')}</p>
      {#each found.examples as example (example.a.index)}
        <SentenceCard sentence={example[winner]}>
          {#each [winner, loser] as side (side)}
            {const sentence = $derived(example[side])}
            <div class={['side', { wrong: side === loser }]}>
              <p>
                <strong>{side === winner ? 'Right' : 'Wrong'}</strong>
                · {side.toUpperCase()}, <bdi>{answer[side].name}</bdi>
                {#if sentence.lines.system !== null}· line {sentence.lines.system}{/if}
              </p>
              {#if drawing === 'boundaries'}
                <Boundaries {sentence} />
              {:else}
                <AlignedWords
                  {sentence}
                  layers={layersFor(selection, {}, found.layers[side], drawing)}
                  trees={drawing === 'trees'}
                />
              {/if}
            </div>
          {/each}
        </SentenceCard>
      {/each}
      <Pager page={found.page} pages={found.pages} onchange={(to) => change({ onlyPage: to + 1 })} />
    {/snippet}
  </Awaited>
</Dialog>

<style>
  .side {
    --ink: var(--accent);
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--ink);
  }

  .wrong {
    --ink: var(--wrong);
  }

  .side p {
    color: var(--muted);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--ink);
  }
</style>
