<script lang="ts">
  let { onload }: { onload: (address: string) => void } = $props();
  let address = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onload(address);
  }
</script>

<form {onsubmit}>
  <label class="field above">
    Address of a file
    <input type="url" required placeholder="https://…" spellcheck="false" bind:value={address} />
  </label>
  <button class="button">Load</button>
</form>
<p class="note">Any format, plain, gzipped or zipped. A link to a file’s page on GitHub works too.</p>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
