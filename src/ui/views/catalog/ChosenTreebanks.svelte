<script lang="ts">
  import { SPLITS, type Split } from '../../../engine/catalog/addresses.ts';
  import { addressOf, type Treebank } from '../../../engine/catalog/catalog.ts';
  import type { Task } from '../../../state/app/task.svelte.ts';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  interface Props {
    chosen: Treebank[];
    release: string;
    task: Task;
    onload: (split: Split) => void;
    onclear: () => void;
  }

  let { chosen, release, task, onload, onclear }: Props = $props();
  const codesOf = (treebanks: Treebank[]): string =>
    treebanks.map((each) => (each.releases.get(release) ?? each).code).join(', ');
  const lacking = (split: Split): Treebank[] => chosen.filter((each) => !addressOf(each, release, split));
  const absent = $derived(lacking('test'));
</script>

<div class="chosen floating stack tight" role="group" aria-label="Chosen treebanks">
  <div class="row spread">
    <p>{chosen.length} chosen: {codesOf(chosen)} <button class="link" onclick={onclear}>Clear</button></p>
    <div class="row">
      {#each SPLITS as split (split)}
        <button
          class={['button', { primary: split === 'test' }]}
          disabled={lacking(split).length > 0 || task.progress !== null}
          onclick={() => onload(split)}
        >
          Add {split} files as gold
        </button>
      {/each}
    </div>
  </div>
  {#if absent.length > 0}
    <p class="note">Not in release {release}: {codesOf(absent)}.</p>
  {:else if lacking('dev').length > 0}
    <p class="note">No dev file: {codesOf(lacking('dev'))}.</p>
  {/if}
  <TaskStatus {task} />
</div>

<style>
  .chosen {
    position: sticky;
    bottom: 0;
    padding: var(--space-3);
  }
</style>
