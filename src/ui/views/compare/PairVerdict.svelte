<script lang="ts">
  import { SIGNIFICANCE } from '../../../engine/experiment/bootstrap.ts';
  import type { Standing } from '../../../engine/experiment/ranking.ts';
  import type { PairedTests } from '../../../engine/experiment/resamples.ts';
  import {
    conclusionOf,
    pText,
    samplingText,
    signedInterval,
    signedScore,
  } from '../../../engine/experiment/verdict.ts';
  import { nameWithSigns } from '../../../engine/export/score-formats.ts';
  import Numbers from '../../widgets/Numbers.svelte';

  let { tests, a, b }: { tests: PairedTests; a: Standing; b: Standing } = $props();

  const { metric, sampling } = $derived(tests);
  const test = $derived(tests.test(a, b));
  const verdict = $derived(conclusionOf(test, metric, [a, b].map(nameWithSigns)));
  const method = $derived(
    `${test.test === 'permutation' ? 'Permutation test' : 'Bootstrap'}; ${samplingText(sampling)}`,
  );
</script>

<div class={['tinted stack wraps', { doubtful: test.p >= SIGNIFICANCE }]}>
  <div role="status">
    <p class="bold bigger">{verdict.headline}</p>
    <p class="note">{verdict.explanation}</p>
  </div>
  <Numbers
    numbers={[
      {
        label: 'A less B',
        value: signedScore(metric, test.difference),
        detail: `95% interval${test.pRuns === null ? '' : ' over sentences'}: ${signedInterval(metric, tests.interval(a, b))}`,
      },
      {
        label: test.pRuns === null ? 'Paired p-value' : 'p over sentences',
        value: pText(test.pSentences),
        detail: method,
      },
      ...(test.pRuns === null
        ? []
        : [{ label: 'p over runs', value: pText(test.pRuns), detail: 'Welch’s t-test' }]),
    ]}
  />
</div>

<style>
  .doubtful {
    background: var(--sunken);
  }
</style>
