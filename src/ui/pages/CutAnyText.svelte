<script lang="ts">
  import { untrack } from 'svelte';
  import { isRightToLeft } from '../../engine/analysis/sentence-detail.ts';
  import type { ShownPiece } from '../../engine/analysis/sentence-pieces.ts';
  import type { FileRef } from '../../engine/experiment/setup.ts';
  import type { Outcome } from '../../engine/problems/refusal.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { unsaved } from '../../state/app/unsaved.svelte.ts';
  import { EVALUATE_THREAD } from '../../state/evaluate/scoring.svelte.ts';
  import PieceRows, { PIECES_NOTE } from '../views/sentences/PieceRows.svelte';
  import Section from '../widgets/Section.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import TextField from '../widgets/TextField.svelte';

  let { tokenizers }: { tokenizers: { name: string; file: FileRef }[] } = $props();

  const typed = unsaved<string>('text to cut');
  const wanted = $derived({ text: typed.value ?? '', tokenizers });
  const task = new Task();
  let cut = $state.raw<(typeof wanted & { outcomes: Outcome<ShownPiece[]>[] }) | null>(null);

  /** To cancel would end the worker and unload the tokenizers, so what is typed meanwhile waits its turn. */
  function catchUp(): void {
    if (task.progress) return;
    void task.run('Cutting the text', async ({ api, load }) => {
      for (let asked; asked !== wanted;) {
        asked = wanted;
        const files = await Promise.all(asked.tokenizers.map(({ file }) => load(file)));
        cut = { ...asked, outcomes: await api(EVALUATE_THREAD).tokenize(files, asked.text) };
      }
    });
  }

  $effect(() => {
    if (wanted.text) untrack(catchUp);
  });
</script>

<Section title="Cut any text" note={PIECES_NOTE}>
  <TextField
    label="Text to cut"
    dir="auto"
    maxlength={500}
    placeholder="Type in any language"
    bind:value={() => wanted.text, (text) => (typed.value = text || null)}
  />
  {#if wanted.text && cut}
    {const { text, outcomes, tokenizers: used } = $derived(cut)}
    <PieceRows
      label="Pieces of the text"
      names={used.map(({ name }) => name)}
      rows={outcomes.map((each) => (each.ok ? each.value : []))}
      rightToLeft={isRightToLeft(text)}
    />
    {#each outcomes as outcome, i (i)}
      {#if !outcome.ok}<p class="note"><bdi>{used[i].name}</bdi>: {outcome.notices[0].message}</p>{/if}
    {/each}
  {/if}
  <TaskStatus {task} />
</Section>
