<script lang="ts" generics="T extends string">
  import { type ChoiceProps, listed } from './options.ts';

  let { label, options, value = $bindable(), onchange }: ChoiceProps<T> = $props();
  const name = $props.id();
  const choose = (option: T): unknown => (onchange ? onchange(option) : (value = option));
</script>

<div role="radiogroup" aria-label={label}>
  {#each listed<T>(options) as [option, text] (option)}
    <label class="choice muted small medium wraps">
      <input type="radio" {name} checked={option === value} onchange={() => choose(option)} />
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
    padding: 0.3rem clamp(var(--space-2), 2vw, var(--space-3));
  }

  label:has(:checked) {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
</style>
