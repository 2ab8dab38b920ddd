<script lang="ts">
  interface Props {
    /** Null closes the form. */
    draft: string | null;
    onrename?: (name: string) => void;
  }

  let { draft = $bindable(), onrename }: Props = $props();

  function onsubmit(): void {
    if (draft?.trim()) onrename?.(draft.trim());
    draft = null;
  }
</script>

<form class="row" {onsubmit}>
  <input
    type="text"
    aria-label="New name"
    bind:value={draft}
    onkeydown={({ key }) => key === 'Escape' && (draft = null)}
    {@attach (input) => void requestAnimationFrame(() => input.select())}
  />
  <button class="button">Save</button>
</form>

<style>
  input {
    flex: 1 1 10rem;
  }
</style>
