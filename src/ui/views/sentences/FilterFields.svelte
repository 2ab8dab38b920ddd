<script lang="ts">
  import type { Filter, FilterChoices } from '../../../engine/analysis/filter.ts';
  import { COMPARED_LAYER_NAMES } from '../../../engine/analysis/word-errors.ts';
  import { named } from '../../widgets/options.ts';
  import Select from '../../widgets/Select.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { capitalised } from '../../wording.ts';

  let {
    filter,
    choices,
    onchange,
  }: { filter: Filter; choices: FilterChoices; onchange: (changes: Filter) => void } = $props();
  const id = $props.id();

  const ERRORS = { unaligned: 'Segmentation', ...COMPARED_LAYER_NAMES };
</script>

<div class="columns" role="group" aria-label="Filters">
  <Select
    label="Error type"
    look="above"
    none="Any"
    options={named<keyof typeof ERRORS>(['unaligned', ...choices.layers], ERRORS)}
    value={filter.error ?? ''}
    onchange={(error) => onchange({ error } as Filter)}
  />
  {#each ['tag', 'relation', 'feature', 'word'] as const as field (field)}
    <TextField
      label={field === 'word' ? 'Word or lemma' : capitalised(field)}
      type="search"
      dir="auto"
      list={field === 'word' ? undefined : `${id}-${field}`}
      value={filter[field] ?? ''}
      oninput={(event) => onchange({ [field]: event.currentTarget.value })}
    />
    {#if field !== 'word'}
      <datalist id="{id}-{field}">
        {#each choices[field] as value (value)}<option {value}></option>{/each}
      </datalist>
    {/if}
  {/each}
</div>

<style>
  div {
    --column: 5.75rem;
    align-items: end;
    gap: var(--space-2) var(--space-3);
  }
</style>
