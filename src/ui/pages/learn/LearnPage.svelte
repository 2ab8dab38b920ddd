<script lang="ts">
  import { CONTENTS } from '../../../lessons/contents.ts';
  import { LESSONS } from '../../../lessons/lessons.ts';
  import { hrefOf, route } from '../../../state/app/route.svelte.ts';
  import { learning } from '../../../state/learn/learning.svelte.ts';
  import Checkbox from '../../widgets/Checkbox.svelte';
  import LabPage from './LabPage.svelte';
  import LessonPage from './LessonPage.svelte';
  import PlaygroundPage from './PlaygroundPage.svelte';

  const part = $derived(route.path.split('/')[2]);
  const lesson = $derived(LESSONS.find(({ id }) => id === part));

  function largeType(): () => void {
    document.documentElement.classList.toggle('large-type', learning.large);
    return () => document.documentElement.classList.remove('large-type');
  }
</script>

<div class="row spread tools screen-only" {@attach largeType}>
  {#if part}<a class="note" href={hrefOf('/learn')}>← All lessons</a>{:else}<span></span>{/if}
  <div class="row">
    <div class="large row">
      <Checkbox label="Large type" checked={learning.large} onchange={(large) => learning.setLarge(large)} />
    </div>
    {#if part}<button class="link note" onclick={() => print()}>Print</button>{/if}
  </div>
</div>

{#if part === 'playground'}
  <PlaygroundPage />
{:else if part === 'lab'}
  <LabPage />
{:else if lesson}
  {#key lesson}<LessonPage {lesson} />{/key}
{:else}
  <div class="row spread">
    <div>
      <h1>Learn the metrics</h1>
      <p class="note">
        Change an example and watch the numbers move. No files or network needed. {learning.solved.length} of {CONTENTS.length}
        tasks solved.
      </p>
    </div>
    <div class="row">
      <a class="button" href={hrefOf('/learn/lab')}>Do the lab</a>
      <a class="button primary" href={hrefOf('/learn/playground')}>Open the playground</a>
    </div>
  </div>
  <ol class="columns plain-list">
    {#each CONTENTS as { id, title, about }, i (id)}
      <li>
        <a class="panel" href={hrefOf(`/learn/${id}`)}>
          <span class={['number', { solved: learning.solved.includes(id) }]}>{i + 1}</span>
          <div>
            <strong>{title}</strong>
            <p class="note">{about}</p>
            {#if learning.solved.includes(id)}<span class="badge">✓ Solved</span>{/if}
          </div>
        </a>
      </li>
    {/each}
  </ol>
  {#if learning.solved.length > 0}<p>
      <button class="link note" onclick={() => learning.forget()}>Forget my progress</button>
    </p>{/if}
{/if}

<style>
  .tools {
    margin-block: calc(-1 * var(--space-2));
  }

  .tools :is(a, button) {
    padding-block: var(--space-1);
    text-decoration: none;
  }

  .panel {
    display: flex;
    height: 100%;
    gap: var(--space-3);
    padding: var(--space-4);
    color: inherit;
    text-decoration: none;
  }

  .panel:hover {
    border-color: var(--accent);
  }

  .number {
    display: grid;
    width: 2rem;
    height: 2rem;
    flex: none;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 650;
    place-items: center;
  }

  .solved {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* Large type needs a wide window. */
  @media (width < 48rem) {
    .large {
      display: none;
    }
  }
</style>
