<script lang="ts">
  import type { ConvertedFile } from '../../../services/import/file-tools.ts';
  import type { TaskContext } from '../../../services/task-context.ts';
  import type { StoredDownload } from '../../../state/catalog/downloads.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import ConversionStatus from '../files/ConversionStatus.svelte';
  import { Conversion } from '../files/conversion.svelte.ts';

  interface Props {
    held: StoredDownload;
    isGold: boolean;
    rawText: (context: TaskContext) => Promise<ConvertedFile>;
    onuse: () => void;
    onsave: () => void;
  }

  let { held, isGold, rawText, onuse, onsave }: Props = $props();
  const conversion = new Conversion();
</script>

<div class="file row spread">
  <div>
    <bdi>{held.ref.name}</bdi>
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
    <button
      class="button"
      title="The text to run your own system on"
      onclick={() => conversion.save(rawText)}
    >
      <Icon name="download" size={15} />Raw text
    </button>
    <button class={['button', { primary: isGold }]} onclick={onuse}>
      {isGold ? 'Continue' : 'Use as gold'}
    </button>
  </div>
</div>
<ConversionStatus {conversion} />
{#if held.unsaved}
  <Banner tone="warning">
    <strong>Not saved.</strong>
    {held.unsaved} The file works until you close the page.
    {#snippet actions()}<button class="button" onclick={onsave}>Save again</button>{/snippet}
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
