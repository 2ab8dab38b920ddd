<script lang="ts">
  import type { Right } from '../../engine/analysis/across-systems.ts';
  import type { Selection } from '../../engine/analysis/selection.ts';
  import {
    type ScoredExperiment,
    type Standing,
    type System,
    inRankOrder,
    rankSystems,
    scopeOf,
    scoreOf,
  } from '../../engine/experiment/ranking.ts';
  import type { PairedTests } from '../../engine/experiment/resamples.ts';
  import { legendOf } from '../../engine/experiment/score-table.ts';
  import { samplingText } from '../../engine/experiment/verdict.ts';
  import { nameWithSigns } from '../../engine/export/score-formats.ts';
  import { type Metric, metricNamed } from '../../engine/scoring/metrics/metric.ts';
  import { isSubwordMetric } from '../../engine/scoring/subwords/metrics.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Answer } from '../../state/evaluate/answer.svelte.ts';
  import { keyOf, pairedTestsFor } from '../../state/evaluate/testing.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { provenanceLines, setProvenance } from '../provenance.ts';
  import { type ViewOptions, EXPLORER_OPTIONS } from '../view-options.ts';
  import {
    comparedMetric,
    isNamedBy,
    scoredRuns,
    sharedMetrics,
    samplingIn,
  } from '../views/compare/options.ts';
  import PairVerdict from '../views/compare/PairVerdict.svelte';
  import PValues from '../views/compare/PValues.svelte';
  import SamplingFields from '../views/compare/SamplingFields.svelte';
  import WordByWord from '../views/compare/WordByWord.svelte';
  import Explorer from '../views/sentences/Explorer.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Chart from '../widgets/Chart.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Section from '../widgets/Section.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import Working from '../widgets/Working.svelte';
  import { scoreAxis } from '../wording.ts';
  import ScoreValues, { type Mean, openScore } from './ScoreValues.svelte';
  import SubwordAnalysis from './SubwordAnalysis.svelte';

  /** `experiment` is one data set of `whole`. */
  let { experiment, whole }: Record<'experiment' | 'whole', ScoredExperiment> = $props();

  const metrics = $derived(sharedMetrics(experiment, 2));
  const metric = $derived(comparedMetric(route, metrics));
  const request = $derived({ experiment, metric, sampling: samplingIn(route, whole) });
  const answer = new Answer<PairedTests>().follow(
    () => keyOf(request),
    'Comparing the systems',
    (context) => pairedTestsFor(request, context),
  );
  /** The last stay, with their own metric and names, while the next are worked out. */
  const tests = $derived(answer.shown);

  /** By default the two best over all data sets, so that a change of data set keeps the pair. */
  const best = $derived(inRankOrder(whole, scopeOf(whole, metric)).map(({ system }) => system.id));
  const chosen = (side: string, among: Standing[]): Standing =>
    [route.get(side), ...best].flatMap((id) => among.filter(({ system }) => isNamedBy(system, [id])))[0];
  const a = $derived(tests && chosen('a', tests.standings));
  const others = $derived(tests ? tests.standings.filter((each) => each !== a) : []);
  const b = $derived(tests && chosen('b', others));
  const ask = $derived(a && b && workspace.scoring.askAbout([a, b].map(({ system }) => scoredRuns(system))));
  const basis = $derived(metricNamed((tests ? tests.metric : metric).name).basis);
  let pairSection = $state<HTMLElement>();
  let mean = $state.raw<Mean | null>(null);

  setProvenance(() => provenanceLines(experiment.systems));

  const onopen = (system: System, metric: Metric): void =>
    void (mean = openScore({ system, metric, dataset: 0, showsErrors: true }));
  const onpair = (first: Standing, second: Standing): void =>
    route.set({ a: first.system.id, b: second.system.id });
  const onshow = (right: Right, onlyTag: string | null = null): void =>
    route.set({ only: ONLY[right], onlyTag });

  function goToPair(first: Standing, second: Standing): void {
    onpair(first, second);
    pairSection?.querySelector('[role=status]')?.scrollIntoView({ block: 'nearest' });
  }

  /** What the address calls each group of items. */
  const ONLY = { first: 'a', others: 'b', none: 'neither', all: 'both' } as const;

  /** Links hold these names for the explorer's options. */
  const KEYS: Record<string, string> = { page: 'onlyPage', draw: 'onlyAs' };
  const own = (key: string): string => KEYS[key] ?? key;
  const options: ViewOptions = {
    get: (key) => route.get(own(key)),
    choice: (key, choices) => route.choice(own(key), choices),
    set: (changes, how) =>
      route.set(Object.fromEntries(Object.entries(changes).map(([key, value]) => [own(key), value])), how),
  };

  const only = $derived(route.choice('only', Object.values(ONLY)));
  const selection: Selection = $derived({
    kind: 'shared',
    metric: basis,
    right: Object.keys(ONLY)[Object.values(ONLY).indexOf(only)] as Right,
    tag: route.get('onlyTag') ?? undefined,
  });

  /** Set against BLEU: the first tagging metric that at least two systems have. */
  const tagging = $derived(
    [metric, ...metrics].find(({ name }) => ['UPOS', 'XPOS', 'UFeats', 'AllTags'].includes(name)),
  );

  function bleuOf(system: System): number {
    const score = scoreOf(experiment, system, scopeOf(experiment, metricNamed('BLEU')));
    return typeof score === 'string' ? NaN : score.mean;
  }
