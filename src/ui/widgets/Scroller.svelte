<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, dir, children }: { label: string; dir?: 'ltr' | 'rtl'; children: Snippet } = $props();

  /** A box that scrolls must be reachable by keyboard. One that fits should not be a stop. */
  function focusableWhenScrolling(box: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
      else box.removeAttribute('tabindex');
    });
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class="scroller" role="group" aria-label={label} {dir} {@attach focusableWhenScrolling}>
  {@render children()}
</div>
