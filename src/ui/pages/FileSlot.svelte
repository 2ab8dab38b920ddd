<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withoutFiles, withSwapped } from '../../engine/experiment/roles.ts';
  import { goldsOf, type FileRef } from '../../engine/experiment/setup.ts';
  import { withoutRepeats, isSameFile } from '../../engine/experiment/tokenizers.ts';
  import { fileSize, integer } from '../../engine/primitives/numbers.ts';
  import type { Role } from '../../engine/problems/notice.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { onPicked } from '../dropped-files.ts';
  import Icon from '../widgets/Icon.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  /** `children` are more ways to add files. */
  let { role, compact, children }: { role: Role; compact: boolean; children: Snippet } = $props();
  const id = $props.id();
  let input = $state<HTMLInputElement>();
  let over = $state(false);
  let limit = $state(12);

  const WORDS = {
    gold: { label: 'Gold file', hint: 'The correct annotation', choose: 'Choose a file', again: 'Replace' },
    system: {
      label: 'System files',
      hint: 'What one or more tools produced',
      choose: 'Choose files',
      again: 'Add',
    },
  };
  const words = $derived(WORDS[role]);

  const files = $derived(
    role === 'gold' ? goldsOf(workspace.setup) : withoutRepeats(workspace.setup).systems,
  );
  const filled = $derived(files.length > 0);
  const onchange = onPicked((picked) => fileIntake.add(picked, role));

  function readingOf(file: FileRef): string {
    const detected = file.separator ? undefined : (fileCache.record(file)?.format ?? 'Unknown format');
    const parts = [
      file.columns ?? file.item ?? file.format ?? detected,
      file.separator && `parted by ${file.separator}`,
      file.encoding,
      file.labelMap && 'labels mapped',
      file.leftOut && 'left out',
    ];
    return parts.filter(Boolean).join(', ');
  }

  function remove(file: FileRef): void {
    workspace.change((setup) => withoutFiles(setup, (ref) => isSameFile(ref, file)));
  }

  function makeGold(file: FileRef): void {
    workspace.change((setup) => (setup.systems.includes(file) ? withSwapped(setup, file) : setup));
  }
</script>

<div
  class={['slot panel centred', { filled, compact, over }]}
  data-role={role}
  role="group"
  ondragover={() => (over = true)}
  ondragleave={() => (over = false)}
  ondrop={() => (over = false)}
>
  {#if !filled}<span class="icon accented"><Icon name="upload" size={22} /></span>{/if}
  <label for={id} class={compact ? 'note medium' : 'bigger bold'}>{words.label}</label>
  <input bind:this={input} {id} type="file" class="visually-hidden" tabindex="-1" multiple {onchange} />
  {#if filled}
    <ul class="plain-list">
      {#each files.slice(0, limit) as file, i (i)}
        {const record = $derived(fileCache.record(file))}
        {const edit = (): void => void (dialogs.file = file)}
        <li class="file">
          <div class="row grow">
            <bdi class="medium">{file.name}</bdi>
            <button class="badge" title="Change how it is read, or save it in another format" onclick={edit}>
              {readingOf(file)}
            </button>
            <span class="size note">{record && fileSize(record.size)}</span>
          </div>
          <IconButton icon="edit" label="Options for {file.name}" onclick={edit} />
          {#if role === 'system' && !file.isTokenizer}
            <IconButton icon="swap" label="Make {file.name} the gold" onclick={() => makeGold(file)} />
          {/if}
          <IconButton icon="close" label="Remove {file.name}" onclick={() => remove(file)} />
        </li>
      {/each}
      {#if files.length > limit}
        <li>
          <button class="link" onclick={() => (limit += 100)}>
            Show more ({integer(files.length - limit)} left)
          </button>
        </li>
      {/if}
    </ul>
  {:else}
    <p class="note">{words.hint}. Drop it here.</p>
  {/if}
  <div class="actions small row centred screen-only">
    <button class={filled ? 'link' : 'button'} onclick={() => input?.click()}>
      {filled ? words.again : words.choose}
    </button>
    {#if !compact}{@render children()}{/if}
  </div>
</div>

<style>
  .slot {
    position: relative;
    display: flex;
    min-width: 0;
    min-height: 13rem;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
  }

  .slot:not(.filled) {
    max-height: 18rem;
    border: 1.5px dashed var(--line-strong);
  }

  .slot.over {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .icon {
    display: grid;
    margin-bottom: var(--space-1);
    padding: 0.6rem;
    border-radius: 50%;
  }

  label {
    cursor: pointer;
  }

  .actions {
    gap: var(--space-1) var(--space-3);
  }

  :not(.compact) > .actions {
    margin-top: var(--space-3);
  }

  ul {
    width: 100%;
    text-align: start;
  }

  .compact {
    min-height: 0;
    flex-flow: row wrap;
    place-content: start space-between;
    padding: var(--space-3) var(--space-4) var(--space-2);
  }

  .compact ul {
    order: 1;
  }

  .file {
    display: flex;
    align-items: center;
    margin-inline-end: calc(-1 * var(--space-2));
  }

  .grow {
    align-items: baseline;
    gap: 0 var(--space-2);
    padding-block: var(--space-1);
  }

  .badge {
    min-height: 1.5rem;
    white-space: normal;
  }

  @media (max-width: 34rem) {
    .size {
      display: none;
    }
  }
</style>
