<script lang="ts">
  import { MAX_SEED, type SplitChoices } from '../../../state/benchmarks/split-form.svelte.ts';
  import Segmented from '../../widgets/Segmented.svelte';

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
    options={[
      ['byName', 'By name'],
      ['byType', 'By type'],
    ]}
    value={choices.method}
    onchange={(method) => onchange({ method })}
  />
  {#if choices.method === 'byType'}
    <label class="field">
      Type from
      <select bind:value={() => choices.typesFrom, (typesFrom) => onchange({ typesFrom })}>
        <option value="comment">A comment</option>
        <option value="folder">The folder’s name</option>
      </select>
    </label>
    {#if choices.typesFrom === 'comment'}
      <label class="field">
        Comment key
        <input
          type="text"
          required
          size="12"
          autocapitalize="off"
          spellcheck="false"
          bind:value={() => choices.key, (key) => onchange({ key })}
        />
      </label>
    {/if}
  {/if}
  <label class="field">
    Seed
    <input
      type="number"
      required
      min="0"
      max={MAX_SEED}
      bind:value={() => choices.seed, (seed) => onchange({ seed })}
    />
  </label>
</div>
<p class="note">
  {ABOUT[choices.method === 'byName' ? 'byName' : choices.typesFrom]} The same seed gives the same split.
</p>
