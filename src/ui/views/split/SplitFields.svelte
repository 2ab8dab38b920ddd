<script lang="ts">
  import { MAX_SEED, type SplitChoices } from '../../../state/benchmarks/split-form.svelte.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import TextField from '../../widgets/TextField.svelte';

  let { choices, onchange }: { choices: SplitChoices; onchange: (changes: Partial<SplitChoices>) => void } =
    $props();

  const ABOUT = {
    byName: 'Paragraphs are ranked by length and cut into tenths. Each tenth is dealt 80/10/10.',
    comment:
      'Each type is dealt by itself. A comment such as “# genre = news” holds to the end of its document.',
    folder: 'Each type is dealt by itself. Give a folder or zip that has one folder for each type.',
  };
</script>

<div class="row">
  <Segmented
    label="Method"
    options={{ byName: 'By name', byType: 'By type' }}
    value={choices.method}
    onchange={(method) => onchange({ method })}
  />
  {#if choices.method === 'byType'}
    <Select
      label="Type from"
      options={{ comment: 'A comment', folder: 'The folder’s name' }}
      value={choices.typesFrom}
      onchange={(typesFrom) => onchange({ typesFrom })}
    />
    {#if choices.typesFrom === 'comment'}
      <TextField
        label="Comment key"
        look="beside"
        required
        size={12}
        autocapitalize="off"
        spellcheck="false"
        bind:value={() => choices.key, (key) => onchange({ key })}
      />
    {/if}
  {/if}
  <TextField
    label="Seed"
    look="beside"
    type="number"
    required
    min="0"
    max={MAX_SEED}
    bind:value={() => choices.seed, (seed) => onchange({ seed })}
  />
</div>
<p class="note">
  {ABOUT[choices.method === 'byName' ? 'byName' : choices.typesFrom]} The same seed gives the same split.
</p>
