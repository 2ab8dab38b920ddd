<script lang="ts">
  import type { Slot } from '../../../engine/setup.ts';
  import type { ReadingChoices } from '../../../state/file-tools.ts';

  interface Props {
    file: Slot;
    detected: string | null;
    choices: ReadingChoices;
    onapply: (slot: Slot) => void;
  }

  let { file: slot, detected, choices, onapply }: Props = $props();
  let name = $derived(slot.name);
  let format = $derived(slot.format ?? '');
  let encoding = $derived(slot.encoding ?? '');

  const preview = $derived(choices.encodings.find(({ id }) => id === encoding)?.preview);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onapply({
      file: slot.file,
      name: name.trim() || slot.name,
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
