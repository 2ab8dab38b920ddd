<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { Ask } from '../../../services/scoring/queries.ts';
  import type { ComparisonAnswer } from '../../../state/evaluate/comparison.svelte.ts';
  import type { ViewOptions } from '../../view-options.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import { EXPLORER_OPTIONS } from '../sentences/Explorer.svelte';
  import Explorer from '../sentences/Explorer.svelte';

  interface Props {
    answer: ComparisonAnswer;
    /** About A, with B beside it. */
    ask: Ask;
    view: ViewOptions;
    oncancel: () => void;
  }

  let { answer, ask, view, oncancel }: Props = $props();

  const RIGHT = { a: 'first', b: 'others', neither: 'none', both: 'all' } as const;
  /** Links hold these names for the explorer's options. */
  const KEYS: Record<string, string> = { page: 'onlyPage', draw: 'onlyAs' };
  const own = (key: string): string => KEYS[key] ?? key;
  const options: ViewOptions = {
    get: (key) => view.get(own(key)),
    choice: (key, choices) => view.choice(own(key), choices),
    set: (changes, how) =>
      view.set(Object.fromEntries(Object.entries(changes).map(([key, value]) => [own(key), value])), how),
  };

  const only = $derived(view.choice('only', ['a', 'b', 'neither', 'both']));
  const selection: Selection = $derived({
    kind: 'shared',
    metric: answer.metric,
    right: RIGHT[only],
    tag: view.get('onlyTag') ?? undefined,
  });
</script>

<Explorer
  shown={JSON.stringify(selection)}
  names={['Gold', answer.a.name, answer.b.name]}
  {ask}
  view={options}
  {oncancel}
  onclose={() => options.set({ ...EXPLORER_OPTIONS, only: null, onlyTag: null })}
>
  {#snippet controls()}
    <div class="row">
      <Segmented
        label="Who is right"
        options={[
          ['a', 'Only A right'],
          ['b', 'Only B right'],
          ['neither', 'Both wrong'],
          ['both', 'Both right'],
        ]}
        value={only}
        onchange={(value) => options.set({ only: value, page: null }, { replace: true })}
      />
    </div>
  {/snippet}
</Explorer>
