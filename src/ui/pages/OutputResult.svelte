<script lang="ts">
  import { untrack } from 'svelte';
  import { outputsOf } from '../../engine/experiment/experiment.ts';
  import type { Output, ScoredExperiment } from '../../engine/experiment/ranking.ts';
  import type { Pair } from '../../engine/experiment/setup.ts';
  import { isOfSubwords } from '../../engine/export/report-columns.ts';
  import { ROLES, type Role, otherRole } from '../../engine/problems/notice.ts';
  import type { Outcome } from '../../engine/problems/refusal.ts';
  import { OVERLAP } from '../../engine/scoring/align/shared-sentences.ts';
  import type { Report } from '../../engine/scoring/report/report.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import { provenanceLines, setProvenance } from '../provenance.ts';
  import { idsIn, viewChoice } from '../view-options.ts';
  import BreakdownsTab from '../views/breakdowns/BreakdownsTab.svelte';
  import SubwordGroups from '../views/breakdowns/SubwordGroups.svelte';
  import ReadWords from '../views/files/ReadWords.svelte';
  import MetricsTab from '../views/result/MetricsTab.svelte';
  import SpansTab from '../views/result/SpansTab.svelte';
  import TaggingTab from '../views/result/TaggingTab.svelte';
  import TokenizationTab from '../views/result/TokenizationTab.svelte';
  import Banner from '../widgets/Banner.svelte';
  import CheckGroup from '../widgets/CheckGroup.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import Icon from '../widgets/Icon.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import Scroller from '../widgets/Scroller.svelte';
  import Section from '../widgets/Section.svelte';
  import Tabs from '../widgets/Tabs.svelte';
  import { named } from '../widgets/options.ts';
  import Examples, { onopen } from './Examples.svelte';
  import OpenInPlayground from './OpenInPlayground.svelte';
  import Problems from './Problems.svelte';
  import ScoringOptionsForm from './ScoringOptionsForm.svelte';
  import Summary from './Summary.svelte';
  import TrainingPicker from './TrainingPicker.svelte';

  /** `experiment` is on the output's data set. */
  let {
    experiment,
    output,
    outcome,
  }: { experiment: ScoredExperiment; output: Output; outcome: Outcome<Report> } = $props();

  const { id, name } = $derived(output);
  const pair = $derived(output.pair as Pair);
  const system = $derived({ id, name, runs: [''], outputs: [[output]] });
  const training = $derived(
    route.get('tab') === 'breakdowns' && route.get(route.get('by') === 'charts' ? 'group' : 'by') === 'known'
      ? route.get('train')
      : null,
  );
  const ask = $derived(workspace.scoring.askAbout([[{ pair }]], training));
  const others = $derived(
    experiment.systems.flatMap((each) => outputsOf(each)).filter((each) => each.result && each.id !== id),
  );
  const ofPieces = $derived(outcome.ok && isOfSubwords(outcome.value));
  const hasMorphs = $derived(outcome.ok && !!outcome.value.metrics.Morphs);
  /** Those that the explorer shows under this one. Pieces take little room, so by default all show. */
  const beside = $derived(others.filter((each) => idsIn(route.get('beside'))?.includes(each.id) ?? ofPieces));
  /** As a string, so that a result that arrives for another system does not ask again. */
  const besideKey = $derived(beside.map((each) => each.id).join());
  const askWithOthers = $derived(
    besideKey
      ? workspace.scoring.askAbout([[{ pair }], ...untrack(() => beside).map((each) => [each])], training)
      : ask,
  );
  const { notices } = $derived(outcome.ok ? outcome.value : outcome);
  const overlap = $derived(notices.find(({ code }) => code === OVERLAP));

  const TABS = {
    spans: 'Spans',
    scores: 'Scores',
    tokenization: 'Tokenization',
    tagging: 'Tagging',
    breakdowns: 'Breakdowns',
    problems: 'Problems',
  };
  const offered = $derived.by((): (keyof typeof TABS)[] => {
    if (!outcome.ok || hasMorphs) return ['scores', 'problems'];
    if (ofPieces) return ['scores', 'breakdowns', 'tokenization', 'problems'];
    const { spans, tags, metrics } = outcome.value;
    const lacks: Record<string, boolean> = {
      spans: !spans,
      tokenization: metrics.Tokens.status !== 'scored',
      tagging: Object.values(tags).every(({ status }) => status !== 'scored'),
    };
    return (Object.keys(TABS) as (keyof typeof TABS)[]).filter((each) => !lacks[each]);
  });
  const tabs = $derived(viewChoice(route, 'tab', named(offered, TABS)));
  const tab = $derived(tabs.value);
  let exporting = $state(false);

  setProvenance(() => provenanceLines([system]));

  const onfile = (role: Role): void => void (dialogs.file = pair[role]);

  /** A file whose reading was a guess shows its first sentence. */
  const guesses = $derived(
    ROLES.flatMap(
      (role) => notices.find(({ code, file }) => code === 'format-choice' && file === role) ?? [],
    ),
  );
  // A layout that nothing could settle is for the user to set.
  const UNSETTLED =
    /^(?:unknown-layout|unclear-columns|twin-columns|foreign-table|unused-labels|unclear-answer)$/;
  const unsettled = $derived(!outcome.ok && notices.find(({ kind }) => UNSETTLED.test(kind)));
  $effect(() => {
    if (unsettled) onfile(unsettled.file);
  });
