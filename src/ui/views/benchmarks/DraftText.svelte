<script lang="ts">
  import type { Draft } from '../../../engine/benchmark/draft.ts';

  interface Props {
    label: string;
    draft: Draft;
    /** Left empty, its key is removed. */
    optional?: boolean;
    placeholder?: string;
  }

  let { label, draft, optional = false, placeholder }: Props = $props();
</script>

<label class="field above">
  <span>
    {label}{#if optional}&nbsp;<span class="note">(optional)</span>{/if}
  </span>
  <input
    type="text"
    dir="auto"
    aria-required={!optional}
    {placeholder}
    value={draft.text}
    oninput={({ currentTarget: { value } }) => draft.set(optional && value === '' ? undefined : value)}
  />
</label>
