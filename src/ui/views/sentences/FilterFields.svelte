<script lang="ts">
  import type { Filter, FilterChoices } from '../../../engine/analysis/filter.ts';
  import { COMPARED_LAYER_NAMES } from '../../../engine/analysis/word-errors.ts';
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
  <label class="field above">
    Error type
    <select
      value={filter.error ?? ''}
      onchange={(event) => onchange({ error: event.currentTarget.value as Filter['error'] })}
    >
      <option value="">Any</option>
      {#each ['unaligned' as const, ...choices.layers] as error (error)}<option value={error}>
          {ERRORS[error]}
        </option>{/each}
    </select>
  </label>
  {#each ['tag', 'relation', 'feature', 'word'] as const as field (field)}
    <label class="field above">
      {field === 'word' ? 'Word or lemma' : capitalised(field)}
      <input
        type="search"
        dir="auto"
        list={field === 'word' ? undefined : `${id}-${field}`}
        value={filter[field] ?? ''}
        oninput={(event) => onchange({ [field]: event.currentTarget.value })}
      />
    </label>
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
