<script lang="ts">
  import Banner from '../../widgets/Banner.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  /** `onopen` says whether the text held a link. */
  let { onopen, onclose }: { onopen: (link: string) => boolean; onclose: () => void } = $props();

  let link = $state('');
  let refused = $state<string | null>(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (onopen(link)) onclose();
    else refused = link;
  }
</script>

<Dialog title="Open a link" {onclose}>
  <form class="stack" {onsubmit}>
    <label class="field above">
      A playground link, from any copy of Goldlens
      <!-- svelte-ignore a11y_autofocus -->
      <input type="text" autofocus required placeholder="#/learn/playground?e=…" bind:value={link} />
    </label>
    {#if refused === link}<Banner tone="error">
        This is not a playground link. Paste all of it, with the part from “#/learn/playground” on.
      </Banner>{/if}
    <div class="row"><button class="button primary">Open</button></div>
  </form>
</Dialog>
