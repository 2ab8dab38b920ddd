<script lang="ts" generics="T extends string | number = string">
  import { type ChoiceProps, listed } from './options.ts';

  interface Props extends Omit<ChoiceProps<T>, 'value'> {
    /** Without a value it is a menu of actions, which goes back to `none` after each. */
    value?: T;
    /** The text of a first option whose value is empty. */
    none?: string;
    /** Where the label stands. */
    look?: 'beside' | 'above' | 'unseen';
  }

  let { label, options, value = $bindable(), onchange, none, look = 'beside' }: Props = $props();
  const all = $derived(listed<T>(options));

  function choose(select: HTMLSelectElement): void {
    const next = all.find(([option]) => String(option) === select.value)?.[0] ?? ('' as T);
    if (value === undefined) select.value = '';
    if (onchange) onchange(next);
    else value = next;
  }
</script>

{#snippet menu(name?: string)}
  <select aria-label={name} value={value ?? ''} onchange={({ currentTarget }) => choose(currentTarget)}>
    {#if none}<option value="">{none}</option>{/if}
    {#each all as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
{/snippet}

{#if look === 'unseen'}
  {@render menu(label)}
{:else}
  <label class={['field', look]}>{label} {@render menu()}</label>
{/if}
