<script lang="ts">
  import { untrack } from 'svelte';
  import { withOutputs } from '../../engine/experiment/roles.ts';
  import { datasetId, type FileRef } from '../../engine/experiment/setup.ts';
  import { percent, counted } from '../../engine/primitives/numbers.ts';
  import type { ScoredAnswers } from '../../engine/prompts/answers.ts';
  import { PROMPT_TASKS, type PromptPlan } from '../../engine/prompts/prompts.ts';
  import { coverageText } from '../../engine/scoring/report/labels.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { contextOf } from '../../state/app/task.svelte.ts';
  import { kept } from '../../state/app/unsaved.svelte.ts';
  import { Answer } from '../../state/evaluate/answer.svelte.ts';
  import { EVALUATE_THREAD } from '../../state/evaluate/scoring.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import Awaited from '../widgets/Awaited.svelte';
  import Banner from '../widgets/Banner.svelte';
  import CopyButton from '../widgets/CopyButton.svelte';
  import Numbers from '../widgets/Numbers.svelte';
  import Pager from '../widgets/Pager.svelte';
  import Section from '../widgets/Section.svelte';
  import TextField from '../widgets/TextField.svelte';
  import SampleForm from './SampleForm.svelte';

  const props: { gold: FileRef; sentences: number; plan: PromptPlan } = $props();
  // The page makes this anew for another gold or plan.
  const { gold, sentences, plan } = untrack(() => ({ ...props }));

  const PER_PAGE = 10;
  /** Few people would paste the answers for more sentences than this. */
  const MANY = 100;
  const TYPING_MS = 200;
  const count = Math.ceil(sentences / plan.size);
  let page = $state(0);
  const batches = $derived(
    Array.from({ length: Math.min(PER_PAGE, count - page * PER_PAGE) }, (_, i) => page * PER_PAGE + i),
  );
  const answers = kept<Record<string, string>>(`answers ${gold.file} ${plan.task} ${plan.size}`);
  const model = kept<string>('chat model');
  let cleared = $state.raw<Record<string, string> | null>(null);
  const scoring = new Answer<ScoredAnswers>();
  const { problems, score }: ScoredAnswers = $derived(
    (answers.value && scoring.last) ?? { problems: {}, score: null },
  );
  const faulty = $derived(Object.keys(problems).map((batch) => Number(batch) + 1));
  const { api, load } = contextOf();

  // An earlier call is left to end, since to abort it would end the worker that holds the gold.
  $effect(() => {
    const pasted = answers.value;
    if (!pasted) return;
    const work = async (): Promise<ScoredAnswers> =>
      api(EVALUATE_THREAD).scorePasted(await load(gold), plan, pasted);
    const timer = setTimeout(() => scoring.ask(pasted, 'Scoring', work), TYPING_MS);
    return () => clearTimeout(timer);
  });

  function addAsSystem({ output, coverage }: NonNullable<ScoredAnswers['score']>): void {
    const name = `${model.value?.trim().replaceAll('/', '-') || 'Chat model'}, ${PROMPT_TASKS[plan.task].name}.conllu`;
    route.go('/', { run: workspace.experimentId });
    workspace.change(async (setup, context) => {
      const file = await context.api(EVALUATE_THREAD).importFile({ name, blob: new Blob([output]) });
      const systems = setup.systems.filter((ref) => ref.name !== name || ref.dataset !== datasetId(gold));
      const added = withOutputs({ ...setup, systems }, [fileCache.add(file)]);
      return {
        ...added,
        systems: added.systems.map((ref) =>
          systems.includes(ref) ? ref : { ...ref, dataset: datasetId(gold), isPinned: true },
        ),
        options: coverage?.sentences === sentences ? setup.options : { ...setup.options, coveredOnly: true },
      };
    });
  }
</script>

{#if sentences > MANY && !answers.value && !cleared && !route.get('all')}
  <Section
    title="Take a sample first"
    note="All of it takes {counted(
      count,
      'prompt',
    )}, each pasted by hand. A sample gives a score with its interval."
  >
    <SampleForm
      {gold}
      ontaken={() => route.go('/prompts', { task: plan.task, size: plan.size, all: 1 }, { replace: true })}
    />
    <p><button class="link" onclick={() => route.set({ all: 1 })}>Use every sentence</button></p>
  </Section>
{:else}
  <section class="panel stack snug" aria-label="Score so far">
    {#if score?.coverage}
      <div role="status">
        <Numbers
          numbers={[
            {
              label: `${PROMPT_TASKS[plan.task].metric} F1 ${coverageText(score.coverage)}`,
              value: percent(score.value),
              detail: `95% interval: ${score.interval.map(percent).join(' to ')}${score.unofficial ? `. Unofficial: ${score.unofficial}.` : ''}`,
            },
          ]}
        />
      </div>
      <form class="row" onsubmit={() => addAsSystem(score)}>
        <TextField
          label="Name of the model"
          look="beside"
          bind:value={() => model.value ?? '', (name) => (model.value = name)}
        />
        <button class="button primary">See the full result</button>
      </form>
    {:else}
      <p class="note">The score so far appears here, with its interval, once you paste an answer.</p>
    {/if}
    {#if answers.value || cleared}
      <p>
        <button
          class="link note"
          onclick={() => ([answers.value, cleared] = [answers.value ? null : cleared, answers.value])}
        >
          {answers.value ? 'Clear the answers' : 'Bring the answers back'}
        </button>
      </p>
    {/if}
    {#if scoring.error}<Banner tone="error">{scoring.error.message}</Banner>{/if}
    {#if faulty.length > 0}<Banner tone="warning">
        Paste again the answer to prompt {faulty.join(', ')}.
      </Banner>{/if}
  </section>

  {#each batches as batch (batch)}
    {const number = batch + 1}
    <section class="panel stack tight" aria-label="Prompt {number}">
      <Awaited load={async () => api(EVALUATE_THREAD).prompt(await load(gold), plan, batch)}>
        {#snippet children(text)}
          {const id = `prompt-${number}`}
          <div class="row">
            <h2 class="minor">Prompt {number} of {count}</h2>
            <CopyButton
              {text}
              select={() => document.querySelector<HTMLTextAreaElement>(`#${id}`)?.select()}
            />
          </div>
          <textarea {id} class="code" aria-label="Text of prompt {number}" rows="4" readonly value={text}
          ></textarea>
        {/snippet}
      </Awaited>
      <textarea
        class="code"
        aria-label="Answer {number}"
        placeholder="Paste the answer here"
        rows="4"
        wrap="off"
        spellcheck="false"
        bind:value={
          () => answers.value?.[batch] ?? '', (text) => (answers.value = { ...answers.value, [batch]: text })
        }></textarea>
      {#if problems[batch]}<Banner tone="warning">
          <strong>Answer {number}.</strong>
          {problems[batch]}
        </Banner>{/if}
    </section>
  {/each}
  <Pager {page} pages={Math.ceil(count / PER_PAGE)} onchange={(next) => (page = next)} />
{/if}

<style>
  textarea {
    font-size: var(--text-tiny);
  }
</style>
