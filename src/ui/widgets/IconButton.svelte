<script lang="ts">
  import Icon, { type IconName } from './Icon.svelte';

  let { icon, label, onclick }: { icon: IconName; label: string; onclick: () => void } = $props();
</script>

<button type="button" class="button quiet" aria-label={label} title={label} {onclick}>
  <Icon name={icon} />
</button>
