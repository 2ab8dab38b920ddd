<!-- @component What a table of systems shows, in words. Its room is kept from the start, so the table stays put. -->
<script lang="ts">
  import { SIGNIFICANCE } from '../../engine/experiment/bootstrap.ts';
  import { leadIn } from '../../engine/experiment/lead.ts';
  import { scopeOf } from '../../engine/experiment/ranking.ts';
  import { pairedTest } from '../../engine/experiment/resamples.ts';
  import { pText } from '../../engine/experiment/verdict.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { leadResamples, resampled, type TestRequest } from '../../state/evaluate/testing.ts';

  let { request, isScored }: { request: TestRequest; isScored: boolean } = $props();

  const { experiment, metric } = $derived(request);
  const lead = $derived(isScored ? leadIn(experiment, metric) : null);
  const rivals = $derived(lead?.rivals);
  const ofRivals = $derived({
    ...request,
    experiment: { ...experiment, systems: rivals?.map(({ system }) => system) ?? [] },
  });
  const { value: resamples } = $derived(leadResamples);
  const test = $derived(rivals && resamples && pairedTest(resamples, scopeOf(experiment, metric), ...rivals));

  resampled('Testing', () => (rivals ? ofRivals : null), leadResamples);

  function seeErrors(): void {
    const [a, b] = ofRivals.experiment.systems.map(({ id }) => id);
    route.set({ tab: 'compare', a, b, on: lead?.dataset ?? null, compared: null, only: 'a' });
  }
</script>

<section class={['tinted smaller stack close', { brief: !rivals }]} aria-label="Who leads" aria-live="polite">
  <p class={['bigger', lead ? 'bold' : 'muted']}>
    {lead?.headline ?? 'Who leads is known once every output is scored.'}
  </p>
  {#if rivals}
    <p>
      {lead?.where}
      <button class="link screen-only" onclick={seeErrors}>See what only the leader gets right</button>
    </p>
    <p>
      {#if test}
        The lead is <strong>{test.p < SIGNIFICANCE ? '' : 'not '}significant</strong> (p {pText(
          test.p,
        ).replace(/^(?!<)/, '= ')}).
        {#if test.p < SIGNIFICANCE && test.pRuns === null && rivals.some(({ score }) => score.runs.length > 1)}
          Other runs may still reverse it: to test that takes two runs of both.
        {/if}
      {:else if resamples || leadResamples.error}The lead could not be tested. {leadResamples.error?.message}
      {:else}<span class="muted late">Testing the lead…</span>{/if}
    </p>
  {/if}
</section>

<style>
  section {
    /* Three lines, and more as a narrow window wraps them. */
    min-height: clamp(7rem, 20rem - 21vw, 15rem);
  }

  .brief {
    align-content: center;
    text-align: center;
  }
</style>
