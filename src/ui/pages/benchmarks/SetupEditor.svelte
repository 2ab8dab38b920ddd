<script lang="ts">
  const props: { yaml: string | null; saveLabel: string; onsave: (yaml: string) => void } = $props();
</script>

{Object.keys(props).length}