</script>

{#snippet side(label: string, all: Standing[], own: Standing, choose: (picked: Standing) => void)}
  <label class="field">
    {label}
    <Select
      label="System {label}"
      look="unseen"
      options={all.map(({ system }) => system)}
      value={own.system.id}
      onchange={(id) => choose(all.find(({ system }) => system.id === id) ?? own)}
    />
  </label>
{/snippet}

<Section
  title="How sure are these scores?"
  note="Sentences are resampled at random, alike for all systems. A bar covers 95% of the resamples."
>
  {#snippet controls()}<SamplingFields {request} {metrics} view={route} />{/snippet}
  {#if metrics.length === 0}
    <p class="note">Fewer than two systems have an output of every run for this data set.</p>
  {:else if tests && a && b}
    <Chart
      kind="intervals"
      model={{
        title: `${tests.metric.name} with 95% intervals (${samplingText(tests.sampling)})`,
        categoryName: 'System',
        intervalName: '95% interval',
        axis: scoreAxis(tests.metric.name, basis),
        rows: tests.standings.map((each) => ({
          label: nameWithSigns(each),
          value: each.score.mean,
          interval: each.interval,
          open: () => onopen(each.system, tests.metric),
        })),
      }}
    />
    <PValues {tests} {a} {b} onpair={goToPair} />
    {#each legendOf(tests.standings.flatMap(({ score }) => score.marks)) as line (line)}<p class="note">
        {line}
      </p>{/each}
  {:else if !answer.progress}
    <Banner tone={answer.error ? 'error' : 'info'} action="Compare again" onaction={answer.retry}>
      {answer.error?.message ?? 'The comparison was stopped.'}
    </Banner>
  {:else}
    <p class="note">The intervals and tests are being worked out.</p>
  {/if}
</Section>

{#if tests && a && b && ask}
  <div bind:this={pairSection}>
    <Section title="Head to head on {tests.metric.name}">
      {#snippet controls()}
        <!-- Choosing the system that is on the other side swaps the two. -->
        {@render side('A', tests.standings, a, (picked) => onpair(picked, picked === b ? a : b))}
        {@render side('B', tests.standings, b, (picked) => onpair(picked === a ? b : a, picked))}
        <IconButton icon="swap" label="Swap A and B" onclick={() => onpair(b, a)} />
      {/snippet}
      <PairVerdict {tests} {a} {b} />
      {#if isSubwordMetric(tests.metric.name)}
        <SubwordAnalysis systems={[a.system, b.system]} />
      {:else}
        <Awaited
          load={() => ask('headToHead', basis)}
          stage="Comparing word by word"
          oncancel={() => workspace.cancel()}
        >
          {#snippet children(headToHead)}
            <WordByWord {headToHead} metric={tests.metric} {a} {b} {onshow} />
          {/snippet}
        </Awaited>
      {/if}
    </Section>
  </div>
{/if}

{#if tagging}
  <Section
    title="Tokenization against tagging"
    note="BLEU judges a tokenizer by itself, and tagging F1 shows what comes of it. The tokenizer alone explains a gap only between systems that share a tagger."
  >
    <Chart
      kind="scatter"
      model={{
        title: `Token BLEU against ${tagging.name} F1`,
        categoryName: 'System',
        x: scoreAxis('Token BLEU'),
        y: scoreAxis(`${tagging.name} F1`),
        rows: rankSystems(experiment, scopeOf(experiment, tagging)).map((each) => ({
          label: nameWithSigns(each),
          x: bleuOf(each.system),
          y: each.score.mean,
          open: () => onopen(each.system, tagging),
        })),
      }}
    />
  </Section>
{/if}

{#if answer.progress}
  <Working floats progress={answer.progress} oncancel={() => answer.cancel()} />
{:else if a && b && ask && route.get('only')}
  <Explorer
    shown={JSON.stringify(selection)}
    names={['Gold', ...[a.system, b.system].flatMap(scoredRuns).map(({ name }) => name)]}
    systemNames={[a.system.name, b.system.name]}
    {ask}
    view={options}
    oncancel={() => workspace.cancel()}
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
{/if}
{#if mean}<ScoreValues {experiment} {mean} onclose={() => (mean = null)} />{/if}
