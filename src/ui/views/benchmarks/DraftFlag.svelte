<script lang="ts">
  import type { Draft } from '../../../engine/benchmark/draft.ts';
  import Checkbox from '../../widgets/Checkbox.svelte';

  let { label, draft }: { label: string; draft: Draft } = $props();
</script>

<Checkbox {label} checked={draft.text === 'true'} onchange={(isOn) => draft.set(isOn)} />
