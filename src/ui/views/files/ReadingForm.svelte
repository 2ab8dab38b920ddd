<script lang="ts">
  import type { FileRef } from '../../../engine/experiment/setup.ts';
  import type { ReadOptionChoices } from '../../../services/import/file-tools.ts';

  interface Props {
    file: FileRef;
    detected: string | null;
    choices: ReadOptionChoices;
    onapply: (file: FileRef) => void;
  }

  let { file, detected, choices, onapply }: Props = $props();
  let name = $derived(file.name);
  let format = $derived(file.format ?? '');
  let encoding = $derived(file.encoding ?? '');

  const preview = $derived(choices.encodings.find(({ id }) => id === encoding)?.preview);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onapply({
      file: file.file,
      name: name.trim() || file.name,
      format: format || undefined,
      encoding: encoding || undefined,
    });
  }
</script>

<form class="stack" {onsubmit}>
  <label class="field above">Name <input type="text" bind:value={name} /></label>
  <label class="field above">
    Format
    <select bind:value={format}>
      <option value="">Detected: {detected ?? 'unknown'}</option>
      {#each choices.formats as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="field above">
    Encoding
    <select bind:value={encoding}>
      {#each choices.encodings as each (each.id)}<option value={each.id}>
          {each.name}{each.preview && `: ${each.preview.slice(0, 28)}`}
        </option>{/each}
    </select>
  </label>
  <p class="note" role="status">
    {#if preview}Preview: <bdi>{preview}</bdi>{:else}The file is plain ASCII, so the encoding does not matter.{/if}
  </p>
  <div class="row"><button class="button primary">Apply</button></div>
</form>

<style>
  form {
    gap: var(--space-3);
  }

  bdi {
    color: var(--text);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
</style>
