<script lang="ts">
  const props: { oncreated: (id: string) => void } = $props();
</script>

{Object.keys(props).length}
