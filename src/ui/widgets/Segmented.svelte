<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
    onchange: (value: T) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as [option, text] (option)}
    <label>
      <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
      {text}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    width: fit-content;
    max-width: 100%;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: calc(var(--radius-small) + 2px);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  label {
    position: relative;
    padding: 0.3rem var(--space-3);
    border-radius: var(--radius-small);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }

  label:has(:checked) {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
