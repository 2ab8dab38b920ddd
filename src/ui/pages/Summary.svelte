<script lang="ts">
  import { findingsOf } from '../../engine/analysis/findings.ts';
  import { subwordRows } from '../../engine/export/subword-table.ts';
  import { counted, percent } from '../../engine/primitives/numbers.ts';
  import { OVERLAP } from '../../engine/scoring/align/shared-sentences.ts';
  import { UNFAIR } from '../../engine/scoring/labels/unfair.ts';
  import type { ItemMetric } from '../../engine/scoring/metrics/item-metrics.ts';
  import { coverageText } from '../../engine/scoring/report/labels.ts';
  import type { Report } from '../../engine/scoring/report/report.ts';
  import { lacksText, UNOFFICIAL_ADVICE } from '../../engine/scoring/report/unofficial.ts';
  import type { TermName } from '../../lessons/glossary.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { isForLab } from '../view-options.ts';
  import { metricNumber } from '../views/result/metric-number.ts';
  import Banner from '../widgets/Banner.svelte';
  import Numbers, { type ShownNumber } from '../widgets/Numbers.svelte';
  import { onopen } from './Examples.svelte';

  let { report }: { report: Report } = $props();
  const result = $derived({ report, onopen });

  /** Of each group, the first metric that both files allow. */
  const firstScored = (...groups: ItemMetric[][]): ItemMetric[] =>
    groups.flatMap((group) => group.find((metric) => report.metrics[metric].status === 'scored') ?? []);
  const layers = $derived(firstScored(['UPOS', 'XPOS'], ['Lemmas'], ['LAS', 'UAS']));
  /** Words say more than tokens where gold has multi-word tokens. */
  const words: ItemMetric[] = $derived(
    report.metrics.Words.gold > report.metrics.Tokens.gold ? ['Words'] : [],
  );
  /** Segmentation takes the room that the layers of annotation leave. */
  const headlines = $derived([
    ...(layers.length > 1
      ? firstScored([...words, 'Tokens'])
      : firstScored(['Tokens'], words, ['Sentences'])),
    ...layers,
  ]);

  const subwords: ShownNumber[] = $derived(
    subwordRows(report)
      .slice(0, 4)
      .map(({ metric, value }) => ({
        term: metric as TermName,
        value,
        open: () => onopen({ kind: 'subwords', of: metric }),
      })),
  );
  const ofSpans = (): ShownNumber[] => [
    ...(['f1', 'precision', 'recall'] as const).map((score) => metricNumber(result, 'Spans', score)),
    {
      term: 'Spans-macro',
      value: percent(report.scores['Spans-macro'].value),
      open: metricNumber(result, 'Spans').open,
    },
  ];
  const usual: ShownNumber[] = $derived([
    ...headlines.map((metric) => metricNumber(result, metric)),
    {
      term: 'BLEU',
      value: percent(report.tokenization.tokens.bleu.score),
      open: () => onopen({ kind: 'verdict', level: 'tokens', verdict: 'inexact' }),
    },
  ]);
  const numbers = $derived(
    report.spans ? ofSpans() : usual.slice(0, report.metrics.Tokens.status === 'scored' ? 4 : -1),
  );
  const findings = $derived(subwords.length > 0 || isForLab(route) ? [] : findingsOf(report));
  const { unofficial } = $derived(report);
  const loss = $derived(report.notices.find(({ code }) => code === 'loses-text'));
  const unfair = $derived(report.notices.filter(({ code }) => code === UNFAIR));
  /** Those two kinds have banners of their own. */
  const warnings = $derived(
    report.notices.filter(
      ({ severity, code }) => severity === 'warning' && code !== UNFAIR && code !== OVERLAP,
    ),
  );
</script>

{#if report.coverage}
  <Banner action="Score against all of gold" onaction={() => workspace.setOptions({ coveredOnly: false })}>
    <strong>Scored {coverageText(report.coverage)}:</strong> those that every output has whole.
  </Banner>
{/if}

{#if unfair.length > 0}
  <Banner tone="warning">
    <strong>Not a fair comparison.</strong>
    {unfair.map(({ message, remedy }) => `${message} ${remedy}`).join(' ')}
  </Banner>
{/if}

{#if warnings.length > 0 && (loss || unofficial || unfair.length === 0)}
  <Banner tone="warning">
    {#snippet actions()}
      {#if !report.coverage && report.notices.some(lacksText)}
        <button class="button" onclick={() => workspace.setOptions({ coveredOnly: true })}>
          Score only the covered sentences
        </button>
      {/if}
      <button class="button" onclick={() => route.set({ tab: 'problems' })}>See the problems</button>
    {/snippet}
    {#if loss}
      <strong>Not comparable.</strong> {loss.message}
    {:else if unofficial}
      <strong>Unofficial: {unofficial}.</strong> {UNOFFICIAL_ADVICE}
    {:else}
      <strong>{counted(warnings.length, 'warning')}.</strong> {warnings[0].message}
    {/if}
  </Banner>
{/if}

<section class="panel stack" aria-label="Summary">
  <Numbers numbers={subwords.length > 0 ? subwords : numbers} large />
  {#if findings.length > 0}
    <ul class="lined smaller stack close wraps" aria-label="Findings">
      {#each findings as { text, selection } (text)}
        <li>{text} <button class="link nowrap" onclick={() => onopen(selection)}>See them</button></li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  ul {
    padding: var(--space-4) 0 0 1.1rem;
  }

  li::marker {
    color: var(--accent);
  }

  .link {
    min-height: 1.5rem;
  }
</style>
