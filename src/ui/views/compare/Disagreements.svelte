<script lang="ts" module>
  /** What the address calls each group of items. */
  export const ONLY = { first: 'a', others: 'b', none: 'neither', all: 'both' } as const;
</script>

<script lang="ts">
  import type { Right } from '../../../engine/analysis/across-systems.ts';
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { System } from '../../../engine/experiment/ranking.ts';
  import type { ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
  import type { Ask } from '../../../services/scoring/queries.ts';
  import type { ViewOptions } from '../../view-options.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import Explorer, { EXPLORER_OPTIONS } from '../sentences/Explorer.svelte';
  import { scoredRuns } from './options.ts';

  interface Props {
    systems: System[];
    metric: ItemMetric;
    /** About A, with B beside it. */
    ask: Ask;
    view: ViewOptions;
    oncancel: () => void;
  }

  let { systems, metric, ask, view, oncancel }: Props = $props();

  /** Links hold these names for the explorer's options. */
  const KEYS: Record<string, string> = { page: 'onlyPage', draw: 'onlyAs' };
  const own = (key: string): string => KEYS[key] ?? key;
  const options: ViewOptions = {
    get: (key) => view.get(own(key)),
    choice: (key, choices) => view.choice(own(key), choices),
    set: (changes, how) =>
      view.set(Object.fromEntries(Object.entries(changes).map(([key, value]) => [own(key), value])), how),
  };

  const only = $derived(view.choice('only', Object.values(ONLY)));
  const selection: Selection = $derived({
    kind: 'shared',
    metric,
    right: Object.keys(ONLY)[Object.values(ONLY).indexOf(only)] as Right,
    tag: view.get('onlyTag') ?? undefined,
  });
</script>

<Explorer
  shown={JSON.stringify(selection)}
  names={['Gold', ...systems.flatMap(scoredRuns).map(({ name }) => name)]}
  systemNames={systems.map(({ name }) => name)}
  {ask}
  view={options}
  {oncancel}
  onclose={() => options.set({ ...EXPLORER_OPTIONS, only: null, onlyTag: null })}
>
  {#snippet controls()}
    <div class="row">
      <Segmented
        label="Who is right"
        options={{ a: 'Only A right', b: 'Only B right', neither: 'Both wrong', both: 'Both right' }}
        value={only}
        onchange={(value) => options.set({ only: value, page: null }, { replace: true })}
      />
    </div>
  {/snippet}
</Explorer>
