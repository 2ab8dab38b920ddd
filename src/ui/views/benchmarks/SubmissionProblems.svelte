<script lang="ts">
  import type { Config } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { CheckedSubmissions } from '../../../services/benchmark/submissions.ts';
  import Banner from '../../widgets/Banner.svelte';

  let { config, checked }: { config: Config; checked: CheckedSubmissions } = $props();
</script>

{#each checked.problems as problem, i (i)}<Banner tone="error">{problem}</Banner>{/each}
{#each checked.candidates.filter(({ missing }) => missing.length > 0) as { team, tagset, missing }, i (i)}
  <Banner tone={config.missing === 'zero' ? 'warning' : 'error'}>
    {team ?? 'This submission'} lacks {missing.map(({ id }) => `${tagset.id}/${id}/test.conllu`).join(', ')}.
    {config.missing === 'zero'
      ? 'A missing data set scores 0.'
      : 'Every data set of a tagset is required: add what is missing, and choose the files again.'}
  </Banner>
{/each}
{#if checked.strays.length > 0}
  <details open={checked.strays.length < 6}>
    <summary>{counted(checked.strays.length, 'stray file')} will be left out</summary>
    <ul class="note">
      {#each checked.strays.slice(0, 200) as { name, reason }, i (i)}<li>
          <code>{name}</code>: {reason}
        </li>{/each}
    </ul>
  </details>
{/if}
{#if checked.candidates.length === 0}<Banner tone="error">
    No file here is named after a data set. Lay the files out as shown above.
  </Banner>{/if}
