<script lang="ts">
  import { CONTENTS } from '../../../lessons/contents.ts';
  import type { Lesson } from '../../../lessons/lesson.ts';
  import { hrefOf } from '../../../state/app/route.svelte.ts';
  import Prose from '../../views/learn/Prose.svelte';
  import DuelExercise from './DuelExercise.svelte';
  import ExampleExercise from './ExampleExercise.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const index = $derived(CONTENTS.findIndex(({ id }) => id === lesson.id));
  const neighbours = $derived([CONTENTS[index - 1], CONTENTS[index + 1]]);

  /** A new lesson starts at its top, for the eye and for the keyboard. */
  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<header>
  <p class="note">Lesson {index + 1} of {CONTENTS.length}</p>
  <h1 tabindex="-1" {@attach arrive}>{CONTENTS[index].title}</h1>
</header>

<Prose paragraphs={lesson.before} />
{#if 'duel' in lesson}<DuelExercise {lesson} />{:else}<ExampleExercise {lesson} />{/if}

<nav class="row spread screen-only" aria-label="Lessons">
  {#each neighbours as neighbour, i (i)}
    {#if neighbour}<a class="button" href={hrefOf(`/learn/${neighbour.id}`)}>
        {i === 0 ? `← ${neighbour.title}` : `${neighbour.title} →`}
      </a>{:else}<span></span>{/if}
  {/each}
</nav>

<style>
  h1 {
    font-size: var(--text-figure);
    outline: none;
  }
</style>
