<script lang="ts">
  interface Props {
    column: string;
    /** 0 while the table is not sorted by this column. */
    direction: -1 | 0 | 1;
    onclick: () => void;
  }

  let { column, direction, onclick }: Props = $props();
</script>

<button
  class={{ active: direction }}
  aria-label="Sort by {column}"
  data-arrow={['↓', '↕', '↑'][direction + 1]}
  {onclick}
></button>

<style>
  button {
    width: 1.5rem;
    height: 1.5rem;
    text-align: inherit;
  }

  button::after {
    padding-inline: var(--space-1);
    content: attr(data-arrow);
  }

  .active {
    color: var(--accent);
    font-weight: 700;
  }
</style>
