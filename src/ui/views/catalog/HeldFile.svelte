<script lang="ts">
  import type { Held } from '../../../state/downloads.ts';
  import type { Converted } from '../../../state/file-tools.ts';
  import { Task } from '../../../state/task.svelte.ts';
  import { download } from '../../download.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  interface Props {
    held: Held;
    isGold: boolean;
    rawText: () => Promise<Converted>;
    oncancel: () => void;
    onuse: () => void;
    onsave: () => void;
  }

  let { held, isGold, rawText, oncancel, onuse, onsave }: Props = $props();
  const task = new Task(() => oncancel());
  let lacksSpacing = $state(false);

  async function saveRawText(): Promise<void> {
    const converted = await task.run('Converting', rawText);
    if (converted) download(converted.name, converted.blob);
    lacksSpacing = converted?.lacksSpacing ?? false;
  }
</script>

<div class="file row spread">
  <div>
    <bdi>{held.slot.name}</bdi>
    <p class="note" role="status">
      {[
        held.unsaved ? 'In this tab only' : 'Stored',
        held.origin.sha256 && 'checksum verified',
        isGold && 'in use as gold',
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
  <div class="actions">
    <button class="button" title="The text to run your own system on" onclick={saveRawText}>
      <Icon name="download" size={15} />Raw text
    </button>
    <button class={['button', { primary: isGold }]} onclick={onuse}>
      {isGold ? 'Continue' : 'Use as gold'}
    </button>
  </div>
</div>
<TaskStatus {task} />
{#if held.unsaved}
  <Banner tone="warning">
    <strong>Not saved.</strong>
    {held.unsaved} The file works until you close the page.
    {#snippet actions()}<button class="button" onclick={onsave}>Save again</button>{/snippet}
  </Banner>
{/if}
{#if lacksSpacing}
  <Banner tone="warning">
    This file records no spacing, so its raw text has a space after every token. That gives the token
    boundaries away.
  </Banner>
{/if}

<style>
  .file {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-small);
    background: var(--sunken);
  }

  bdi {
    font-size: var(--text-small);
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    gap: var(--space-2);
  }

  .actions > :last-child {
    min-width: 6.75rem;
  }
</style>