</script>

{#if overlap}
  <Banner tone="warning">
    <strong>Two annotations of partly the same text?</strong>
    {overlap.message} Scores over the whole files say little about those.
    {#snippet actions()}
      <a
        class="button primary"
        href={hrefOf('/agreement', { files: ROLES.map((role) => pair[role].file).join() })}
      >
        Measure agreement
      </a>
    {/snippet}
  </Banner>
{/if}
{#if outcome.ok}
  {const props = $derived({ report: outcome.value, ask, view: route, onopen })}
  {#each guesses as notice (notice.file)}
    {const role = $derived(notice.file)}
    <section class="panel snug stack screen-only">
      <p>
        <strong><bdi>{pair[role].name}</bdi>, as {notice.file}.</strong>
        {notice.message}
        <button class="link" onclick={() => onfile(role)}>Check the reading</button>
      </p>
      {#await fileTools.preview(pair[role], role, pair[otherRole(role)]).catch(() => null) then loaded}
        {#if loaded?.sentences[0]}<Scroller label="First sentence of the {notice.file} file">
            <ReadWords words={loaded.sentences[0]} />
          </Scroller>{/if}
      {/await}
    </section>
  {/each}
  <Summary report={outcome.value} />
  <Tabs label="Result" {...tabs} badges={{ problems: notices.length }}>
    {#snippet actions()}
      <button
        class="button"
        onclick={() => onopen(ofPieces ? { kind: 'subwords', of: 'tokens' } : { kind: 'errors' })}
      >
        <Icon name="search" size={16} />{ofPieces ? 'Show the pieces' : 'Explore errors'}
      </button>
      <DownloadButton text="Export" onclick={() => (exporting = true)} />
    {/snippet}
    {#if tab === 'spans' && outcome.value.spans}
      <SpansTab spans={outcome.value.spans} view={route} {onopen} />
    {:else if tab === 'scores'}
      <MetricsTab {...props} />
    {:else if tab === 'tokenization'}
      <TokenizationTab {...props} characterBleu={() => workspace.scoring.characterBleu(pair)} />
    {:else if tab === 'tagging'}
      <TaggingTab {...props} />
    {:else if tab === 'breakdowns' && ofPieces}
      <Section title="How the words are cut">
        <SubwordGroups {ask} view={route} {onopen} names={[name]} />
      </Section>
    {:else if tab === 'breakdowns'}
      <BreakdownsTab {...props} {system} hasTraining={training !== null}>
        {#snippet trainingPicker()}<TrainingPicker />{/snippet}
      </BreakdownsTab>
    {:else}
      <Problems {notices} {pair} isScored />
      {#if !ofPieces}<ScoringOptionsForm {pair} {name} metrics={outcome.value.metrics} />{/if}
    {/if}
  </Tabs>
  {#if exporting}
    <Lazy
      load={() => import('./ExportDialog.svelte')}
      {experiment}
      {output}
      onclose={() => (exporting = false)}
    />
  {/if}
  <Examples
    ask={askWithOthers}
    names={beside.length > 0 || ofPieces ? ['Gold', name, ...beside.map((each) => each.name)] : undefined}
  >
    {#snippet controls()}
      {#if others.length > 0}
        <CheckGroup
          legend="Also show"
          options={others}
          checked={beside.map(({ id }) => id)}
          onchange={(checked) =>
            route.set(
              { beside: checked.length > 0 || ofPieces ? JSON.stringify(checked) : null },
              { replace: true },
            )}
        />
      {/if}
    {/snippet}
    {#snippet actions({ index })}{#if !ofPieces}<OpenInPlayground {ask} sentence={index} />{/if}{/snippet}
  </Examples>
{:else}
  <Banner tone="error">
    <strong>These files could not be scored.</strong> Repair what is listed below, then choose the file again.
  </Banner>
  <Problems {notices} {pair} />
  {const ids = $derived(notices.find(({ kind }) => kind === 'class-ids'))}
  {#if experiment.systems.length === 1 && ids?.file === 'gold' && !pair.system.labelMap}
    <ScoringOptionsForm isForIds />
  {:else if ids || pair.options.labelMap || notices.some(({ kind }) => kind === 'not-span-tags')}
    <ScoringOptionsForm {pair} {name} isForIds={!!ids} />
  {/if}
{/if}
