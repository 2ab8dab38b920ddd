<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    /** Where the label stands. */
    look?: 'beside' | 'above';
  }

  let { label, look = 'above', type = 'text', value = $bindable(), ...attributes }: Props = $props();
</script>

<label class={['field', look]}>{label} <input {type} bind:value {...attributes} /></label>
