<script lang="ts">
  import type { Converted, WriterId } from '../../../state/file-tools.ts';
  import { Task } from '../../../state/task.svelte.ts';
  import { download } from '../../download.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { convert, oncancel }: { convert: (to: WriterId) => Promise<Converted>; oncancel: () => void } =
    $props();
  const task = new Task(() => oncancel());
  let lacksSpacing = $state(false);

  const TARGETS = [
    ['text', 'Raw text'],
    ['conllu', 'CoNLL-U'],
    ['conllx', 'CoNLL-X'],
  ] as const;

  async function save(to: WriterId): Promise<void> {
    const converted = await task.run('Converting', () => convert(to));
    if (converted) download(converted.name, converted.blob);
    lacksSpacing = converted?.lacksSpacing ?? false;
  }
</script>

<h3>Save as</h3>
<div class="row">
  {#each TARGETS as [id, name] (id)}
    <button class="button" onclick={() => save(id)}><Icon name="download" size={16} />{name}</button>
  {/each}
</div>
<p class="note">
  Raw text is what to run your own system on: it gives away neither token nor sentence boundaries.
</p>
<TaskStatus {task} />
{#if lacksSpacing}
  <Banner tone="warning">
    This file records no spacing, so its raw text has a space after every token. That gives the token
    boundaries away.
  </Banner>
{/if}
