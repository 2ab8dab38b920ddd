<script lang="ts">
  import Icon from './Icon.svelte';

  /** `of` tells it from the page's other buttons. */
  let { text, of, onclick }: { text: string; of: string; onclick: () => void } = $props();
</script>

<button class="field muted nowrap screen-only" aria-label="{text}: {of}" {onclick}>
  <Icon name="download" size={16} />{text}
</button>

<style>
  button {
    gap: var(--space-1);
    line-height: 1.75rem;
  }

  button:hover {
    color: var(--accent);
  }
</style>
