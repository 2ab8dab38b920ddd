<script lang="ts">
  let {
    label,
    checked,
    onchange,
  }: { label: string; checked?: boolean; onchange: (checked: boolean) => void } = $props();
</script>

<label class="field">
  <input type="checkbox" {checked} onchange={({ currentTarget }) => onchange(currentTarget.checked)} />
  <bdi>{label}</bdi>
</label>
