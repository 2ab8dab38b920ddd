<script lang="ts">
  import { counted, fileSize } from '../../engine/primitives/numbers.ts';
  import { sum } from '../../engine/scoring/metrics/scores.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { space } from '../../state/library/space.svelte.ts';
  import Section from '../widgets/Section.svelte';

  const { files } = $derived(library);
  const { estimate, persistence } = $derived(space);

  const WORDS = {
    kept: 'The browser has promised to keep this data until you delete it.',
    'not-kept': 'The browser may clear this data when space runs low, or after a long time without a visit.',
    declined:
      'The browser declined. Installing or bookmarking the app usually changes its mind. Until then, keep a backup.',
    unknown: 'The browser may clear this data without asking, so keep a backup.',
  };
</script>

<Section title="Storage">
  <p>
    {counted(files.length, 'file')}, {fileSize(sum(files.map(({ size }) => size)))}.
    {#if estimate}With reports and the app itself, {fileSize(estimate.usage)} are used of the {fileSize(
        estimate.quota,
      )} that the browser allows.{/if}
  </p>
  {#if location.protocol === 'file:'}
    <p class="note">
      Your data is in this browser’s profile on this computer, not in the Goldlens file. In Chrome, Edge and
      other Chromium browsers, all pages opened from disk share one store: every copy of Goldlens finds your
      work, and any other local page that you open can read it. A benchmark’s hidden gold is therefore kept
      only while the page is open. In Firefox the store belongs to the file’s path, so back up before you move
      or rename the file.
    </p>
  {/if}
  <div class="row">
    <p class="note" role="status">{WORDS[persistence]}</p>
    {#if persistence === 'not-kept' || persistence === 'declined'}<button
        class="button"
        onclick={() => space.askToKeep()}
      >
        Ask to keep it
      </button>{/if}
  </div>
</Section>
