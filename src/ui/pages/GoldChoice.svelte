<script lang="ts">
  import { undecidedFiles, withChosenGold } from '../../engine/experiment/guess-gold.ts';
  import { isNamedAsGold } from '../../engine/experiment/path-names.ts';
  import { type FileRef, goldsOf, type Setup } from '../../engine/experiment/setup.ts';
  import { counted, fileSize } from '../../engine/primitives/numbers.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import Banner from '../widgets/Banner.svelte';
  import Select from '../widgets/Select.svelte';

  /** Says what a drop has replaced and where the gold came from, or asks for it. */
  let { setup }: { setup: Setup } = $props();

  const { gold, moreGold, systems } = $derived(setup);
  const { last } = $derived(fileIntake);
  const candidates = $derived(last?.candidates ?? []);
  const stored = $derived(
    goldsOf(setup).filter((each) => each.isBorrowed && !systems.some(({ file }) => file === each.file)),
  );
  const undecided = $derived(
    undecidedFiles(setup, (ref) => fileCache.record(ref) ?? { format: null, opening: '' }),
  );
  const isGuessed = $derived(
    gold?.isGuess && !gold.isBorrowed && !moreGold && systems.length > 0 && !isNamedAsGold(gold.name),
  );
  const rivals = $derived(systems.filter(({ leftOut }) => leftOut !== 'side-file' && leftOut !== 'gold'));
  const offers = $derived(last?.offers ?? []);
  const mayChange = $derived(isGuessed && offers.length === 0 && !last?.replaced.length);
  const choices = $derived(undecided.length === 0 && mayChange ? rivals : undecided);
  const namesOf = (files: readonly FileRef[]): string =>
    files.length > 3 ? counted(files.length, 'file') : files.map(({ name }) => name).join(', ');

  const sizeOf = (file: FileRef): string => fileSize(fileCache.record(file)?.size ?? 0);

  function takeAsGold(name: string): void {
    workspace.change((current) => {
      const chosen = current.systems.find((ref) => ref.name === name);
      return chosen ? withChosenGold(current, chosen, fileCache.describe) : current;
    });
  }
</script>

{#if last && last.replaced.length > 0}
  <Banner>
    Replaced <bdi>{namesOf(last.replaced)}</bdi> by what you dropped.
    {#snippet actions()}
      <button class="button" onclick={() => fileIntake.undo(last, false)}>Undo</button>
      <button class="button" onclick={() => fileIntake.undo(last, true)}>Keep both</button>
    {/snippet}
  </Banner>
{/if}
{#if last && offers.length > 0}
  <Banner>
    What you dropped was added as a new system. Is it a new version or a further run of something here?
    {#snippet actions()}
      <Select
        label="Put it in the place of"
        look="unseen"
        none="Put it in the place of…"
        options={offers.map(
          ({ path, drop }, i) => [String(i), drop.role === 'gold' ? `The gold, ${path}` : path] as const,
        )}
        onchange={(i) => fileIntake.replace(last, offers[Number(i)].drop)}
      />
    {/snippet}
  </Banner>
{/if}
{#if stored.length > 0}
  <Banner>The text matches <bdi>{namesOf(stored)}</bdi> in your library, so that is the gold.</Banner>
{/if}
{#if candidates.length > 0}
  <Banner>
    {candidates.length > 1
      ? 'Several files in your library have this text. Which is the gold?'
      : 'A file in your library has this text, or nearly. Is it the gold?'}
    {#snippet actions()}
      {#each candidates as each (each.file)}
        <button class="button" onclick={() => fileIntake.choose(each)}><bdi>{each.name}</bdi></button>
      {/each}
    {/snippet}
  </Banner>
{/if}
{#if choices.length > 0}
  <Banner>
    {#if undecided.length === 0}Goldlens guessed that <bdi>{gold?.name}</bdi> is the gold.
    {:else if gold}The text of <bdi>{namesOf(undecided)}</bdi> has no gold yet. Add it, or say which of these files
      it is.
    {:else}There is no gold yet. Add it, or say which of these files it is.{/if}
    {#snippet actions()}
      <div style:--menu-width="14rem">
        <Select
          label="Take as gold"
          look="unseen"
          none={undecided.length === 0 ? 'Choose another' : 'Choose the gold'}
          options={[...new Map(choices.map((file) => [file.name, `${file.name}, ${sizeOf(file)}`]))]}
          onchange={takeAsGold}
        />
      </div>
    {/snippet}
  </Banner>
{/if}
