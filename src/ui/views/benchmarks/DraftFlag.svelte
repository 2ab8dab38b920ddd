<script lang="ts">
  import type { Draft } from '../../../engine/benchmark/draft.ts';

  let { label, draft }: { label: string; draft: Draft } = $props();
</script>

<label class="field">
  <input
    type="checkbox"
    checked={draft.text === 'true'}
    onchange={({ currentTarget }) => draft.set(currentTarget.checked)}
  />
  {label}
</label>

<style>
  input {
    flex: none;
  }
</style>
