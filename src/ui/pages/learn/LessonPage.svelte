<script lang="ts">
  import { untrack } from 'svelte';
  import type { Example } from '../../../engine/playground/example.ts';
  import { train, type Training } from '../../../engine/playground/merges.ts';
  import { scoreExamplePair, summariseLeads } from '../../../engine/playground/resampling.ts';
  import { scoreExample } from '../../../engine/playground/score.ts';
  import { CONTENTS } from '../../../lessons/contents.ts';
  import { spansOf, type BootstrapLesson, type Lesson } from '../../../lessons/lesson.ts';
  import { hrefOf } from '../../../state/app/route.svelte.ts';
  import { unsaved } from '../../../state/app/unsaved.svelte.ts';
  import { learning } from '../../../state/learn/learning.svelte.ts';
  import DuelBench from '../../views/learn/DuelBench.svelte';
  import MergeBench from '../../views/learn/MergeBench.svelte';
  import Workbench from '../../views/learn/Workbench.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const index = $derived(CONTENTS.findIndex(({ id }) => id === lesson.id));
  const neighbours = $derived([CONTENTS[index - 1], CONTENTS[index + 1]]);

  /** What the student has made of the lesson's example, its two taggers or its training text. */
  const edited = unsaved<Example | BootstrapLesson['duel'] | Training>(`lesson ${untrack(() => lesson.id)}`);
  const onchange = (changed: typeof edited.value): void => void (edited.value = changed);

  /** A new lesson starts at its top, for the eye and for the keyboard. */
  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  let checked = $state.raw<object | null>(null);

  function check(attempt: object, verdict: string | null): void {
    checked = attempt;
    if (verdict === null) learning.solve(lesson.id);
  }
</script>

{#snippet prose(paragraphs: string[])}
  <div class="stack snug paragraphs">
    {#each paragraphs as paragraph (paragraph)}
      <p>
        {#each spansOf(paragraph) as { kind, text }, i (i)}{#if kind === 'emphasis'}<em>
              {text}
            </em>{:else if kind === 'number'}<strong>{text}</strong>{:else}{text}{/if}{/each}
      </p>
    {/each}
  </div>
{/snippet}

{#snippet task(attempt: object, verdict: string | null)}
  {@render prose(lesson.after)}
  <section class="tinted stack" aria-label="Task">
    <div class="row spread">
      <p class="grow"><strong>Your task.</strong> {lesson.task}</p>
      <div class="row screen-only">
        <button class="button primary" onclick={() => check(attempt, verdict)}>Check my answer</button>
        <button class="button" onclick={() => onchange(null)}>Reset</button>
      </div>
    </div>
    <p role="status" class="screen-only">
      {#if checked === attempt}
        {#if verdict === null}<strong class="solved">✓ Solved.</strong>{:else}<strong class="wrong">
            Not yet.
          </strong>
          {verdict}{/if}
      {/if}
    </p>
  </section>
{/snippet}

<header>
  <p class="note">Lesson {index + 1} of {CONTENTS.length}</p>
  <h1 tabindex="-1" {@attach arrive}>{CONTENTS[index].title}</h1>
</header>

{@render prose(lesson.before)}
{#if 'duel' in lesson}
  {const sides = $derived((edited.value as typeof lesson.duel | null) ?? lesson.duel)}
  {const duel = $derived(scoreExamplePair(sides.gold, sides.a, sides.b))}
  <DuelBench {sides} {duel} {onchange} />
  {@render task(sides, lesson.check({ ...duel, ...summariseLeads(duel.leads) }))}
{:else if 'training' in lesson}
  {const training = $derived((edited.value as Training | null) ?? lesson.training)}
  {const trained = $derived(train(training, Object.values(lesson.others)))}
  <MergeBench {training} {trained} languages={Object.keys(lesson.others)} {onchange} />
  {@render task(training, lesson.check(trained))}
{:else}
  {const example = $derived((edited.value as Example | null) ?? lesson.example)}
  {const scored = $derived(scoreExample(example))}
  <Workbench {example} {scored} roles={['system']} fields={lesson.fields} panels={lesson.panels} {onchange} />
  {@render task(example, lesson.check(scored.report))}
{/if}

<nav class="row spread screen-only" aria-label="Lessons">
  {#each neighbours as neighbour, i (i)}
    {#if neighbour}<a class="button" href={hrefOf(`/learn/${neighbour.id}`)}>
        {i === 0 ? `← ${neighbour.title}` : `${neighbour.title} →`}
      </a>{:else}<span></span>{/if}
  {/each}
</nav>

<style>
  h1 {
    font-size: var(--text-score);
    outline: none;
  }

  .paragraphs {
    max-width: 48rem;
    font-size: 1.0625rem;
    line-height: 1.6;
  }

  section {
    gap: 0;
    font-size: 1.0625rem;
    break-inside: avoid;
  }

  [role='status']:has(strong) {
    margin-top: var(--space-2);
  }

  .solved {
    color: var(--accent);
  }

  .wrong {
    color: var(--wrong);
  }

  @media print {
    section {
      border: 1px solid var(--line-strong);
    }
  }
</style>
