<script lang="ts">
  import type { ExampleRequest } from '../../../engine/analysis/examples.ts';
  import { slugOf } from '../../../engine/primitives/file-names.ts';
  import { ROLES } from '../../../engine/problems/notice.ts';
  import type { Ask } from '../../../services/scoring/queries.ts';
  import { Task } from '../../../state/app/task.svelte.ts';
  import { download } from '../../download.ts';
  import SaveButton from '../../widgets/SaveButton.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  interface Props {
    ask: Ask;
    title: string;
    request: Omit<ExampleRequest, 'page'>;
    /** Of gold, and then of each system. */
    names: string[];
  }

  let { ask, title, request, names }: Props = $props();

  const task = new Task();

  async function save(ending: string, write: () => Promise<string>): Promise<void> {
    const text = await task.run('Writing the examples', write);
    if (text !== undefined) download(`${slugOf(title, 'examples')}${ending}`, text);
  }
</script>

<div class="row">
  <SaveButton
    text="CSV"
    of="save the examples"
    onclick={() => save('.csv', () => ask('examplesCsv', request, names))}
  />
  {#each ROLES as role, i (role)}
    <SaveButton
      text="CoNLL-U of {names[i]}"
      of="save the examples"
      onclick={() => save(`-${slugOf(names[i], role)}.conllu`, () => ask('examplesConllu', request, role))}
    />
  {/each}
</div>
<TaskStatus {task} />
