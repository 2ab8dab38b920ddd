<script lang="ts">
  import { datasetId, goldsOf } from '../../engine/experiment/setup.ts';
  import { PROMPT_TASKS } from '../../engine/prompts/prompts.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { contextOf } from '../../state/app/task.svelte.ts';
  import { EVALUATE_THREAD } from '../../state/evaluate/scoring.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { viewChoice } from '../view-options.ts';
  import Awaited from '../widgets/Awaited.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import PromptAnswers from './PromptAnswers.svelte';

  const golds = $derived(goldsOf(workspace.setup));
  const wanted = $derived(route.get('gold'));
  const gold = $derived(golds.find((each) => !wanted || datasetId(each) === wanted));
  const sizes = $derived(viewChoice(route, 'size', ['1', '5', '10', '20', '50'], '10'));
  const { api, load } = contextOf();
</script>

<h1>Prompts for a chat model</h1>
{#if gold}
  <Awaited load={() => load(gold).then(api(EVALUATE_THREAD).promptChoices)} stage="Reading the gold">
    {#snippet children({ tasks, sentences })}
      {const task = $derived(
        viewChoice(
          route,
          'task',
          tasks.map((id) => [id, PROMPT_TASKS[id].name] as const),
        ),
      )}
      <p class="wraps">
        <strong><bdi>{gold.name}</bdi></strong> has {counted(sentences, 'sentence')}. Copy each prompt into a
        new chat, and paste the answer under it. Goldlens calls no model.
      </p>
      {#if tasks.length > 0}
        <div class="row">
          <Segmented label="Task" {...task} />
          <Select label="Sentences in a prompt" {...sizes} />
        </div>
        {#key [gold.file, task.value, sizes.value].join()}
          <PromptAnswers {gold} {sentences} plan={{ task: task.value, size: Number(sizes.value) }} />
        {/key}
      {:else}
        <p>It has no tags, lemmas, trees or spacing, so there is nothing to ask for.</p>
      {/if}
    {/snippet}
  </Awaited>
{:else if workspace.ready}
  <p>Prompts are written for the gold on the first page. <a href={hrefOf('/')}>Choose it there.</a></p>
{/if}
