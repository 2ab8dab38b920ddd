<script lang="ts">
  import type { Config } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { CheckedSubmissions } from '../../../services/benchmark/submissions.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import Banner from '../../widgets/Banner.svelte';
  import FileIntake from './FileIntake.svelte';

  interface Props {
    config: Config;
    /** The files that were last picked. */
    checked: CheckedSubmissions | null;
    /** More to say about the layout. */
    note?: string;
    onpicked: (files: PickedFile[]) => void;
  }

  let { config, checked, note, onpicked }: Props = $props();

  const [{ id, datasets }] = $derived(config.tagsets);
</script>

<p class="note">
  One file for each data set, in any readable format: <code>{id}/{datasets[0].id}/test.conllu</code>, or just
  <code>{datasets[0].id}.conllu</code>. {note}
</p>
<FileIntake
  hint="Drop a submission: a zip, a folder or its files"
  buttons={['Choose a zip or files', 'Choose a folder']}
  {onpicked}
/>
{#if checked}
  {#each checked.problems as problem, i (i)}<Banner tone="error">{problem}</Banner>{/each}
  {#each checked.candidates.filter(({ missing }) => missing.length > 0) as { team, tagset, missing }, i (i)}
    <Banner tone={config.missing === 'zero' ? 'warning' : 'error'}>
      {team ?? 'This submission'} lacks {missing
        .map(({ id }) => `${tagset.id}/${id}/test.conllu`)
        .join(', ')}.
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
{/if}
