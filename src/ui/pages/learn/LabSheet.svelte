<script lang="ts">
  import { MAX_ANSWER_CHARACTERS, type Sheet, writeAnswerFile } from '../../../engine/lab/answer-file.ts';
  import { outcomeOf, type Question, type Step } from '../../../engine/lab/questions.ts';
  import { slugOf } from '../../../engine/primitives/file-names.ts';
  import type { Lab } from '../../../services/scoring/lab.ts';
  import { BLANK_SHEET, labState } from '../../../state/learn/lab.svelte.ts';
  import { download } from '../../download.ts';
  import Banner from '../../widgets/Banner.svelte';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import Select from '../../widgets/Select.svelte';
  import TextField from '../../widgets/TextField.svelte';

  let { lab }: { lab: Lab } = $props();

  const OPENS = {
    table: 'Score both baselines',
    tagging: 'Open the matrix',
    tokenization: 'Open the mistakes',
    compare: 'Compare the two',
  };
  const SAID = { right: '✓ Right', wrong: '✗ Not yet', blank: 'No answer yet', free: '' };

  const { name, answers } = $derived(labState.sheet);
  const all = $derived(lab.steps.flatMap(({ questions }) => questions));
  const answered = $derived(all.filter((each) => outcomeOf(each, answers) !== 'blank').length);
  let cleared = $state.raw<Sheet | null>(null);

  function write(changes: Partial<Sheet>): void {
    labState.write(changes);
    cleared = null;
  }

  function clear(): void {
    const { sheet } = labState;
    write(BLANK_SHEET);
    cleared = sheet;
  }

  const answer = ({ id }: Question, text: string): void => write({ answers: { ...answers, [id]: text } });

  function check({ questions }: Step): void {
    const now = Object.fromEntries(questions.map(({ id }) => [id, answers[id] ?? '']));
    labState.checked = { ...labState.checked, ...now };
  }

  const save = (): void =>
    download(`${slugOf(name, 'lab')}-answers.json`, writeAnswerFile(labState.sheet, lab));
</script>

<p>
  The gold is <bdi>{lab.gold.name}</bdi>.
  {#each lab.baselines as baseline (baseline.name)}<strong>{baseline.name}</strong>
    {`${baseline.about}. `}{/each}
  Each step opens the results on the first page. Your browser’s Back button returns here.
</p>

{#each lab.steps as step, i (step.title)}
  <form
    onsubmit={() => check(step)}
    {@attach (form) => void (labState.left === step && form.scrollIntoView())}
  >
    <Section title="{i + 1}. {step.title}" note={step.text}>
      {#snippet controls()}
        <button type="button" class="button screen-only" onclick={() => labState.open(lab, step)}>
          {OPENS[step.view]}
        </button>
      {/snippet}
      <div class="questions">
        {#each step.questions as question (question.id)}
          {const { id, prompt: label, options, isRight } = $derived(question)}
          {const value = $derived(answers[id] ?? '')}
          {const onchange = (text: string): void => answer(question, text)}
          {#if isRight}
            {const outcome = $derived(labState.checked[id] === value ? outcomeOf(question, answers) : 'free')}
            <div>
              {#if options}
                <Select {label} look="above" none="Choose" {options} {value} {onchange} />
              {:else}
                <TextField {label} autocomplete="off" maxlength={20} bind:value={() => value, onchange} />
              {/if}
              <p role="status" class="small {outcome}">{SAID[outcome]}</p>
            </div>
          {:else}
            <label class="field above whole">
              {label} Your teacher reads this.
              <textarea
                rows="4"
                dir="auto"
                maxlength={MAX_ANSWER_CHARACTERS}
                bind:value={() => value, onchange}></textarea>
            </label>
          {/if}
        {/each}
      </div>
      {#if step.questions.some(({ isRight }) => isRight)}
        <p class="screen-only"><button class="button">Check my answers</button></p>
      {/if}
    </Section>
  </form>
{/each}

<Section
  title="Hand it in"
  note="{answered} of {all.length} questions answered. Send the file to your teacher."
>
  <form class="row" onsubmit={save}>
    <TextField
      label="Your name"
      look="beside"
      dir="auto"
      required
      pattern=".*\S.*"
      maxlength={100}
      bind:value={() => name, (typed) => write({ name: typed })}
    />
    <DownloadButton text="Save my answers" primary />
    {#if answered > 0}<button type="button" class="link note" onclick={clear}>Clear my answers</button>{/if}
  </form>
  {#if cleared}<Banner action="Undo" onaction={() => write({ ...cleared })}>
      Your answers are cleared.
    </Banner>{/if}
</Section>

<style>
  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-2) var(--space-4);
  }

  .whole {
    grid-column: 1 / -1;
  }

  /* Its room is kept, so that a check moves no control. */
  [role='status'] {
    min-height: 1lh;
  }

  .right {
    color: var(--accent);
  }

  .wrong {
    color: var(--wrong);
  }
</style>
